"""Puts the next deduction into a child's words: a nudge, the reasoning, and last the digit."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Final

import msgspec

from addends.games.shared.words import a, added, listed
from addends.kakuro import techniques
from addends.kakuro.deduction import Deduction, Step, next_deduction
from addends.kakuro.grid import Puzzle, Run
from addends.kakuro.marks import ANY, COUNT, DIGITS_IN, marks_of
from addends.sums.combinations import DIGITS, combinations

COUNTS: Final = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_MOST_WAYS_LISTED: Final = 4


class Page(msgspec.Struct, frozen=True):
    """One thing to say, and what to point at while saying it."""

    text: str
    runs: tuple[int, ...]
    cell: int | None
    marks: dict[int, tuple[int, ...]] = {}
    """The digits that cells could hold, as far as the reasoning has got."""


class Hint(msgspec.Struct, frozen=True):
    cell: int
    digit: int
    """What belongs in `cell`, or 0 if the hint is to rub it out."""
    pages: tuple[Page, ...]


def hint(puzzle: Puzzle, answer: Sequence[int], entries: Sequence[int]) -> Hint | None:
    """For a puzzle that the techniques solve. None once it is solved."""
    if wrong := [cell for cell, digit in enumerate(entries) if digit not in (0, answer[cell])]:
        return _mistake(puzzle, entries, wrong)
    deduction = next_deduction(puzzle, entries)
    if deduction is None:
        return None
    cell, both = deduction.cell, puzzle.crossings[deduction.cell]
    nudge = Page("You can work out this square next.", both, cell)
    digit = Page(f"So this square is {deduction.digit}.", both, cell)
    return Hint(cell, deduction.digit, (nudge, *_reasoning(puzzle, deduction), digit))


def fault_in(run: Run, entries: Sequence[int]) -> str | None:
    """What anyone could see is wrong with a run, without knowing the answer."""
    digits = [entries[cell] for cell in run.cells if entries[cell]]
    name = f"This {run.total} {run.direction}"
    for digit in digits:
        if digits.count(digit) > 1:
            return f"{name} has {COUNTS[digits.count(digit)]} {digit}s. Its digits must all differ."
    if len(digits) == len(run.cells) and sum(digits) != run.total:
        return f"{added(digits)} is {sum(digits)}, not {run.total}."
    if len(digits) < len(run.cells) and sum(digits) >= run.total:
        return f"{name} has {sum(digits)} already, and it still has an empty square."
    return None


def _mistake(puzzle: Puzzle, entries: Sequence[int], wrong: list[int]) -> Hint:
    for cell in wrong:
        for run in puzzle.crossings[cell]:
            if fault := fault_in(puzzle.runs[run], entries):
                rub_out = Page(f"Rub out this {entries[cell]} and try again.", (run,), cell)
                return Hint(cell, 0, (Page(fault, (run,), None), rub_out))
    text = f"The puzzle can't be finished with {a(entries[wrong[0]])} here. Rub it out."
    return Hint(wrong[0], 0, (Page(text, puzzle.crossings[wrong[0]], wrong[0]),))


def _reasoning(puzzle: Puzzle, deduction: Deduction) -> list[Page]:
    target, steps = deduction.cell, deduction.steps
    told = [_Telling(puzzle.runs[step.run], step) for step in steps]
    if len(steps) == 2 and all(step.technique is techniques.combination for step in steps):
        marks = {target: DIGITS_IN[told[0].after(target)]}
        text = f"{told[0].ways()}, and {told[1].misfits(target)}."
        return [Page(text, puzzle.crossings[target], target, marks)]
    pages = []
    marks = {}
    for telling, step in zip(told, steps, strict=True):
        # The last step's marks are the answer, which the child should have a chance to find.
        shown = step.before if step is steps[-1] else step.after
        marks = marks | {
            cell: DIGITS_IN[left]
            for cell, left in zip(telling.run.cells, shown, strict=True)
            if 1 < COUNT[left] < len(DIGITS)
        }
        cell = target if step is steps[-1] else step.cell
        pages.append(Page(telling.sentence(cell), (step.run,), cell, marks))
    return pages


@dataclass(frozen=True)
class _Telling:
    run: Run
    step: Step

    @property
    def placed(self) -> list[int]:
        return [marks.bit_length() for marks in self.step.before if COUNT[marks] == 1]

    @property
    def rest(self) -> int:
        return self.run.total - sum(self.placed)

    @property
    def empty(self) -> int:
        return len(self.run.cells) - len(self.placed)

    def before(self, cell: int) -> int:
        return self.step.before[self.run.cells.index(cell)]

    def after(self, cell: int) -> int:
        return self.step.after[self.run.cells.index(cell)]

    def lost(self, cell: int) -> tuple[int, ...]:
        return DIGITS_IN[self.before(cell) & ~self.after(cell)]

    def sentence(self, cell: int | None) -> str:
        total, technique = self.run.total, self.step.technique
        if self.empty == 1:
            return f"This {total} has {added(self.placed)} so far. How much more makes {total}?"
        if cell is None or (technique is techniques.combination and self.before(cell) == ANY):
            return f"{self.ways()}."
        if technique is techniques.combination:
            return f"Look at this square: {self.misfits(cell)}."
        if technique is techniques.partner:
            return self._partner(cell)
        if technique is techniques.trial:
            return self._trial(cell)
        suiting = techniques.ways_that_suit(total, self.step.before)
        if technique is techniques.only_place:
            (digit,) = DIGITS_IN[self.after(cell)]
            return (
                f"{self._marked(suiting)} That needs {a(digit)}, and only this square can have it."
            )
        return f"{self._marked(suiting)} {self._conclusion(cell)}"

    def ways(self) -> str:
        """16 in two is 7 + 9."""
        left = techniques.ways_left(self.run.total, self.step.before)
        subject = f"{self.rest} in {COUNTS[self.empty]}"
        if self.placed:
            if len(left) < len(combinations(self.rest, self.empty)):
                subject = f"With no digit twice, {subject}"
            lead = f"This {self.run.total} has {added(self.placed)}, so it needs {self.rest} more."
            subject = f"{lead} {subject}"
        if len(left) <= _MOST_WAYS_LISTED:
            return f"{subject} is {_sums(left)}"
        used = {digit for way in left for digit in DIGITS_IN[way]}
        if unused := sorted(set(DIGITS) - used - set(self.placed)):
            return f"{subject} never uses {_either(unused)}"
        return f"{subject} can use any digit but {_either(sorted(self.placed))}"

    def misfits(self, cell: int) -> str:
        """9 is too big for this 8."""
        name = f"this {self.run.total}"
        reasons: dict[str, list[int]] = {}
        for digit in self.lost(cell):
            spare = [other for other in DIGITS if other != digit and other not in self.placed]
            others = self.empty - 1
            if digit in self.placed:
                reason = f"in {name} already"
            elif digit + sum(spare[:others]) > self.rest:
                reason = f"too big for {name}"
            elif digit + sum(spare[len(spare) - others :]) < self.rest:
                reason = f"too small for {name}"
            else:
                reason = f"no good: {name} would need a digit twice"
            reasons.setdefault(reason, []).append(digit)
        return ", and ".join(
            f"{listed(digits)} {'is' if len(digits) == 1 else 'are'} {reason}"
            for reason, digits in reasons.items()
        )

    def _marked(self, suiting: list[int]) -> str:
        subject = f"the {self.rest} that this {self.run.total} still needs"
        subject = subject if self.placed else f"this {self.run.total}"
        return f"With these pencil marks, {subject} can only be {_sums(suiting)}."

    def _others(self, cell: int) -> list[int]:
        """The marks of the run's other empty cells."""
        others = (self.before(other) for other in self.run.cells if other != cell)
        return [marks for marks in others if COUNT[marks] > 1]

    def _partner(self, cell: int) -> str:
        (other,) = self._others(cell)
        purpose = f" to finish this {self.run.total}" if self.placed else ""
        return (
            f"Two squares must make {self.rest}{purpose}. The other one is"
            f" {_either(DIGITS_IN[other & ~marks_of(self.placed)])}. {self._conclusion(cell)}"
        )

    def _trial(self, cell: int) -> str:
        used = {marks_of(self.placed)}
        for marks in self._others(cell):
            choices = [marks_of([digit]) for digit in DIGITS_IN[marks]]
            used = {some | mark for some in used for mark in choices if not some & mark}
        sums = {sum(DIGITS_IN[some]) - sum(self.placed) for some in used}
        left_to_make = {digit: self.rest - digit for digit in self.lost(cell)}
        limits = []
        if any(rest < min(sums) for rest in left_to_make.values()):
            limits.append(f"make at least {min(sums)}")
        if any(rest > max(sums) for rest in left_to_make.values()):
            limits.append(f"make at most {max(sums)}")
        within = {d: rest for d, rest in left_to_make.items() if min(sums) <= rest <= max(sums)}
        if within:
            limits.append(f"can't make the rest if this one is {_either(within)}")
        return (
            f"With these pencil marks, the other empty squares in this {self.run.total}"
            f" {listed(limits)}. {self._conclusion(cell)}"
        )

    def _conclusion(self, cell: int) -> str:
        kept, lost = DIGITS_IN[self.after(cell)], self.lost(cell)
        if len(kept) == 1:
            return "That leaves one digit for this square."
        if len(kept) <= len(lost):
            return f"So this square is {_either(kept)}."
        return f"So this square can't be {_either(lost)}."


def _either(items: Iterable[object]) -> str:
    """1, 2 or 4."""
    *most, last = map(str, items)
    return f"{', '.join(most)} or {last}" if most else last


def _sums(ways: Iterable[int]) -> str:
    return _either(added(DIGITS_IN[way]) for way in ways)
