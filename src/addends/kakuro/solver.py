"""Finds whether a puzzle has no solution, one or several."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from addends.engine.errors import AddendsError
from addends.kakuro.balance import Balance, digits_can_be_placed
from addends.kakuro.grid import Puzzle
from addends.kakuro.marks import ANY, COUNT, DIGITS_IN, Propagator, fitting, marks_of

MAX_GUESSES: Final = 200_000

_FIRST_RESTART: Final = 30
_PROVING_RESTART: Final = 150
_RESTART_GROWTH: Final = 1.1
_RECENCY: Final = 1.02
"""How much more a dead end counts than the one before it."""


class SearchTooLong(AddendsError):
    """The search reached its bound before it had an answer."""


@dataclass(frozen=True)
class Verdict:
    solutions: tuple[tuple[int, ...], ...]
    """None, the only one, or two of several."""
    guesses: int


def solve(puzzle: Puzzle, max_guesses: int = MAX_GUESSES) -> Verdict:
    marks = [ANY] * len(puzzle.cells)
    propagator = Propagator(puzzle)
    if propagator.settle(marks, range(len(puzzle.runs)), fitting, []) is not None:
        return Verdict((), 0)
    open_cells = [cell for cell, left in enumerate(marks) if COUNT[left] > 1]
    if not open_cells:
        return Verdict((_digits(marks),), 0)
    search = _Search(puzzle, propagator, marks, max_guesses)
    if not (search.balances() and digits_can_be_placed(puzzle, marks)):
        return Verdict((), 0)
    otherwise: dict[int, int] = {}
    # Regions that share no run can't affect each other, so a dead end in one never undoes another.
    for region in sorted(puzzle.regions(open_cells), key=len):
        fills = search.fill(region, wanted=1 if otherwise else 2)
        if not fills:
            return Verdict((), search.guesses)
        if len(fills) == 2:
            otherwise = dict(zip(region, fills[1], strict=True))
    solutions = [marks]
    if otherwise:
        solutions.append([otherwise.get(cell, mark) for cell, mark in enumerate(marks)])
    return Verdict(tuple(map(_digits, solutions)), search.guesses)


def _digits(marks: list[int]) -> tuple[int, ...]:
    return tuple(mark.bit_length() for mark in marks)


class _Search:
    """Depth-first, guessing where dead ends have been most recent, and restarting now and then."""

    def __init__(
        self, puzzle: Puzzle, propagator: Propagator, marks: list[int], max_guesses: int
    ) -> None:
        self.guesses = 0
        self._max_guesses = max_guesses
        self._crossings = puzzle.crossings
        self._propagator = propagator
        self._marks = marks
        self._balance = Balance(puzzle, marks)
        self._trail: list[tuple[int, int]] = []
        self._blame = [1.0] * (len(puzzle.runs) + 1)
        self._next_blame = 1.0

    def balances(self) -> bool:
        return self._balance.restore(()) is None

    def fill(self, region: list[int], wanted: int) -> list[tuple[int, ...]]:
        """Up to `wanted` ways to fill `region`. The first is left in the marks."""
        fills: list[tuple[int, ...]] = []
        for fill in self._fills(region):
            if fill not in fills:
                fills.append(fill)
                if len(fills) == wanted:
                    break
        if fills:
            for cell, mark in zip(region, fills[0], strict=True):
                self._marks[cell] = mark
            self._balance.restore(region)
        return fills

    def _fills(self, region: list[int]) -> Iterator[tuple[int, ...]]:
        """Every way to fill `region`. After a restart, one may come again."""
        marks = self._marks
        choices = [(cell, *self._crossings[cell]) for cell in region]
        guessed: list[tuple[int, int, int]] = []
        dead_ends, patience = 0, float(_FIRST_RESTART)
        culprit, proving = None, False
        while True:
            # A cell that has just failed is tried again first: it shows which guess was to blame.
            if culprit is not None and COUNT[marks[culprit]] == 1:
                culprit = None
            cell = self._most_pressing(choices) if culprit is None else culprit
            if cell is None:
                yield tuple(marks[cell] for cell in region)
                # What is left is probably a proof, which restarts and narrow guesses only slow.
                alive, proving, patience = False, True, max(patience, _PROVING_RESTART)
            else:
                mark = self._guess(cell, halve=proving)
                guessed.append((cell, mark, len(self._trail)))
                if not (alive := self._narrow(cell, mark)):
                    culprit = cell
            while not alive:
                if not guessed:
                    return
                dead_ends += 1
                cell, mark, before = guessed.pop()
                self._undo(before)
                alive = self._narrow(cell, marks[cell] & ~mark)
            if dead_ends >= patience and guessed:
                self._undo(guessed[0][2])
                guessed.clear()
                dead_ends, patience = 0, patience * _RESTART_GROWTH

    def _most_pressing(self, choices: list[tuple[int, int, int]]) -> int | None:
        marks, blame = self._marks, self._blame
        best, best_score = None, 0.0
        for cell, across, down in choices:
            count = COUNT[marks[cell]]
            if count > 1 and (score := (blame[across] + blame[down]) / count) > best_score:
                best, best_score = cell, score
        return best

    def _guess(self, cell: int, *, halve: bool) -> int:
        """The mark, or half of the marks, nearest the balance, which outlasts a restart."""
        if self.guesses == self._max_guesses:
            raise SearchTooLong(f"no answer after {self.guesses:,} guesses, the search's bound")
        self.guesses += 1
        value = self._balance.values[cell]
        digits = DIGITS_IN[self._marks[cell]]
        if halve:
            lower, upper = digits[: len(digits) // 2], digits[len(digits) // 2 :]
            return marks_of(lower if value <= lower[-1] else upper)
        return marks_of([min(digits, key=lambda digit: abs(digit - value))])

    def _narrow(self, cell: int, to: int) -> bool:
        marks, trail = self._marks, self._trail
        start = len(trail)
        trail.append((cell, marks[cell]))
        marks[cell] = to
        failed = self._propagator.settle(marks, self._crossings[cell], fitting, trail)
        if failed is not None:
            self._blame_runs([failed])
        elif stuck := self._balance.restore([cell for cell, _ in trail[start:]]):
            self._blame_runs(stuck)
        else:
            return True
        return False

    def _blame_runs(self, runs: list[int]) -> None:
        for run in runs:
            self._blame[run] += self._next_blame / len(runs)
        self._next_blame *= _RECENCY
        if self._next_blame > 1e50:
            self._blame = [max(blame / self._next_blame, 1e-100) for blame in self._blame]
            self._next_blame = 1.0

    def _undo(self, length: int) -> None:
        marks, trail = self._marks, self._trail
        while len(trail) > length:
            cell, before = trail.pop()
            marks[cell] = before
