"""The grid's squares and lines. Squares are numbered row by row from the top left."""

from functools import cache
from typing import Final

LARGEST: Final = 5


class Board:
    def __init__(self, size: int) -> None:
        span = range(size)
        columns = "abcde"[:size]
        self.size = size
        self.squares = tuple(f"{column}{row + 1}" for row in span for column in columns)
        self.index = {square: index for index, square in enumerate(self.squares)}
        self.lines: dict[str, tuple[int, ...]] = {
            **{f"row-{row + 1}": tuple(row * size + n for n in span) for row in span},
            **{f"col-{columns[col]}": tuple(n * size + col for n in span) for col in span},
            "diag-down": tuple(n * size + n for n in span),
            "diag-up": tuple((size - 1 - n) * size + n for n in span),
        }
        self.lines_through = tuple(
            tuple(line for line, squares in self.lines.items() if index in squares)
            for index in range(size * size)
        )


@cache
def board_of(size: int) -> Board:
    return Board(size)
