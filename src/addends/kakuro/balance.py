"""Checks on the whole grid at once, for what no single run can tell."""

from collections.abc import Iterable
from functools import reduce
from operator import and_
from typing import Final

from addends.kakuro.grid import Puzzle
from addends.kakuro.marks import ANY, DIGITS_IN, RunMarks
from addends.kakuro.techniques import ways_that_suit

_LEAST: Final = tuple(min(digits, default=0) for digits in DIGITS_IN)
_MOST: Final = tuple(max(digits, default=0) for digits in DIGITS_IN)


class Balance:
    """Whether all the sums can be met together.

    Take each run as a node and each cell as a pipe from its run across to its run down. Forget
    that digits must differ, and a solution is a flow. Without this check a search can shut in a
    region whose clues across and down don't agree, and then try every way of filling it.
    """

    def __init__(self, puzzle: Puzzle, marks: list[int]) -> None:
        self.values = [DIGITS_IN[cell][len(DIGITS_IN[cell]) // 2] for cell in marks]
        """A value for each cell, between its least and greatest mark, that meets every clue."""
        self._marks = marks
        # All runs without a clue are one node, since any of them can take up a difference.
        spare = self._spare = len(puzzle.runs)
        self._clueless = [index for index, run in enumerate(puzzle.runs) if not run.total]
        node = [index if run.total else spare for index, run in enumerate(puzzle.runs)]
        self._ends = [(node[across], node[down]) for across, down in puzzle.crossings]
        self._pipes: list[list[tuple[int, int, int]]] = [[] for _ in range(spare + 1)]
        self._surplus = [
            run.total if run.direction == "across" else -run.total for run in puzzle.runs
        ]
        self._surplus.append(-sum(self._surplus))
        for cell, (across, down) in enumerate(self._ends):
            self._surplus[across] -= self.values[cell]
            self._surplus[down] += self.values[cell]
            if _LEAST[marks[cell]] < _MOST[marks[cell]]:
                self._pipes[across].append((cell, down, 1))
                self._pipes[down].append((cell, across, -1))
        self._unsettled = list(range(spare + 1))

    def restore(self, narrowed: Iterable[int]) -> list[int] | None:
        """Adjust the values to the marks. If that can't be done, returns the runs in the way.

        Nothing needs undoing when marks come back, because the values still lie within them.
        """
        marks, values, surplus = self._marks, self.values, self._surplus
        for cell in narrowed:
            value = values[cell]
            if value < _LEAST[marks[cell]]:
                self._move(cell, _LEAST[marks[cell]])
            elif value > _MOST[marks[cell]]:
                self._move(cell, _MOST[marks[cell]])
        while self._unsettled:
            node = self._unsettled[-1]
            if not surplus[node]:
                self._unsettled.pop()
            elif (stuck := self._pass_on(node, 1 if surplus[node] > 0 else -1)) is not None:
                return stuck
        return None

    def _move(self, cell: int, value: int) -> None:
        across, down = ends = self._ends[cell]
        change = value - self.values[cell]
        self.values[cell] = value
        self._surplus[across] -= change
        self._surplus[down] += change
        self._unsettled += ends

    def _pass_on(self, start: int, sign: int) -> list[int] | None:
        """Carry one unit from `start` to the nearest node that is out the other way."""
        marks, values, surplus = self._marks, self.values, self._surplus
        came_by = {start: (0, 0, 0)}
        reached = [start]
        for node in reached:
            for cell, other, way in self._pipes[node]:
                if other in came_by:
                    continue
                if values[cell] == (_MOST if way == sign else _LEAST)[marks[cell]]:
                    continue
                came_by[other] = (cell, node, way * sign)
                if surplus[other] * sign < 0:
                    surplus[start] -= sign
                    surplus[other] += sign
                    while other != start:
                        cell, other, change = came_by[other]
                        values[cell] += change
                    return None
                reached.append(other)
        runs = [node for node in reached if node != self._spare]
        return runs + self._clueless if self._spare in came_by else runs


def digits_can_be_placed(puzzle: Puzzle, marks: list[int]) -> bool:
    """Whether all the runs that need a digit can each have it from a different crossing run.

    In a wide open grid this is a counting argument, which search would take for ever to find.
    """
    needs = [_needed(run.total, tuple(marks[cell] for cell in run.cells)) for run in puzzle.runs]
    for mark in (1 << bit for bit in range(9)):
        offers = {
            index: [sum(puzzle.crossings[cell]) - index for cell in run.cells if marks[cell] & mark]
            for index, run in enumerate(puzzle.runs)
            if needs[index] & mark
        }
        if not _can_match(offers):
            return False
    return True


def _needed(total: int, run: RunMarks) -> int:
    return reduce(and_, ways_that_suit(total, run), ANY)


def _can_match(offers: dict[int, list[int]]) -> bool:
    """Whether each key can have one of its offers to itself."""
    holder: dict[int, int] = {}
    held: dict[int, int] = {}
    for newcomer in offers:
        wanted_by: dict[int, int] = {}
        asking = [newcomer]
        free = None
        for asker in asking:
            fresh = [offer for offer in offers[asker] if offer not in wanted_by]
            wanted_by.update(dict.fromkeys(fresh, asker))
            if (free := next((offer for offer in fresh if offer not in holder), None)) is not None:
                break
            asking += [holder[offer] for offer in fresh]
        if free is None:
            return False
        while free is not None:
            asker = holder[free] = wanted_by[free]
            held[asker], free = free, held.get(asker)
    return True
