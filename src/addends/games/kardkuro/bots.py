"""KardKuro's bots."""

from collections.abc import Sequence
from random import Random
from typing import Final

from addends.engine.contract import Bot, Move
from addends.games.kardkuro.cards import VALUE, WILD, hand_value
from addends.games.kardkuro.field import field_in
from addends.games.kardkuro.moves import DRAW, PASS, Give, Play
from addends.games.kardkuro.view import KardKuroView

NEARLY_OUT: Final = 3
"""Cards."""


def options_in(view: KardKuroView) -> Sequence[Play]:
    """The plays open to the seat, while a Number is up."""
    if view.phase == "drawn":
        return field_in(view).plays([view.drawn] if view.drawn else [])
    return field_in(view).plays(view.hand)


def rivals(view: KardKuroView) -> list[int]:
    return [seat for seat in range(len(view.scores)) if seat != view.seat]


def easy(view: KardKuroView, random: Random) -> Move:
    """Plays the first few cards that it notices, and gives away any two."""
    if view.phase == "give":
        cards = random.sample(view.hand, min(2, len(view.hand)))
        return Give(random.choice(rivals(view)), tuple(sorted(cards)))
    plays = [play for play in options_in(view) if len(play.cards) <= 2]
    if not plays:
        return PASS if view.phase == "drawn" else DRAW
    return random.choice(plays)


def medium(view: KardKuroView, random: Random) -> Move:
    """Sheds all that it can, and follows the designers' three tips."""
    hand = view.hand
    closest = min(rivals(view), key=view.hand_sizes.__getitem__)
    if view.phase == "give":
        return Give(closest, _spare_cards(hand))
    plays = options_in(view)
    if not plays:
        return PASS if view.phase == "drawn" else DRAW
    room = view.length - len(view.field)
    hurry = view.hand_sizes[closest] <= NEARLY_OUT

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


def _spare_cards(hand: Sequence[str]) -> tuple[str, ...]:
    """Two cards to give: duplicates first, then high digits, and Wilds last."""
    left = list(hand)
    given = []
    for _ in range(min(2, len(hand))):
        card = max(left, key=lambda card: (card != WILD, left.count(card), VALUE[card]))
        left.remove(card)
        given.append(card)
    return tuple(sorted(given))


BOTS: Final = {"easy": Bot(easy, 1.8), "medium": Bot(medium, 1.8), "hard": Bot(medium, 1.8)}
