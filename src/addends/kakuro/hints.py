"""Puts the next deduction into a child's words: a nudge, the reasoning, and last the digit."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Final

import msgspec

from addends.kakuro import techniques
from addends.kakuro.deduction import Deduction, Narrowing, next_deduction
from addends.kakuro.grid import Puzzle, Run
from addends.kakuro.marks import ANY, COUNT, DIGITS_IN, marks_of
from addends.language import Phrase, listed, tr, trn
from addends.sums.combinations import DIGITS, combinations
from addends.sums.problems import added

# Translators: how many squares or cards there are, in words so that it is not read as a digit.
IN_WORDS: Final = {
    2: Phrase("two"),
    3: Phrase("three"),
    4: Phrase("four"),
    5: Phrase("five"),
    6: Phrase("six"),
    7: Phrase("seven"),
    8: Phrase("eight"),
    9: Phrase("nine"),
}
_MOST_WAYS_LISTED: Final = 4


class HintPage(msgspec.Struct, frozen=True):
    """One thing to say, and what to point at while saying it."""

    text: str
    runs: tuple[int, ...]
    cell: int | None
    marks: dict[int, tuple[int, ...]] = {}
    """The digits that cells could hold, as far as the reasoning has got."""


class PuzzleHint(msgspec.Struct, frozen=True):
    cell: int
    digit: int
    """What belongs in `cell`, or 0 if the hint is to rub it out."""
    pages: tuple[HintPage, ...]


def hint(puzzle: Puzzle, answer: Sequence[int], entries: Sequence[int]) -> PuzzleHint | None:
    """For a puzzle that the techniques solve. None once it is solved."""
    if wrong := [cell for cell, digit in enumerate(entries) if digit not in (0, answer[cell])]:
        return _mistake(puzzle, entries, wrong)
    deduction = next_deduction(puzzle, entries)
    if deduction is None:
        return None
    cell, both = deduction.cell, puzzle.crossings[deduction.cell]
    nudge = HintPage(tr("You can work out this square next."), both, cell)
    digit = HintPage(tr("So this square is {digits}.", digits=deduction.digit), both, cell)
    return PuzzleHint(cell, deduction.digit, (nudge, *_reasoning(puzzle, deduction), digit))


def fault_in(run: Run, entries: Sequence[int]) -> str | None:
    """What anyone could see is wrong with a run, without knowing the answer."""
    digits = [entries[cell] for cell in run.cells if entries[cell]]
    clue = Phrase("{total} across") if run.direction == "across" else Phrase("{total} down")
    name, made = clue.format(total=run.total), sum(digits)
    for digit in digits:
        if (times := digits.count(digit)) > 1:
            # Translators: "This 16 across has two 8s."
            fault = Phrase("This {clue} has {times} {digit}s. Its digits must all differ.")
            return fault.format(clue=name, times=IN_WORDS[times], digit=digit)
    if len(digits) == len(run.cells) and made != run.total:
        return tr("{sum} is {made}, not {total}.", sum=added(digits), made=made, total=run.total)
    if len(digits) < len(run.cells) and made >= run.total:
        fault = Phrase("This {clue} has {made} already, and it still has an empty square.")
        return fault.format(clue=name, made=made)
    return None


def _mistake(puzzle: Puzzle, entries: Sequence[int], wrong: list[int]) -> PuzzleHint:
    for cell in wrong:
        for run in puzzle.crossings[cell]:
            if fault := fault_in(puzzle.runs[run], entries):
                rub_out = tr("Rub out this {digit} and try again.", digit=entries[cell])
                pages = (HintPage(fault, (run,), None), HintPage(rub_out, (run,), cell))
                return PuzzleHint(cell, 0, pages)
    cell = wrong[0]
    text = tr("The puzzle can't be finished with {digit} here. Rub it out.", digit=entries[cell])
    return PuzzleHint(cell, 0, (HintPage(text, puzzle.crossings[cell], cell),))


def _reasoning(puzzle: Puzzle, deduction: Deduction) -> list[HintPage]:
    target, steps = deduction.cell, deduction.steps
    told = [_Telling(puzzle.runs[step.run], step) for step in steps]
    if len(steps) == 2 and all(step.technique is techniques.combination for step in steps):
        marks = {target: DIGITS_IN[told[0].after(target)]}
        text = " ".join([*told[0].ways(), *told[1].misfits(target)])
        return [HintPage(text, puzzle.crossings[target], target, marks)]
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
        pages.append(HintPage(" ".join(telling.sentences(cell)), (step.run,), cell, marks))
    return pages


@dataclass(frozen=True)
class _Telling:
    run: Run
    step: Narrowing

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

    def say(self, phrase: Phrase, **slots: object) -> str:
        """Any sentence may name the run's `total`, the `sum` so far, and the `rest`."""
        return phrase.format(total=self.run.total, sum=added(self.placed), rest=self.rest, **slots)

    def sentences(self, cell: int | None) -> Iterable[str]:
        technique = self.step.technique
        if self.empty == 1:
            return [self.say(Phrase("This {total} has {sum} so far. How much more makes {total}?"))]
        if cell is None or (technique is techniques.combination and self.before(cell) == ANY):
            return self.ways()
        if technique is techniques.combination:
            return [tr("Look at this square."), *self.misfits(cell)]
        if technique is techniques.partner:
            return [*self._partner(cell), self._conclusion(cell)]
        if technique is techniques.trial:
            return [*self._trial(cell), self._conclusion(cell)]
        if technique is techniques.only_place:
            (digit,) = DIGITS_IN[self.after(cell)]
            needs = tr("That needs the {digit}, and only this square can have it.", digit=digit)
            return [self._marked(), needs]
        return [self._marked(), self._conclusion(cell)]

    def ways(self) -> Iterable[str]:
        if self.placed:
            yield self.say(Phrase("This {total} has {sum}, so it needs {rest} more."))
        left = techniques.ways_left(self.run.total, self.step.before)
        all_left = len(left) == len(combinations(self.rest, self.empty))
        unused = set(DIGITS).difference(self.placed, *(DIGITS_IN[way] for way in left))
        if len(left) <= _MOST_WAYS_LISTED and all_left:
            # Translators: "16 in two is 7 + 9": two squares can make 16 in only that way.
            phrase = Phrase("{rest} in {squares} is {ways}.")
        elif len(left) <= _MOST_WAYS_LISTED:
            phrase = Phrase("With no digit twice, {rest} in {squares} is {ways}.")
        elif not unused:
            phrase = Phrase("{rest} in {squares} can use any digit but {digits}.")
        elif all_left:
            phrase = Phrase("{rest} in {squares} never uses {digits}.")
        else:
            phrase = Phrase("With no digit twice, {rest} in {squares} never uses {digits}.")
        digits = listed(sorted(unused or self.placed), "or")
        yield self.say(phrase, squares=IN_WORDS[self.empty], ways=_sums(left), digits=digits)

    def misfits(self, cell: int) -> Iterable[str]:
        reasons: dict[str, list[int]] = {}
        for digit in self.lost(cell):
            spare = [other for other in DIGITS if other != digit and other not in self.placed]
            others = self.empty - 1
            if digit in self.placed:
                reason = "placed"
            elif digit + sum(spare[:others]) > self.rest:
                reason = "big"
            elif digit + sum(spare[len(spare) - others :]) < self.rest:
                reason = "small"
            else:
                reason = "twice"
            reasons.setdefault(reason, []).append(digit)
        return [_misfit(reason, digits, self.run.total) for reason, digits in reasons.items()]

    def _marked(self) -> str:
        ways = _sums(techniques.ways_that_suit(self.run.total, self.step.before))
        phrase = Phrase("With these pencil marks, this {total} can only be {ways}.")
        if self.placed:
            phrase = Phrase(
                "With these pencil marks, the {rest} that this {total} still needs"
                " can only be {ways}."
            )
        return self.say(phrase, ways=ways)

    def _others(self, cell: int) -> list[int]:
        """The marks of the run's other empty cells."""
        others = (self.before(other) for other in self.run.cells if other != cell)
        return [marks for marks in others if COUNT[marks] > 1]

    def _partner(self, cell: int) -> Iterable[str]:
        if self.placed:
            yield self.say(Phrase("Two squares must make {rest} to finish this {total}."))
        else:
            yield self.say(Phrase("Two squares must make {rest}."))
        (other,) = self._others(cell)
        digits = DIGITS_IN[other & ~marks_of(self.placed)]
        yield tr("The other one is {digits}.", digits=listed(digits, "or"))

    def _trial(self, cell: int) -> Iterable[str]:
        used = {marks_of(self.placed)}
        for marks in self._others(cell):
            choices = [marks_of([digit]) for digit in DIGITS_IN[marks]]
            used = {some | mark for some in used for mark in choices if not some & mark}
        sums = {sum(DIGITS_IN[some]) - sum(self.placed) for some in used}
        least, most, lost = min(sums), max(sums), self.lost(cell)
        yield self.say(Phrase("Look at the pencil marks in this {total}'s other empty squares."))
        if self.rest - max(lost) < least:
            yield tr("They make at least {least}.", least=least)
        if self.rest - min(lost) > most:
            yield tr("They make at most {most}.", most=most)
        if within := [digit for digit in lost if least <= self.rest - digit <= most]:
            digits = listed(within, "or")
            yield tr("They can't make the rest if this one is {digits}.", digits=digits)

    def _conclusion(self, cell: int) -> str:
        kept, lost = DIGITS_IN[self.after(cell)], self.lost(cell)
        if len(kept) == 1:
            return tr("That leaves one digit for this square.")
        if len(kept) <= len(lost):
            return tr("So this square is {digits}.", digits=listed(kept, "or"))
        return tr("So this square can't be {digits}.", digits=listed(lost, "or"))


def _misfit(reason: str, digits: Sequence[int], total: int) -> str:
    count, slots = len(digits), {"digits": listed(digits), "total": total}
    return {
        "placed": trn(
            "The {digits} is in this {total} already.",
            "The {digits} are in this {total} already.",
            count,
            **slots,
        ),
        "big": trn(
            "The {digits} is too big for this {total}.",
            "The {digits} are too big for this {total}.",
            count,
            **slots,
        ),
        "small": trn(
            "The {digits} is too small for this {total}.",
            "The {digits} are too small for this {total}.",
            count,
            **slots,
        ),
        "twice": trn(
            "The {digits} is no good: this {total} would need a digit twice.",
            "The {digits} are no good: this {total} would need a digit twice.",
            count,
            **slots,
        ),
    }[reason]


def _sums(ways: Iterable[int]) -> str:
    return listed((added(DIGITS_IN[way]) for way in ways), "or")
