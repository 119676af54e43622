"""Dice Battle X's moves and their text."""

from collections.abc import Sequence
from typing import Final

from addends.engine.contract import Move
from addends.engine.dice import DONE, ROLL
from addends.engine.grammar import grammar, one, some
from addends.games.dice_battle_x.board import LARGEST, board_of


class Place(Move, frozen=True):
    square: str

    def words(self) -> Sequence[object]:
        return (self.square,)


class Take(Move, frozen=True):
    lines: tuple[str, ...]

    def words(self) -> Sequence[object]:
        return self.lines


PLACE: Final = {square: Place(square) for square in board_of(LARGEST).squares}

parse: Final = grammar(
    {
        "roll": ROLL,
        "place": lambda words: PLACE[one(words, PLACE, "square")],
        "take": lambda words: Take(tuple(sorted(some(words, board_of(LARGEST).lines, "line")))),
        "done": DONE,
    }
)
