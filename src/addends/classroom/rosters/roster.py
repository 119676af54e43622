"""What reading a class list gives: who is on it, and each decision that the reading rests on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Final, Self

from addends.engine.errors import AddendsError

MAX_BYTES: Final = 2_000_000
MAX_ROWS: Final = 5_000
MAX_PUPILS: Final = 500
MAX_FULL_NAME: Final = 100


class RosterError(AddendsError):
    """A class list that cannot be read at all."""


@dataclass(frozen=True)
class Row:
    number: int
    cells: Sequence[str]

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def start(self) -> str:
        """Enough to know the row by. A cell further on may hold an address or a password."""
        return ", ".join([cell for cell in self.filled if "@" not in cell][:3])


@dataclass(frozen=True)
class ListedPupil:
    given: str
    family: str
    ids: Mapping[str, str] = field(default_factory=dict)
    """By source, as in `Pupil.ids`."""
    legal_name: str = ""
    """Where a preferred name took its place. It helps to recognise the pupil, and is not saved."""

    @property
    def name(self) -> str:
        return f"{self.given} {self.family}".strip()


@dataclass(frozen=True)
class ListEntry:
    """A place in the list where a pupil might be."""

    key: str
    """Of the decision whether to take it."""
    row: Row
    pupil: ListedPupil
    taken: bool = True
    remark: str = ""
    doubtful: bool = False

    def left_out(self, reason: str) -> Self:
        return replace(self, taken=False, remark=reason, doubtful=False)

    def in_doubt(self, reason: str, *, taken: bool) -> Self:
        return replace(self, taken=taken and self.taken, remark=reason, doubtful=True)


@dataclass(frozen=True)
class Decision:
    key: str
    text: str
    choices: Mapping[str, str]
    """Labels by value."""
    chosen: str
    doubtful: bool


@dataclass
class Decisions:
    """Takes the teacher's answer or else the guess, and notes both for the preview."""

    answers: Mapping[str, str]
    made: dict[str, Decision] = field(default_factory=dict)

    def decide(
        self, key: str, text: str, choices: Mapping[str, str], guess: str, *, doubtful: bool = False
    ) -> str:
        # An answer goes stale when another one changes, as with a row of another sheet.
        chosen = self.answers[key] if self.answers.get(key) in choices else guess
        if len(choices) > 1:
            self.made[key] = Decision(key, text, choices, chosen, doubtful)
        return chosen


@dataclass(frozen=True)
class Roster:
    first_rows: Sequence[Row]
    """Those around where the pupils begin."""
    entries: Sequence[ListEntry]
    decisions: Mapping[str, Decision]
    problem: str
    """Why this reading cannot be imported. Other answers may give one that can."""

    @property
    def columns(self) -> dict[int, Decision]:
        numbered = ((key.removeprefix("column."), each) for key, each in self.decisions.items())
        return {int(number) - 1: each for number, each in numbered if number.isdigit()}

    @property
    def pupils(self) -> list[ListedPupil]:
        return [entry.pupil for entry in self.entries if entry.taken]
