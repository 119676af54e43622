"""KardKuro's bots."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Final

from addends.engine.contract import Move
from addends.games.bots import Bot
from addends.games.kardkuro.field import Field, field_in
from addends.games.kardkuro.terms import (
    COST,
    DRAW,
    PASS,
    WILD,
    Give,
    KardKuroView,
    Play,
    cost_of,
)
from addends.sums.combinations import DIGITS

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


def hard(view: KardKuroView, random: Random) -> Move:
    """Takes the play that leaves the best hand and field, and may keep a drawn card that fits."""
    plays = plays_in(view)
    if not plays or is_last_turn(view):
        return by_the_tips(view)
    choices = [play.cards for play in plays] + [()] * (view.phase == "drawn")
    best = max(choices, key=lambda cards: _merit(view, cards))
    return Play(best) if best else PASS


# The weights below were fitted together, by policy gradient in two-player rounds against `medium`.


def _merit(view: KardKuroView, cards: tuple[str, ...]) -> float:
    left = list(view.hand)
    for card in cards:
        left.remove(card)
    if not left:
        return -999 if _would_lose_by_going_out(view) else 999
    field = field_in(view)
    field.add(cards)
    if field.room:
        return _hand_worth(left) + _open_field_worth(view, field, left)
    if view.bonus:
        # The next player gets a fresh Number, and a Bonus if they complete it.
        return _hand_worth(left) - 12.7 - 8.7 / _next_hand_size(view)
    return _hand_worth(left) + 11.4 + (9.7 + 4.5 * left.count(WILD)) / len(left)


def _hand_worth(hand: Sequence[str]) -> float:
    """Few cards matter less than Wilds and variety, as a small hand seldom fits."""
    digits = Counter(card for card in hand if card != WILD)
    wilds, duplicates = len(hand) - digits.total(), digits.total() - len(digits)
    return (
        wilds * (10.1 + 9.3 / len(hand))
        - duplicates * (6.9 + 8.2 / len(hand))
        - 9.5 * max(digits.values(), default=0)
        - 0.67 * cost_of(hand)
    )


def _open_field_worth(view: KardKuroView, field: Field, hand: Sequence[str]) -> float:
    """It is good to leave what the next player must draw for, and this hand can add to."""
    wanted = [digit for digit in map(str, DIGITS) if field.takes_any((digit,))]
    they_draw: float = (1 - len(wanted) / len(DIGITS)) ** (0.7 * _next_hand_size(view))
    most = max((len(play.cards) for play in field.plays(hand)), default=0)
    if_it_returns = (
        6.2 * any(card in wanted for card in hand)
        + 2.8 * (most == field.room)
        - 18.2 * (most == len(hand))
    )
    it_returns = they_draw ** len(rivals(view))
    return 14 * they_draw + if_it_returns * it_returns - 2 * field.room - 8.6 * (field.room == 1)


def _next_hand_size(view: KardKuroView) -> int:
    return view.hand_sizes[(view.waiting[0] + 1) % len(view.hand_sizes)]


def _would_lose_by_going_out(view: KardKuroView) -> bool:
    if view.round != view.options.rounds or view.seat is None:
        return False
    finals = (view.scores[seat] + _AVERAGE_CARD * view.hand_sizes[seat] for seat in rivals(view))
    return min(finals) < view.scores[view.seat]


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
    "easy": Bot(easy),
    "medium": Bot(medium),
    "hard": Bot(hard, searches=True),
}
