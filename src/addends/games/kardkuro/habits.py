"""Two ways to choose a KardKuro move without looking ahead."""

from collections.abc import Sequence
from typing import Final

from addends.engine.contract import Move
from addends.games.kardkuro.cards import VALUE, WILD, hand_value
from addends.games.kardkuro.field import field_in
from addends.games.kardkuro.moves import DRAW, PASS, Give, Play
from addends.games.kardkuro.view import KardKuroView

NEARLY_OUT: Final = 3
"""Cards."""
_AVERAGE_CARD: Final = 5.3


def options_in(view: KardKuroView) -> Sequence[Play]:
    """The plays open to the seat."""
    if view.phase == "give":
        return ()
    if view.phase == "drawn":
        return field_in(view).plays([view.drawn] if view.drawn else [])
    return field_in(view).plays(view.hand)


def rivals(view: KardKuroView) -> list[int]:
    return [seat for seat in range(len(view.scores)) if seat != view.seat]


def without_a_play(view: KardKuroView) -> Move:
    """Draw, pass, or give the least wanted cards to whoever is closest to going out."""
    if view.phase != "give":
        return PASS if view.phase == "drawn" else DRAW
    left, given = list(view.hand), []
    for _ in range(min(2, len(left))):
        given.append(max(left, key=lambda card: (card != WILD, left.count(card), VALUE[card])))
        left.remove(given[-1])
    return Give(min(rivals(view), key=view.hand_sizes.__getitem__), tuple(sorted(given)))


def by_the_tips(view: KardKuroView) -> Move:
    """Shed all that can go, following the designers' three tips."""
    plays = options_in(view)
    if not plays:
        return without_a_play(view)
    hand, room = view.hand, view.length - len(view.field)
    hurry = min(view.hand_sizes[seat] for seat in rivals(view)) <= NEARLY_OUT

    def merit(play: Play) -> tuple[int, ...]:
        shed = len(play.cards)
        duplicates = sum(hand.count(card) > 1 for card in play.cards)
        points = hand_value(play.cards)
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
    plays = options_in(view)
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
        return hand_worth(left) - hurry * hand_value(left) + completing

    return sorted(plays, key=merit, reverse=True)


def hand_worth(hand: Sequence[str]) -> float:
    """In points. Few cards matter less than Wilds and variety, as a small hand seldom fits."""
    wilds = hand.count(WILD)
    duplicates = len(hand) - wilds - len(set(hand) - {WILD})
    return wilds * (3 + 3 / len(hand)) - 1.5 * duplicates - 0.15 * hand_value(hand)


def _would_lose_by_going_out(view: KardKuroView) -> bool:
    if view.round != view.options.rounds or view.seat is None:
        return False
    finals = (view.scores[seat] + _AVERAGE_CARD * view.hand_sizes[seat] for seat in rivals(view))
    return min(finals) < view.scores[view.seat]
