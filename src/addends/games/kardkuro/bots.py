"""KardKuro's bots."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Final

from addends.engine.chance import Chance
from addends.engine.contract import Move
from addends.games.bots import Bot, best_by_playouts
from addends.games.kardkuro.field import field_in
from addends.games.kardkuro.rules import KardKuro
from addends.games.kardkuro.terms import (
    COST,
    DRAW,
    PASS,
    WILD,
    Give,
    KardKuroView,
    Play,
    cost_of,
    digit_deck,
    number_deck,
)

NEARLY_OUT: Final = 3
"""Cards."""
_AVERAGE_CARD: Final = 5.3


def plays_in(view: KardKuroView) -> Sequence[Play]:
    if view.phase == "give":
        return ()
    if view.phase == "drawn":
        return field_in(view).plays([view.drawn] if view.drawn else [])
    return field_in(view).plays(view.hand)


def rivals(view: KardKuroView) -> list[int]:
    return [seat for seat in range(len(view.scores)) if seat != view.seat]


def is_last_turn(view: KardKuroView) -> bool:
    """Whether the limit on turns will end the round before this seat plays again."""
    return view.turns_left is not None and view.turns_left <= len(view.scores)


def without_a_play(view: KardKuroView) -> Move:
    """Draw, pass, or give the least wanted cards to whoever is closest to going out."""
    if view.phase != "give":
        return PASS if view.phase == "drawn" else DRAW
    left, given = list(view.hand), []

    def burden(card: str) -> tuple[int, ...]:
        useless = () if is_last_turn(view) else (card != WILD, left.count(card))
        return (*useless, COST[card])

    for _ in range(min(2, len(left))):
        given.append(max(left, key=burden))
        left.remove(given[-1])
    return Give(min(rivals(view), key=view.hand_sizes.__getitem__), tuple(sorted(given)))


def by_the_tips(view: KardKuroView) -> Move:
    """Shed all that can go, following the designers' three tips."""
    plays = plays_in(view)
    if not plays:
        return without_a_play(view)
    if is_last_turn(view):
        return max(plays, key=lambda play: cost_of(play.cards))
    hand, room = view.hand, view.length - len(view.field)
    hurry = min(view.hand_sizes[seat] for seat in rivals(view)) <= NEARLY_OUT

    def merit(play: Play) -> tuple[int, ...]:
        shed = len(play.cards)
        duplicates = sum(hand.count(card) > 1 for card in play.cards)
        points = cost_of(play.cards)
        return (
            shed == len(hand),
            shed < room if view.bonus else shed == room,
            shed,
            -play.cards.count(WILD),
            *((points, duplicates) if hurry else (duplicates, points)),
        )

    return max(plays, key=merit)


def ranked_plays(view: KardKuroView) -> list[Play]:
    """The plays, best first by the hand that each leaves. The weights come from self-play."""
    plays = plays_in(view)
    if len(plays) < 2:
        return list(plays)
    room = view.length - len(view.field)
    hurry = 0.08 / min(view.hand_sizes[seat] for seat in rivals(view))
    going_out = -99 if _would_lose_by_going_out(view) else 99

    def merit(play: Play) -> float:
        left = list(view.hand)
        for card in play.cards:
            left.remove(card)
        if not left:
            return going_out
        completing = (len(play.cards) == room) * (-4 if view.bonus else 2.5)
        if is_last_turn(view):
            return -cost_of(left)
        return hand_worth(left) - hurry * cost_of(left) + completing

    return sorted(plays, key=merit, reverse=True)


def hand_worth(hand: Sequence[str]) -> float:
    """In points. Few cards matter less than Wilds and variety, as a small hand seldom fits."""
    wilds = hand.count(WILD)
    duplicates = len(hand) - wilds - len(set(hand) - {WILD})
    return wilds * (3 + 3 / len(hand)) - 1.5 * duplicates - 0.15 * cost_of(hand)


