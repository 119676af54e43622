"""KardKuro's two decks. A card is its text: `7`, `W`, `give2`."""

from collections.abc import Iterable
from functools import cache
from typing import Final

from addends.sums.combinations import DIGITS, lengths

WILD: Final = "W"
VALUE: Final = {str(digit): digit for digit in DIGITS} | {WILD: 10}
"""What each Digit card counts in the cut, and when it is left in a hand."""

GIVE_TWO: Final = "give2"
DRAW_ONE: Final = "draw1"
ACTIONS: Final = {GIVE_TWO: "Pass 2 Cards", DRAW_ONE: "Draw a Card"}

START_LENGTH: Final = 4
TWO_DECKS_FROM: Final = 9
"""Players."""


def digit_deck(players: int) -> list[str]:
    return list(VALUE) * (22 if players >= TWO_DECKS_FROM else 11)


@cache
def number_deck(highest: int, longest: int) -> tuple[str, ...]:
    numbers = sorted([*range(3, 43), *range(10, 25, 2)])
    kept = [str(number) for number in numbers if number <= highest and lengths(number, longest)]
    return (*kept, *[GIVE_TWO] * 3, *[DRAW_ONE] * 3)


def hand_value(cards: Iterable[str]) -> int:
    return sum(map(VALUE.__getitem__, cards))


def digits_of(cards: Iterable[str]) -> tuple[int, ...]:
    """The digits among some cards, leaving out the Wilds."""
    return tuple([VALUE[card] for card in cards if card != WILD])
