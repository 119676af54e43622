"""Games played as far as some moment that is worth looking at."""

from random import Random

import addends
from addends.sums.subsets import ways_to_make

NAMES = "Ana Ben Cleo Dev Eli Fatima Gus Hana Ivo Jun Kit Maximiliana".split()  # noqa: SIM905
_SEEDS, _MOVES = 200, 1500


def sensible(match, view, random):
    return match.game.bots["medium"].choose(view, random)


def preferring(*verbs):
    """A player who makes the first of these kinds of move that is legal."""

    def choose(match, view, random):
        moves = match.legal_moves(view.seat)
        liked = (move for verb in verbs for move in moves if move.verb == verb)
        return next(liked, None) or sensible(match, view, random)

    return choose


def reach(game, players, wanted, options=None, *, choose=sensible):
    """The first match in which seat 0's view is `wanted`."""
    for seed in range(_SEEDS):
        match, random = addends.new_game(game, NAMES[:players], options, seed=seed), Random(seed)
        for _ in range(_MOVES):
            if wanted(match.view(0)):
                return match
            if match.outcome:
                break
            seat = random.choice(match.waiting)
            match.play(seat, choose(match, match.view(seat), random))
    raise AssertionError(f"no game of {game} reaches the position")


def _ana_takes_gifts(match, view, random):
    """Everyone gives to Ana, who plays as little as she may."""
    moves = match.legal_moves(view.seat)
    gifts = [move for move in moves if move.verb == "give" and move.to == 0]
    if gifts or view.seat == 0:
        return min(gifts or moves, key=lambda move: (move.verb != "pass", len(str(move))))
    return min(moves, key=lambda move: len(str(move)))


CROWDED = {
    "twelve-players-and-25-cards": lambda: reach(
        "kardkuro",
        12,
        lambda view: len(view.hand) >= 25 and "draw" in view.can,
        {"highest": 14},
        choose=_ana_takes_gifts,
    ),
    "twenty-discards": lambda: reach(
        "constructens",
        6,
        lambda view: len(view.discards) >= 20 and "pile" in view.can and any(view.tens),
        choose=lambda match, view, random: (
            preferring("draw", "ten" if len(view.hand) > 4 else "discard", "discard")
        )(match, view, random),
    ),
    "full-board": lambda: reach(
        "dice-battle-x",
        4,
        lambda view: sum(map(bool, view.faces)) >= 21 and "place" in view.can,
        {"dice": 20, "sides": 9},
        choose=preferring("roll", "place", "done"),
    ),
    "sixty-dice": lambda: reach(
        "ten-in-the-middle",
        8,
        lambda view: len(view.middle) >= 60 and "done" in view.can,
        choose=preferring("roll", "done"),
    ),
    "eight-racers": lambda: reach(
        "rolling-frenzy",
        8,
        lambda view: "keep" in view.can and sum(len(mat.kept) for mat in view.mats) >= 8,
    ),
}


def _holds_a_full_play(view):
    digits = [int(card) for card in set(view.hand) - {"W"}]
    needed = (view.number or 0) - sum(int(card) for card in view.field if card != "W")
    ways = ways_to_make(needed, [digit for digit in digits if str(digit) not in view.field])
    return any(len(way) == view.length - len(view.field) for way in ways)


LIVELY = {
    "kardkuro": lambda: reach(
        "kardkuro",
        4,
        lambda view: (
            "draw" in view.can
            and view.length in (4, 5)
            and 0 < len(view.field) <= view.length - 2
            and len(view.hand) >= 7
            and view.used_digits
            and not view.last_round
            and "W" not in view.field
            and _holds_a_full_play(view)
        ),
    ),
    "constructens": lambda: reach(
        "constructens",
        3,
        lambda view: (
            "ten" in view.can
            and not view.last_round
            and len(view.discards) >= 5
            and len(view.hand) >= 4
            and all(view.tens)
            and {"3", "7"} <= {card[:-1] for card in view.hand}
        ),
        choose=preferring("draw"),
    ),
    "dice-battle-x": lambda: reach(
        "dice-battle-x",
        3,
        lambda view: (
            "done" in view.can
            and sum(map(bool, view.faces)) >= 10
            and any(sum(view.faces[at] for at in line) == 10 for line in view.lines.values())
        ),
    ),
    "ten-in-the-middle": lambda: reach(
        "ten-in-the-middle",
        4,
        lambda view: "done" in view.can and len(view.middle) >= 7 and {2, 3, 5} <= set(view.middle),
        choose=preferring("roll", "done"),
    ),
    "rolling-frenzy": lambda: reach(
        "rolling-frenzy",
        4,
        lambda view: (
            "keep" in view.can
            and view.turns > 1
            and len(view.mats[0].kept) == 2
            and all(mat.kept for mat in view.mats)
        ),
    ),
}
