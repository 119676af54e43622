"""Constructens' moves and their text."""

from collections.abc import Sequence
from typing import Final

from addends.engine.contract import Move
from addends.engine.grammar import Words, grammar, one, some
from addends.games.constructens.cards import DECK, RANK, in_order


class Draw(Move, frozen=True):
    pass


class Banking(Move, frozen=True):
    """A move that names a ten."""

    cards: tuple[str, ...]

    def words(self) -> Sequence[object]:
        return self.cards


class Top(Banking, frozen=True):
    pass


class Pile(Banking, frozen=True):
    pass


class Ten(Banking, frozen=True):
    pass


class Discard(Move, frozen=True):
    card: str

    def words(self) -> Sequence[object]:
        return (self.card,)


DRAW: Final = Draw()
DISCARD: Final = {card: Discard(card) for card in DECK}


def _upper(words: Words) -> Words:
    return [word.upper() for word in words]


def _cards(words: Words) -> tuple[str, ...]:
    return in_order(some(_upper(words), RANK, "card"))


parse: Final = grammar(
    {
        "draw": DRAW,
        "top": lambda words: Top(_cards(words)),
        "pile": lambda words: Pile(_cards(words)),
        "ten": lambda words: Ten(_cards(words)),
        "discard": lambda words: DISCARD[one(_upper(words), RANK, "card")],
    }
)
