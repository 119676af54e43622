"""Ten in the Middle's moves and their text."""

from collections.abc import Sequence
from typing import Final

from addends.engine.contract import Move
from addends.engine.dice import DONE, ROLL
from addends.engine.grammar import Words, grammar, number, some


class Take(Move, frozen=True):
    faces: tuple[int, ...]

    def words(self) -> Sequence[object]:
        return self.faces


class Challenge(Move, frozen=True):
    total: int

    def words(self) -> Sequence[object]:
        return (self.total,)


def _take(words: Words) -> Take:
    return Take(tuple(sorted(map(int, some(words, set("123456789"), "die")), reverse=True)))


parse: Final = grammar(
    {
        "roll": ROLL,
        "take": _take,
        "done": DONE,
        "challenge": lambda words: Challenge(number(words, "total")),
    }
)
