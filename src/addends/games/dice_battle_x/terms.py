"""The terms of Dice Battle X: its options, moves, events and view."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, Final, Literal

from addends.engine.contract import Move, View
from addends.engine.dice import DONE, ROLL, DiceEach, Sides, Turns
from addends.engine.events import Event
from addends.engine.grammar import grammar, one, some
from addends.engine.options import About, Options
from addends.games.shared.making import TEN, DiceMake
from addends.language import Phrase


class DiceBattleOptions(Options, frozen=True):
    size: Annotated[
        int, About(Phrase("Board size"), Phrase("Squares along each side."), range(3, 6))
    ] = 5
    dice: DiceEach = 10
    sides: Sides = 6
    make: DiceMake = TEN
    turns: Turns = 0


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


class Placed(Event, frozen=True):
    square: str
    face: int


class Captured(Event, frozen=True):
    """The dice on `squares` went to the pile of `seat`. Each line also gives a `Claimed`."""

    lines: tuple[str, ...]
    squares: tuple[str, ...]


Phase = Literal["roll", "place", "placed", "over"]


class DiceBattleView(View, kw_only=True):
    options: DiceBattleOptions
    phase: Phase
    squares: tuple[str, ...]
    """Their names, row by row from the top left."""
    faces: tuple[int, ...]
    """The die on each square, or 0."""
    lines: dict[str, tuple[int, ...]]
    """Each line's squares, as positions in `squares`."""
    rolled: int | None
    """The die that is waiting to be placed."""
    last_placed: str | None
    took: bool
    """The player has made a take since rolling."""
