"""Playing cards and their values. A card is its text: `AS`, `7D`, `10H`, `KH`."""

from collections.abc import Iterable
from typing import Final

RANKS: Final = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS: Final = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
DECK: Final = tuple(rank + suit for rank in RANKS for suit in SUITS)
HAND_SIZE: Final = 5

JACK, QUEEN, KING = 11, 12, 13
RANK: Final = {card: RANKS.index(card[:-1]) + 1 for card in DECK}
"""1 for an Ace, up to 13 for a King."""
VALUE: Final = {card: 20 if rank == KING else min(rank, 10) for card, rank in RANK.items()}
"""What a card scores when banked, and costs when held."""

_ORDER: Final = {card: position for position, card in enumerate(DECK)}


def in_order(cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def value_of(cards: Iterable[str]) -> int:
    return sum(map(VALUE.__getitem__, cards))
