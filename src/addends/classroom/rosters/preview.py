"""What reading a class list gives: pupils, the rows left out, and what had to be assumed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final

from addends.engine.errors import AddendsError

MAX_BYTES: Final = 2_000_000
MAX_ROWS: Final = 5_000
MAX_COLUMNS: Final = 2_000
"""A gradebook has a column for every assignment."""
MAX_PUPILS: Final = 500
MAX_NAME: Final = 100

Answers = Mapping[str, str]
"""The teacher's choice for each `Question.key`."""


class RosterError(AddendsError):
    """A class list that cannot be read at all."""


@dataclass(frozen=True)
class ListedPupil:
    name: str
    """In full and as it is said: `Mary Jane Oakes`."""
    given: str
    family: str
    """Empty if the list has none."""
    row: int
    ids: Mapping[str, str] = field(default_factory=dict)
    """What a gradebook needs to match the pupil: any of `id`, `sis_id`, `login`, `section`."""


@dataclass(frozen=True)
class Skipped:
    row: int
    text: str
    reason: str


@dataclass(frozen=True)
class Question:
    """Something ambiguous. The list was read with `chosen`; the teacher may choose otherwise."""

    key: str
    text: str
    choices: Mapping[str, str]
    """Labels by value."""
    chosen: str


@dataclass(frozen=True)
class Roster:
    pupils: tuple[ListedPupil, ...]
    skipped: tuple[Skipped, ...] = ()
    questions: tuple[Question, ...] = ()


@dataclass(frozen=True)
class Row:
    number: int
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def skipped(self, reason: str) -> Skipped:
        # Only the start: a row further on may hold an address or a password.
        shown = [cell for cell in self.cells if cell and "@" not in cell][:3]
        return Skipped(self.number, ", ".join(shown)[:MAX_NAME], reason)


@dataclass
class Interview:
    """Collects the questions that a list raises, and supplies the answers given so far."""

    answers: Answers
    asked: list[Question] = field(default_factory=list)

    def ask(self, key: str, text: str, choices: Mapping[str, str]) -> str:
        """The teacher's answer, or else the first choice. One choice makes no question."""
        answer = self.answers.get(key, "")
        # An answer goes stale when another one changes, as with the column of another sheet.
        chosen = answer if answer in choices else next(iter(choices))
        if len(choices) > 1:
            self.asked.append(Question(key, text, choices, chosen))
        return chosen
