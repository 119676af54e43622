"""A list set against a class: who is new, who is known and who is no longer listed."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Final, NamedTuple

from sqlalchemy import Connection

from addends.classroom.rosters import enrolment
from addends.classroom.rosters.recognition import name_words, recognise, share_an_id
from addends.classroom.rosters.roster import ListEntry, Roster, RosterError
from addends.language.typed_names import clean_name
from addends.store.school import classes, pupils
from addends.store.school.pupils import Pupil

_MOST_CANDIDATES: Final = 8


@dataclass(frozen=True)
class ComparedEntry:
    entry: ListEntry
    """With the teacher's correction."""
    known: Pupil | None = None
    candidates: Sequence[Pupil] = ()
    """Whom else the teacher may say that this is."""

    @property
    def is_left_out(self) -> bool:
        """For a reason that leaves no doubt."""
        return bool(self.entry.remark) and not (self.entry.taken or self.entry.doubtful)

    @property
    def is_in_doubt(self) -> bool:
        return self.is_guess or (self.entry.doubtful and not self.known)

    @property
    def needs_a_look(self) -> bool:
        is_same = self.known and self.known.plain_name == self.entry.pupil.name
        return self.is_guess or not is_same or bool(self.known and self.known.archived)

    @property
    def is_guess(self) -> bool:
        """Whether only the order of the list tells this child from a namesake."""
        pupil = self.entry.pupil
        namesakes = sum(name_words(each) == name_words(pupil) for each in self.candidates)
        return namesakes > 1 and not (self.known and share_an_id(pupil, self.known))


@dataclass(frozen=True)
class Comparison:
    lines: Sequence[ComparedEntry]
    unlisted: Sequence[Pupil]
    to_archive: Sequence[Pupil]


def compare(roster: Roster, answers: Mapping[str, str], members: Sequence[Pupil]) -> Comparison:
    """For an entry's KEY, `name.KEY` corrects its name and `same.KEY` says whom it is.

    That is a pupil's id, or "new". `archive.ID` is "yes" for an unlisted pupil who has left.
    `newest` is the highest id in the class when the list was first shown.
    """
    entries = [_corrected(entry, answers.get(f"name.{entry.key}", "")) for entry in roster.entries]
    taken = [entry for entry in entries if entry.taken]
    free = {str(pupil.id): pupil for pupil in members}
    known: dict[str, Pupil | None] = {}
    for entry in taken:
        if (said := answers.get(f"same.{entry.key}", "")) in free:
            known[entry.key] = free.pop(said)
    # One who is called new may have been added since, if the form is being sent a second time.
    newest = int(text) if (text := answers.get("newest", "")).isdecimal() else 0
    for is_new in (True, False):
        rest = [
            e
            for e in taken
            if e.key not in known and is_new == (answers.get(f"same.{e.key}") == "new")
        ]
        among = [p for p in free.values() if not is_new or p.id > newest]
        for entry, pupil in zip(rest, recognise([e.pupil for e in rest], among), strict=True):
            known[entry.key] = pupil and free.pop(str(pupil.id))
    listed = {pupil.id for pupil in known.values() if pupil}
    alike = defaultdict(list)
    for pupil in members:
        for likeness in (name_words(pupil), *(() if pupil.id in listed else name_words(pupil))):
            alike[likeness].append(pupil)

    def line(entry: ListEntry) -> ComparedEntry:
        if not entry.taken:
            return ComparedEntry(entry)
        words, pupil = name_words(entry.pupil), known[entry.key]
        near = [pupil, *(each for key in (words, *words) for each in alike[key][:_MOST_CANDIDATES])]
        return ComparedEntry(entry, pupil, list({each.id: each for each in near if each}.values()))

    unlisted = [pupil for pupil in members if pupil.id not in listed and pupil.archived is None]
    leaving = [pupil for pupil in unlisted if answers.get(f"archive.{pupil.id}") == "yes"]
    return Comparison(list(map(line, entries)), unlisted, leaving)


def _corrected(entry: ListEntry, typed: str) -> ListEntry:
    """An untouched name keeps the list's own split into given and family."""
    if clean_name(typed).strip(" ,") in ("", entry.pupil.name):
        return entry
    return replace(entry, pupil=enrolment.typed_pupil(typed, entry.pupil.ids))


class Imported(NamedTuple):
    added: int
    """Counting those who are back from the archive."""
    archived: int
    is_first: bool


def carry_out(
    connection: Connection, class_id: int, roster: Roster, answers: Mapping[str, str], now: float
) -> Imported:
    if roster.problem:
        raise RosterError(roster.problem)
    classes.lock(connection, class_id)
    members = pupils.ever_in(connection, class_id)
    comparison = compare(roster, answers, members)
    for pupil in comparison.to_archive:
        enrolment.archive(connection, pupil, now)
    taken = [(line.entry.pupil, line.known) for line in comparison.lines if line.entry.taken]
    added = enrolment.enrol_as(connection, class_id, taken, now)
    return Imported(added, len(comparison.to_archive), not members)
