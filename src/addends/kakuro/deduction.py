"""Finds the digit that is easiest to deduce next, and the shortest reasoning that gives it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

from addends.kakuro.grid import Puzzle
from addends.kakuro.marks import ANY, COUNT, RunMarks
from addends.kakuro.techniques import LEVELS, TECHNIQUES, Technique, combination, ways_left

_TARGETS_COMPARED: Final = 12


@dataclass(frozen=True)
class Narrowing:
    """One use of a technique on one run. It narrows `cell`, or the whole run if that is None."""

    technique: Technique
    run: int
    cell: int | None
    before: RunMarks
    after: RunMarks


@dataclass(frozen=True)
class Deduction:
    cell: int
    digit: int
    steps: tuple[Narrowing, ...]


class _Use(NamedTuple):
    technique: Technique
    run: int
    cell: int | None


def next_deduction(puzzle: Puzzle, entries: Sequence[int]) -> Deduction | None:
    """`entries` are right digits, or 0. None if the grid is full or no technique gets further."""
    start = [1 << (digit - 1) if digit else ANY for digit in entries]
    if crossings := list(_crossings(puzzle, start)):
        return min(crossings, key=lambda found: _effort(puzzle, found))
    for level in LEVELS[1:]:
        uses, targets = _work_until_a_digit(puzzle, start, TECHNIQUES[level])
        if targets:
            found = (_shortest(puzzle, start, uses, cell) for cell in targets[:_TARGETS_COMPARED])
            return min(found, key=lambda found: _effort(puzzle, found))
    return None


def _crossings(puzzle: Puzzle, start: list[int]) -> Iterator[Deduction]:
    """Digits that follow from a cell's own two runs, with no pencil marks elsewhere."""
    for cell, (across, down) in enumerate(puzzle.crossings):
        if start[cell] == ANY:
            for runs in ((across, down), (down, across)):
                if found := _follow(puzzle, start, [_Use(combination, run, cell) for run in runs]):
                    yield found


def _work_until_a_digit(
    puzzle: Puzzle, start: list[int], techniques: Sequence[Technique]
) -> tuple[list[_Use], list[int]]:
    """Use every technique on every run, in waves, so that reasoning stays shallow."""
    marks = list(start)
    uses: list[_Use] = []
    while True:
        before, count = list(marks), len(uses)
        for technique in techniques:
            for index, run in enumerate(puzzle.runs):
                seen = tuple(before[cell] for cell in run.cells)
                for cell, old, new in zip(run.cells, seen, technique(run.total, seen), strict=True):
                    if new != old:
                        marks[cell] &= new
                        uses.append(
                            _Use(technique, index, None if technique is combination else cell)
                        )
            if before == start:
                break  # With no marks yet, the other techniques only repeat the first.
        found = [cell for cell, left in enumerate(marks) if COUNT[left] == 1 and start[cell] == ANY]
        if found or len(uses) == count:
            return [use for i, use in enumerate(uses) if i == 0 or use != uses[i - 1]], found


def _shortest(puzzle: Puzzle, start: list[int], uses: list[_Use], target: int) -> Deduction:
    """Drop the uses that can't bear on `target`, then each that a digit can be found without."""
    needed, plan = {target}, []
    for use in reversed(uses):
        cells = puzzle.runs[use.run].cells
        if use.cell in needed:
            needed.update(cells)
            plan.append(use)
        elif use.cell is None and not needed.isdisjoint(cells):
            plan.append(use)
    plan.reverse()
    for index in reversed(range(len(plan))):
        if _follow(puzzle, start, shorter := plan[:index] + plan[index + 1 :]):
            plan = shorter
    found = _follow(puzzle, start, plan)
    assert found is not None
    return found


def _follow(puzzle: Puzzle, start: list[int], plan: Sequence[_Use]) -> Deduction | None:
    """Carry out `plan` as far as the first digit that it finds."""
    marks = list(start)
    steps = []
    for technique, index, only in plan:
        run = puzzle.runs[index]
        before = tuple(marks[cell] for cell in run.cells)
        for cell, left in zip(run.cells, technique(run.total, before), strict=True):
            if only in (None, cell):
                marks[cell] = left
        after = tuple(marks[cell] for cell in run.cells)
        if after != before:
            steps.append(Narrowing(technique, index, only, before, after))
        for cell, old, new in zip(run.cells, before, after, strict=True):
            if COUNT[new] == 1 < COUNT[old]:
                return Deduction(cell, new.bit_length(), tuple(steps))
    return None


def _effort(puzzle: Puzzle, deduction: Deduction) -> tuple[int, int, int]:
    """Fewer steps first, then less to list in the first, then shorter runs."""
    first = deduction.steps[0]
    listed = sum(COUNT[way] for way in ways_left(puzzle.runs[first.run].total, first.before))
    return len(deduction.steps), listed, sum(len(step.before) for step in deduction.steps)
