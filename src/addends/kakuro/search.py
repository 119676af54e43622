"""Guessing, for the part of a puzzle that narrowing run by run leaves open.

The search is depth-first. It traces each dead end to the guesses that caused it, and goes straight
back to the last of those. It guesses next in the runs that dead ends have most often involved,
and restarts now and then. A set of guesses is an integer, with one bit for each depth.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from operator import mul
from typing import Final, NamedTuple

from addends.engine.errors import AddendsError
from addends.kakuro.balance import Balance, digits_can_be_placed
from addends.kakuro.grid import Puzzle
from addends.kakuro.marks import COUNT, DIGITS_IN, Change, Propagator, fitting, marks_of

_FIRST_RESTART: Final = 30
_PROVING_RESTART: Final = 150
"""Dead ends."""
_RESTART_GROWTH: Final = 1.1
_PER_MARK: Final = tuple(1 / count if count > 1 else 0.0 for count in COUNT)


class SearchTooLong(AddendsError):
    """The search reached its bound before it had an answer."""


@dataclass
class Budget:
    most: int
    guesses: int = 0

    def spend(self) -> None:
        if self.guesses == self.most:
            raise SearchTooLong(f"no answer after {self.guesses:,} guesses, the search's bound")
        self.guesses += 1


class _Guess(NamedTuple):
    cell: int
    marks: int
    trail_length: int


class Backtracking:
    def __init__(self, puzzle: Puzzle, marks: list[int], budget: Budget) -> None:
        self._puzzle = puzzle
        self._marks = marks
        self._budget = budget
        self._propagator = Propagator(puzzle)
        self._balance = Balance(puzzle, marks)
        self._guesses: list[_Guess] = []
        self._trail: list[Change] = []
        """A change that no run made has, in place of one, the complement of its causes."""
        self._blame = [2.0] * len(marks)

    def is_hopeful(self) -> bool:
        """Whether the checks on the whole grid at once leave anything to search for."""
        return self._balance.restore(()) is None and digits_can_be_placed(self._puzzle, self._marks)

    def fills(self, wanted: int) -> list[tuple[int, ...]]:
        """Up to `wanted` different solutions."""
        fills: list[tuple[int, ...]] = []
        for fill in self._fills():
            if fill not in fills:
                fills.append(fill)
                if len(fills) == wanted:
                    break
        return fills

    def _fills(self) -> Iterator[tuple[int, ...]]:
        """Every solution. After a restart, one may come again."""
        marks, guesses = self._marks, self._guesses
        dead_ends, patience, proving = 0, float(_FIRST_RESTART), False
        while True:
            causes: int | None
            if (cell := self._most_pressing()) is None:
                yield tuple(mark.bit_length() for mark in marks)
                causes = (1 << len(guesses)) - 1
                # What is left is probably a proof, which restarts and narrow guesses only slow.
                proving, patience = True, max(patience, _PROVING_RESTART)
            else:
                causes = self._guess(cell, halve=proving)
            while causes:
                dead_ends += 1
                depth = causes.bit_length() - 1
                cell, tried, _ = self._take_back(depth)
                causes = self._narrow(cell, marks[cell] & ~tried, causes ^ 1 << depth)
            if causes is not None:  # A dead end that no guess caused.
                return
            if dead_ends >= patience and guesses:
                self._take_back(0)
                dead_ends, patience = 0, patience * _RESTART_GROWTH

    def _most_pressing(self) -> int | None:
        """The open cell with the most blame for each of its marks."""
        scores = list(map(mul, self._blame, map(_PER_MARK.__getitem__, self._marks)))
        best = max(scores)
        return scores.index(best) if best else None

    def _guess(self, cell: int, *, halve: bool) -> int | None:
        """Keep the mark, or half of the marks, nearest the balance, which outlasts a restart."""
        self._budget.spend()
        value, digits = self._balance.values[cell], DIGITS_IN[self._marks[cell]]
        if halve:
            lower, upper = digits[: len(digits) // 2], digits[len(digits) // 2 :]
            kept = marks_of(lower if value <= lower[-1] else upper)
        else:
            kept = marks_of([min(digits, key=lambda digit: abs(digit - value))])
        depth = len(self._guesses)
        self._guesses.append(_Guess(cell, kept, len(self._trail)))
        return self._narrow(cell, kept, 1 << depth)

    def _narrow(self, cell: int, to: int, causes: int) -> int | None:
        """Returns the causes of the dead end that this leads to, if it does."""
        marks, trail = self._marks, self._trail
        start = len(trail)
        trail.append((cell, marks[cell], ~causes))
        marks[cell] = to
        failed = self._propagator.settle(marks, self._puzzle.crossings[cell], fitting, trail)
        if failed is not None:
            return self._trace([failed])
        stuck = self._balance.restore([change[0] for change in trail[start:]])
        return None if stuck is None else self._trace(stuck)

    def _trace(self, failed: list[int]) -> int:
        """Follow the trail back from runs that can't be made, and blame those on the way."""
        if not self._guesses:
            return 0
        runs, involved, causes = self._puzzle.runs, set(failed), 0
        cells = {cell for run in failed for cell in runs[run].cells}
        for cell, _, run in reversed(self._trail[self._guesses[0].trail_length :]):
            if cell not in cells or run in involved:
                continue
            if run < 0:
                causes |= ~run
            else:
                involved.add(run)
                cells.update(runs[run].cells)
        self._share_blame(failed)
        self._share_blame(involved)
        return causes

    def _share_blame(self, runs: Collection[int]) -> None:
        blame, share = self._blame, 1 / len(runs)
        for run in runs:
            for cell in self._puzzle.runs[run].cells:
                blame[cell] += share

    def _take_back(self, depth: int) -> _Guess:
        """Undo the guess at `depth`, and everything since."""
        guess = self._guesses[depth]
        del self._guesses[depth:]
        for cell, before, _ in reversed(self._trail[guess.trail_length :]):
            self._marks[cell] = before
        del self._trail[guess.trail_length :]
        return guess
