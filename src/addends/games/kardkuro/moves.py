"""KardKuro's moves and their text."""

from collections.abc import Sequence
from typing import Final

from addends.engine.contract import Move
from addends.engine.grammar import Words, grammar, number, some
from addends.games.kardkuro.cards import VALUE


class Play(Move, frozen=True):
    cards: tuple[str, ...]

    def words(self) -> Sequence[object]:
        return self.cards


class Give(Move, frozen=True):
    to: int
    cards: tuple[str, ...]

    def words(self) -> Sequence[object]:
        return (self.to, *self.cards)


class Draw(Move, frozen=True):
    pass


class Pass(Move, frozen=True):
    pass


DRAW: Final = Draw()
PASS: Final = Pass()


def _cards(words: Words) -> tuple[str, ...]:
    return tuple(sorted(some([word.upper() for word in words], VALUE, "card")))


parse: Final = grammar(
    {
        "play": lambda words: Play(_cards(words)),
        "draw": DRAW,
        "pass": PASS,
        "give": lambda words: Give(number(words[:1], "player"), _cards(words[1:])),
    }
)
