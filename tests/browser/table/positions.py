"""Games played as far as some moment that is worth looking at."""

from functools import cache
from random import Random

import addends
from addends.sums.subsets import ways_to_make

NAMES = "Ana Ben Cleo Dev Eli Fatima Gus Hana Ivo Jun Kit Maximiliana".split()  # noqa: SIM905
_SEEDS, _MOVES = 200, 1500

SHORT = {
    "kardkuro": {"rounds": 1, "hand": 4, "highest": 14, "longest": 3, "turns": 3},
    "constructens": {"target": 20, "no_negatives": True},
    "dice-battle-x": {"size": 3, "dice": 4, "turns": 3},
    "ten-in-the-middle": {"dice": 4, "turns": 4},
    # A test's bot moves at once, and would win a race before anybody had tapped.
    "rolling-frenzy": {"rounds": 1, "calm": True},
}

OPENINGS = {
    "draw-a-card-first": ("kardkuro", 2, {}, {"numbers": ["draw1"]}),
    "three-action-cards": ("kardkuro", 3, {"turns": 2}, {"numbers": ["draw1", "draw1", "give2"]}),
    "over-before-a-move": ("kardkuro", 2, {"turns": 1}, {"numbers": ["draw1", "draw1"]}),
    "four-tied-cuts": ("kardkuro", 2, {"turns": 1}, {"cut": list("WW998877W1")}),
    "tied-rolls": ("dice-battle-x", 4, {"turns": 1}, {"cut": list("1111112212")}),
    "a-target-of-one": ("rolling-frenzy", 2, {}, {"target": ["1"]}),
}
"""A game, its players, the options that differ from `SHORT`, and the draws."""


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
    "four-mats": lambda: reach(
        "rolling-frenzy",
        4,
        lambda view: "keep" in view.can and all(mat.kept for mat in view.mats),
        {"calm": True},
    ),
    "four-mats-with-minus": lambda: reach(
        "rolling-frenzy",
        4,
        lambda view: (
            "subtract" in view.can
            and all(mat.kept for mat in view.mats)
            and sum(view.mats[0].kept) > view.target
            and min(view.mats[0].kept) < 0
        ),
        {"calm": True, "sides": 9, "minus": True},
        choose=preferring("subtract", "keep", "roll"),
    ),
    "eight-racers": lambda: reach(
        "rolling-frenzy",
        8,
        lambda view: "keep" in view.can and sum(len(mat.kept) for mat in view.mats) >= 8,
        {"calm": True},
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


def _ending(game, wanted, options=(), players=2, choose=sensible):
    options = SHORT[game] | dict(options)
    return cache(
        lambda: reach(
            game, players, lambda view: view.outcome and wanted(view), options, choose=choose
        )
    )


def _takes_wrongly(match, view, random):
    """Ben takes a lone die in every turn, and Ana challenges it."""
    if view.on_show and view.seat != view.taker and "challenge" in view.can:
        return f"challenge {sum(view.on_show[0])}"
    if view.seat == 1 and view.phase == "rolled" and not view.taken and not view.gentle:
        return f"take {view.middle[0]}"
    return "done" if view.phase == "rolled" else "roll"


def _is_tied(view):
    return len(view.outcome.winners) > 1


def _anyhow(match, view, random):
    return random.choice(match.legal_moves(view.seat))


_NO_LIMIT = {"turns": 0}

ENDINGS = {
    "the-turns-run-out": _ending("kardkuro", lambda view: view.last_round.why == "turns"),
    "the-last-card-is-given": _ending(
        "kardkuro",
        lambda view: view.last_round.why == "went_out" and view.used_numbers[-1:] == ("give2",),
        _NO_LIMIT,
    ),
    "past-the-limit": _ending("kardkuro", lambda _: True, {"rounds": 0, "limit": 20}, players=4),
    "a-score-is-let-off": _ending(
        "constructens", lambda view: view.last_round.held[0] > view.last_round.banked[0] + 15
    ),
    "a-score-below-zero": _ending(
        "constructens", lambda view: min(view.scores) < 0, {"no_negatives": False}, players=3
    ),
    "the-board-is-full": _ending(
        "dice-battle-x",
        lambda view: all(view.faces),
        {"dice": 9, "turns": 9},
        choose=preferring("roll", "place", "done"),
    ),
    "a-pile-is-empty": _ending("dice-battle-x", lambda view: 0 in view.scores, {"turns": 9}),
    "a-shared-win": _ending("dice-battle-x", _is_tied, players=4),
    "a-challenge-wins": _ending(
        "ten-in-the-middle", lambda view: 0 in view.scores, {"turns": 30}, choose=_takes_wrongly
    ),
    "the-last-with-dice": _ending(
        "ten-in-the-middle", lambda view: 0 in view.scores, {"turns": 30}
    ),
    "racers-go-out": _ending(
        "rolling-frenzy", lambda view: view.targets_rolled > 1, players=3, choose=_anyhow
    ),
}
