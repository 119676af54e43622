"""Finds whether a puzzle has no solution, one or several."""

from dataclasses import dataclass
from typing import Final

from addends.kakuro.grid import Puzzle
from addends.kakuro.marks import COUNT, Propagator, first_marks, fitting
from addends.kakuro.search import Backtracking, Budget

MAX_GUESSES: Final = 200_000


@dataclass(frozen=True)
class SolverResult:
    solutions: tuple[tuple[int, ...], ...]
    """None, the only one, or two of several."""
    guesses: int


def solve(puzzle: Puzzle, max_guesses: int = MAX_GUESSES) -> SolverResult:
    marks = first_marks(puzzle)
    # Short runs are the cheapest to narrow, and leave less for the long ones to do.
    lengths = [len(run.cells) for run in puzzle.runs]
    shortest_first = sorted(range(len(lengths)), key=lengths.__getitem__)
    if Propagator(puzzle).settle(marks, shortest_first, fitting, []) is not None:
        return SolverResult((), 0)
    digits = [left.bit_length() if COUNT[left] == 1 else 0 for left in marks]

    # Regions that share no run can't affect each other, so each is a puzzle of its own.
    open_cells = [cell for cell, digit in enumerate(digits) if not digit]
    budget = Budget(max_guesses)
    searches = [
        (
            region,
            Backtracking(puzzle.part(region, digits), [marks[cell] for cell in region], budget),
        )
        for region in sorted(puzzle.regions(open_cells), key=len)
    ]
    if not all(search.is_hopeful() for _, search in searches):
        return SolverResult((), 0)
    otherwise: dict[int, int] = {}
    for region, search in searches:
        fills = search.fills(wanted=1 if otherwise else 2)
        if not fills:
            return SolverResult((), budget.guesses)
        for cell, digit in zip(region, fills[0], strict=True):
            digits[cell] = digit
        if len(fills) == 2:
            otherwise = dict(zip(region, fills[1], strict=True))
    solutions = [tuple(digits)]
    if otherwise:
        solutions.append(tuple(otherwise.get(cell, digit) for cell, digit in enumerate(digits)))
    return SolverResult(tuple(solutions), budget.guesses)
