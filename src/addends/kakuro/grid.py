"""A Kakuro puzzle: white cells, and the runs across and down that they lie in."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Final, Literal, Self

from addends.engine.errors import AddendsError

Square = tuple[int, int]
"""Row and column, counted from 0."""

Direction = Literal["across", "down"]
STEPS: Final[Mapping[Direction, Square]] = {"across": (0, 1), "down": (1, 0)}
LONGEST_RUN: Final = 9


class InvalidPuzzle(AddendsError):
    """Text that is not a Kakuro puzzle, or a clue that no digits could meet."""

    @classmethod
    def at(cls, place: Square, problem: str) -> Self:
        return cls(f"row {place[0] + 1}, column {place[1] + 1}: {problem}")


@dataclass(frozen=True, slots=True)
class Run:
    direction: Direction
    clue_at: Square
    """The block before the first cell. It is off the grid if the run starts at the edge."""
    cells: tuple[int, ...]
    """Indexes into `Puzzle.cells`."""
    total: int
    """0 for a run without a clue, whose digits need only differ."""


@dataclass(frozen=True)
class Puzzle:
    rows: int
    columns: int
    cells: tuple[Square, ...]
    """The white cells in reading order. A list of digits follows the same order."""
    runs: tuple[Run, ...]

    @classmethod
    def blank(cls, rows: int, columns: int, white: Collection[Square]) -> Self:
        """A pattern of white cells, with no clues yet."""
        cells = tuple(sorted(white))
        return cls(rows, columns, cells, tuple(_runs(cells)))

    @classmethod
    def from_answer(cls, grid: Sequence[Sequence[int]]) -> Self:
        """The puzzle that rows of digits answer. A block is 0."""
        digits = {(r, c): d for r, row in enumerate(grid) for c, d in enumerate(row) if d}
        return cls.blank(len(grid), len(grid[0]), digits).clued_for(list(digits.values()))

    def with_totals(self, totals: Sequence[int]) -> Self:
        runs = (replace(run, total=total) for run, total in zip(self.runs, totals, strict=True))
        return replace(self, runs=tuple(runs))

    def clued_for(self, digits: Sequence[int]) -> Self:
        return self.with_totals([sum(digits[cell] for cell in run.cells) for run in self.runs])

    @cached_property
    def crossings(self) -> tuple[tuple[int, int], ...]:
        """For each cell, the indexes of its run across and its run down."""
        found = {direction: [0] * len(self.cells) for direction in STEPS}
        for index, run in enumerate(self.runs):
            runs = found[run.direction]
            for cell in run.cells:
                runs[cell] = index
        return tuple(zip(found["across"], found["down"], strict=True))

    @cached_property
    def clues(self) -> Mapping[Square, tuple[int, int]]:
        """The down and across clue of each block that has one. A missing one is 0."""
        totals = {(run.clue_at, run.direction): run.total for run in self.runs if run.total}
        return {
            place: (totals.get((place, "down"), 0), totals.get((place, "across"), 0))
            for place, _ in totals
        }

    def grid(self, digits: Sequence[int]) -> list[list[int]]:
        """`digits` laid out in rows, with 0 for a block."""
        rows = [[0] * self.columns for _ in range(self.rows)]
        for (row, column), digit in zip(self.cells, digits, strict=True):
            rows[row][column] = digit
        return rows

    def regions(self, among: Collection[int]) -> Iterator[list[int]]:
        """The cells of `among`, in groups that share no run with each other."""
        left = set(among)
        for first in among:
            if first in left:
                left.remove(first)
                region = [first]
                for cell in region:
                    for run in self.crossings[cell]:
                        linked = [other for other in self.runs[run].cells if other in left]
                        left.difference_update(linked)
                        region += linked
                yield sorted(region)

    def part(self, cells: Sequence[int], digits: Sequence[int]) -> Self:
        """One region as a puzzle of its own, with the `digits` outside it taken off its clues."""
        index = {cell: number for number, cell in enumerate(cells)}
        runs = []
        for number in sorted({run for cell in cells for run in self.crossings[cell]}):
            run = self.runs[number]
            inside = tuple([index[cell] for cell in run.cells if cell in index])
            left = run.total and run.total - sum([digits[cell] for cell in run.cells])
            runs.append(Run(run.direction, run.clue_at, inside, left))
        return replace(self, cells=tuple(self.cells[cell] for cell in cells), runs=tuple(runs))


def _runs(cells: Sequence[Square]) -> Iterator[Run]:
    index = {place: number for number, place in enumerate(cells)}
    for direction, (down, right) in STEPS.items():
        for row, column in cells:
            before = (row - down, column - right)
            if before not in index:
                members = []
                while (row, column) in index:
                    members.append(index[row, column])
                    row, column = row + down, column + right
                yield Run(direction, before, tuple(members), 0)
