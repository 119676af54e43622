"""Pencil marks: the digits that each cell could still hold, and how runs narrow them.

A cell's marks are a nine-bit integer, in which bit 0 stands for the digit 1.
"""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, reduce
from operator import itemgetter, or_
from typing import Final

from addends.kakuro.grid import Puzzle
from addends.sums.combinations import DIGITS, combinations

ANY: Final = 0b111111111
DIGITS_IN: Final = tuple(
    tuple(digit for digit in DIGITS if marks >> (digit - 1) & 1) for marks in range(ANY + 1)
)
COUNT: Final = tuple(len(digits) for digits in DIGITS_IN)

Change = tuple[int, int, int]
"""A cell, its marks before, and the run that narrowed them."""
RunMarks = tuple[int, ...]
Narrow = Callable[[int, RunMarks], RunMarks | None]
"""Takes a run's total and marks. Gives the marks that survive, or None if the run can't be made."""


def marks_of(digits: Iterable[int]) -> int:
    return sum(1 << (digit - 1) for digit in digits)


def _ways_by_run() -> dict[tuple[int, int], tuple[int, ...]]:
    found = {
        (total, length): tuple(map(marks_of, made))
        for length in DIGITS
        for total in range(1, sum(DIGITS) + 1)
        if (made := combinations(total, length))
    }
    for length in DIGITS:
        found[0, length] = tuple(marks for marks in range(ANY + 1) if COUNT[marks] == length)
    return found


_WAYS: Final = _ways_by_run()


def ways(total: int, length: int) -> tuple[int, ...]:
    """A run's combinations, as marks. A run without a clue may have any total."""
    return _WAYS.get((total, length), ())


# A family of digit sets is a 512-bit integer, with the bit numbered by each set's marks. A shift
# by a digit's mark then adds it to every set at once. Where a set had the digit already, the carry
# leaves a set of the wrong size, which the next `and` removes.
_FAMILY: Final = {run: sum(1 << way for way in made) for run, made in _WAYS.items()}
_OF_SIZE: Final = (1, *(_FAMILY[0, length] for length in DIGITS))
_USABLE: Final = {run: reduce(or_, made) for run, made in _WAYS.items()}
_MIRRORED: Final = tuple(marks_of(10 - digit for digit in digits) for digits in DIGITS_IN)
_EACH: Final = tuple(tuple(1 << (digit - 1) for digit in digits) for digits in DIGITS_IN)


def first_marks(puzzle: Puzzle) -> list[int]:
    """For each cell, the digits that the combinations of both its runs use."""
    marks = [ANY] * len(puzzle.cells)
    for run in puzzle.runs:
        usable = _USABLE.get((run.total, len(run.cells)), 0)
        for cell in run.cells:
            marks[cell] &= usable
    return marks


@lru_cache(maxsize=1 << 15)
def fitting(total: int, run: RunMarks) -> RunMarks | None:
    """Keep exactly the marks that are part of some way to fill the whole run."""
    if len(run) == 2 and total:
        return _fitting_pair(total, *run)
    # Backwards: the sets that the cells so far must have used, for the rest to finish the run.
    size = len(run)
    wanted = _FAMILY.get((total, size), 0)
    after = []
    for marks in reversed(run):
        after.append(wanted)
        size -= 1
        before = 0
        for mark in _EACH[marks]:
            before |= wanted >> mark
        wanted = before & _OF_SIZE[size]
    if not wanted:
        return None
    # Forwards: the sets that they can have used. A mark survives where the two meet.
    used = 1
    narrowed = []
    for marks in run:
        wanted = after.pop()
        reached = 0
        for mark in _EACH[marks]:
            if sets := used << mark & wanted:
                reached |= sets
            else:
                marks ^= mark
        narrowed.append(marks)
        used = reached
    return tuple(narrowed)


def _fitting_pair(total: int, first: int, second: int) -> RunMarks | None:
    """Runs of two are the commonest, and a digit's partner is its mirror image, shifted."""
    first &= _USABLE.get((total, 2), 0) & _MIRRORED[second] << total >> 10
    return (first, _MIRRORED[first] << total >> 10) if first else None


class Propagator:
    """Narrows runs in turn until none changes."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.totals = [run.total for run in puzzle.runs]
        self._readers = [_reader(run.cells) for run in puzzle.runs]
        self._cells = [run.cells for run in puzzle.runs]
        # Less one of a cell's two runs, this is the other.
        self._both_runs = [across + down for across, down in puzzle.crossings]

    def settle(
        self, marks: list[int], runs: Iterable[int], narrow: Narrow, changed: list[Change]
    ) -> int | None:
        """Narrow `marks` in place, starting from `runs`. Returns a run that can't be made, if any.

        Each change is added to `changed`.
        """
        queue = deque(runs)
        waiting = set(queue)
        totals, readers, cells, both_runs = self.totals, self._readers, self._cells, self._both_runs
        while queue:
            run = queue.popleft()
            waiting.remove(run)
            before = readers[run](marks)
            after = narrow(totals[run], before)
            if after is None:
                return run
            if after != before:
                for cell, new in zip(cells[run], after, strict=True):
                    if marks[cell] != new:
                        changed.append((cell, marks[cell], run))
                        marks[cell] = new
                        if (crossing := both_runs[cell] - run) not in waiting:
                            waiting.add(crossing)
                            queue.append(crossing)
        return None


def _reader(cells: Sequence[int]) -> Callable[[list[int]], RunMarks]:
    if len(cells) == 1:
        return lambda marks: (marks[cells[0]],)
    return itemgetter(*cells)
