"""A child's work on a puzzle: checking it, and the evidence of learning that it gives."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import msgspec
from pydantic import Field

from addends.kakuro.grid import Puzzle
from addends.kakuro.hints import PuzzleHint, fault_in
from addends.kakuro.marks import ANY
from addends.language import tr, trn
from addends.learning.attempts import Attempt


@dataclass(frozen=True)
class Work:
    entries: tuple[Annotated[int, Field(ge=0, le=9)], ...]
    """For each cell, a digit or 0."""
    marks: tuple[Annotated[int, Field(ge=0, le=ANY)], ...]
    looked_up: frozenset[int] = frozenset()
    """The runs that Summing Help has been shown for."""

    def fits(self, puzzle: Puzzle) -> bool:
        cells_match = len(self.entries) == len(self.marks) == len(puzzle.cells)
        return cells_match and self.looked_up <= set(range(len(puzzle.runs)))


class Checked(msgspec.Struct, frozen=True):
    solved: bool
    message: str
    wrong: tuple[int, ...] = ()
    """Cells."""
    run: int | None = None
    """The run that the message is about."""


def check(puzzle: Puzzle, answer: Sequence[int], entries: Sequence[int]) -> Checked:
    wrong = tuple(cell for cell, digit in enumerate(entries) if digit not in (0, answer[cell]))
    empty = entries.count(0)
    if wrong:
        message = trn(
            "{count} square needs another look.", "{count} squares need another look.", len(wrong)
        )
        for index, run in enumerate(puzzle.runs):
            if fault := fault_in(run, entries):
                return Checked(False, f"{message} {fault}", wrong, index)
        return Checked(False, message, wrong)
    if empty == len(entries):
        return Checked(False, tr("There is nothing to check yet. Choose a square, then a digit."))
    if empty:
        to_go = trn("{count} square to go.", "{count} squares to go.", empty)
        return Checked(False, " ".join([tr("All right so far!"), to_go]))
    return Checked(True, tr("You solved it! Every sum is right."))


class Ledger(msgspec.Struct):
    """What has been counted already, so that rubbing out and writing again earns nothing."""

    right: set[int] = set()
    wrong: dict[int, tuple[int, ...]] = {}
    """Each run's last wrong try."""
    hinted: set[int] = set()
    hinted_cell: int | None = None
    solved: bool = False

    def claims(self, puzzle: Puzzle, work: Work, *, checking: bool, guided: bool) -> list[Attempt]:
        """A full run claims its sum. It may be half corrected, so only a check makes it wrong."""
        attempts = []
        for index, run in enumerate(puzzle.runs):
            digits = tuple(work.entries[cell] for cell in run.cells)
            if 0 in digits or index in self.right or self.wrong.get(index) == digits:
                continue
            adds_up = sum(digits) == run.total
            right = adds_up and len(set(digits)) == len(digits)
            if right or checking:
                attempt = Attempt(
                    "fit" if adds_up and not right else "claim",
                    digits,
                    run.total,
                    right,
                    first_try=index not in self.wrong,
                    hinted=index in self.hinted,
                    guided=guided,
                    summing_help=index in work.looked_up,
                )
                attempts.append(attempt)
                if right:
                    self.right.add(index)
                else:
                    self.wrong[index] = digits
        return attempts

    def note_hint(self, puzzle: Puzzle, answer: Sequence[int], hint: PuzzleHint) -> list[Attempt]:
        self.hinted.update(puzzle.crossings[hint.cell], *(page.runs for page in hint.pages))
        if hint.cell == self.hinted_cell:
            return []
        self.hinted_cell = hint.cell
        run = puzzle.runs[hint.pages[0].runs[0]]
        return [
            Attempt("hint", tuple(answer[cell] for cell in run.cells), run.total, False, answer=1)
        ]
