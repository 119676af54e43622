"""Pencil marks: the digits that each cell could still hold, and how runs narrow them.

A cell's marks are a nine-bit integer, in which bit 0 stands for the digit 1.
"""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from operator import itemgetter
from typing import Final

from addends.kakuro.grid import Puzzle
from addends.sums.combinations import DIGITS, combinations

ANY: Final = 0b111111111
DIGITS_IN: Final = tuple(
    tuple(digit for digit in DIGITS if marks >> (digit - 1) & 1) for marks in range(ANY + 1)
)
COUNT: Final = tuple(len(digits) for digits in DIGITS_IN)

RunMarks = tuple[int, ...]
Narrow = Callable[[int, RunMarks], RunMarks | None]
"""Takes a run's total and marks. Gives the marks that survive, or None if the run can't be made."""


def marks_of(digits: Iterable[int]) -> int:
    return sum(1 << (digit - 1) for digit in digits)


@cache
def ways(total: int, length: int) -> tuple[int, ...]:
    """A run's combinations, as marks. A run without a clue may have any total."""
    if total == 0:
        return tuple(marks for marks in range(ANY + 1) if COUNT[marks] == length)
    return tuple(marks_of(way) for way in combinations(total, length))


# A family of digit sets is a 512-bit integer, with the bit numbered by each set's marks. Adding
# a digit to every set that lacks it is then one `and` and one shift.
_LACKING: Final = {
    1 << bit: sum(1 << marks for marks in range(ANY + 1) if not marks >> bit & 1)
    for bit in range(9)
}
_CHOICES: Final = tuple(
    tuple(choice for choice in _LACKING.items() if marks & choice[0]) for marks in range(ANY + 1)
)


@cache
def _family(total: int, length: int) -> int:
    return sum(1 << way for way in ways(total, length))


@lru_cache(maxsize=1 << 15)
def fitting(total: int, run: RunMarks) -> RunMarks | None:
    """Keep exactly the marks that are part of some way to fill the whole run."""
    # Backwards: the sets that the cells so far must have used, for the rest to finish the run.
    wanted = _family(total, len(run))
    after = []
    for marks in reversed(run):
        after.append(wanted)
        before = 0
        for mark, lacking in _CHOICES[marks]:
            before |= (wanted >> mark) & lacking
        wanted = before
    if not wanted:
        return None
    # Forwards: the sets that they can have used. A mark survives where the two meet.
    used = 1
    narrowed = []
    for marks in run:
        wanted = after.pop()
        kept = reached = 0
        for mark, lacking in _CHOICES[marks]:
            if sets := ((used & lacking) << mark) & wanted:
                kept |= mark
                reached |= sets
        narrowed.append(kept)
        used = reached
    return tuple(narrowed)


class Propagator:
    """Narrows runs in turn until none changes."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.totals = [run.total for run in puzzle.runs]
        self._readers = [_reader(run.cells) for run in puzzle.runs]
        self._members = [
            [(cell, sum(puzzle.crossings[cell]) - index) for cell in run.cells]
            for index, run in enumerate(puzzle.runs)
        ]

    def settle(
        self, marks: list[int], runs: Iterable[int], narrow: Narrow, changed: list[tuple[int, int]]
    ) -> int | None:
        """Narrow `marks` in place, starting from `runs`. Returns a run that can't be made, if any.

        Each change is added to `changed`, as the cell and its marks before.
        """
        queue = deque(runs)
        waiting = set(queue)
        totals, readers, members = self.totals, self._readers, self._members
        while queue:
            run = queue.popleft()
            waiting.remove(run)
            before = readers[run](marks)
            after = narrow(totals[run], before)
            if after is None:
                return run
            if after != before:
                for (cell, crossing), old, new in zip(members[run], before, after, strict=True):
                    if old != new:
                        marks[cell] = new
                        changed.append((cell, old))
                        if crossing not in waiting:
                            waiting.add(crossing)
                            queue.append(crossing)
        return None


def _reader(cells: Sequence[int]) -> Callable[[list[int]], RunMarks]:
    if len(cells) == 1:
        return lambda marks: (marks[cells[0]],)
    return itemgetter(*cells)