def _would_lose_by_going_out(view: KardKuroView) -> bool:
    if view.round != view.options.rounds or view.seat is None:
        return False
    finals = (view.scores[seat] + _AVERAGE_CARD * view.hand_sizes[seat] for seat in rivals(view))
    return min(finals) < view.scores[view.seat]


STEPS: Final = 2400
_MOST_PLAYS: Final = 4
_TURNS_AHEAD: Final = 3
_CARDS_A_STEP: Final = 16
"""Choosing from a hand of many more cards than this costs another step."""
_HAND_WEIGHT: Final = 1.5


def hard(view: KardKuroView, random: Random) -> Move:
    seat, plays = view.seat, ranked_plays(view)
    if len(plays) < 2 or seat is None:
        return plays[0] if plays else without_a_play(view)
    digits, numbers = _unseen(view)

    def playout(move: Move, random: Random) -> tuple[float, int]:
        state = imagine(view, digits, numbers, random)
        state.apply(seat, move)
        steps = state.players
        while len(state.sheet) == len(view.sheet) and state.turns < _TURNS_AHEAD:
            seen = state.view(state.active)
            steps += 1 + len(seen.hand) // _CARDS_A_STEP
            mine = ranked_plays(seen) if state.active == seat else None
            state.apply(state.active, mine[0] if mine else by_the_tips(seen))
        return _lead(state, view), steps

    return best_by_playouts(plays[:_MOST_PLAYS], playout, STEPS, random)


def _unseen(view: KardKuroView) -> tuple[list[str], list[str]]:
    digits = Counter(digit_deck(len(view.scores)))
    digits.subtract([*view.hand, *view.field, *view.used_digits])
    numbers = Counter(number_deck(view.options.highest, view.options.longest))
    numbers.subtract([str(view.number), *view.used_numbers])
    return list(digits.elements()), list(numbers.elements())


def imagine(view: KardKuroView, digits: list[str], numbers: list[str], random: Random) -> KardKuro:
    """A position that would give this view, but with its turns counted from 0."""
    state = KardKuro(len(view.scores), view.options, Chance(random))
    state.digits, state.numbers = list(digits), list(numbers)
    for seat, size in enumerate(view.hand_sizes):
        unseen = (state.chance.draw("digits", state.digits) for _ in range(size))
        state.hands.append(list(view.hand if seat == view.seat else unseen))
    state.used_digits, state.used_numbers = list(view.used_digits), list(view.used_numbers)
    state.phase, state.active, state.dealer = view.phase, view.waiting[0], view.dealer
    state.field, state.length = field_in(view), view.length
    state.bonus, state.drawn, state.turns_left = view.bonus, view.drawn, view.turns_left
    state.round, state.sheet, state.totals = view.round, view.sheet, view.scores
    return state


def _lead(state: KardKuro, view: KardKuroView) -> float:
    """How many points the seat gains on its rivals in this round, or can expect to."""
    seat = view.waiting[0]
    if state.outcome:
        return 40 if seat in state.outcome.winners else -40
    if len(state.sheet) > len(view.sheet):
        worths = [-float(points) for points in state.sheet[-1]]
    else:
        worths = [_HAND_WEIGHT * hand_worth(hand) for hand in state.hands]
    return worths[seat] - (sum(worths) - worths[seat]) / (state.players - 1)


def easy(view: KardKuroView, random: Random) -> Move:
    """Plays the first card or two that it notices, and gives away any two."""
    if view.phase == "give":
        cards = random.sample(view.hand, min(2, len(view.hand)))
        return Give(random.choice(rivals(view)), tuple(sorted(cards)))
    plays = [play for play in plays_in(view) if len(play.cards) <= 2]
    return random.choice(plays) if plays else without_a_play(view)


def medium(view: KardKuroView, random: Random) -> Move:
    return by_the_tips(view)


BOTS: Final = {
    "easy": Bot(easy, 1.8),
    "medium": Bot(medium, 1.8),
    "hard": Bot(hard, 1.8, searches=True),
}
