"""Reads a class list. Every row becomes a pupil, or is left out with a reason."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from addends.classroom.rosters.files import read_rows
from addends.classroom.rosters.guessing import find_layout
from addends.classroom.rosters.layout import Layout
from addends.classroom.rosters.roster import (
    MAX_FULL_NAME,
    MAX_PUPILS,
    Decisions,
    ListedPupil,
    ListEntry,
    Roster,
    RosterError,
)
from addends.classroom.rosters.sifting import sift
from addends.classroom.rosters.vocabulary import mentions
from addends.language import tr


def read_roster(source: bytes | str, answers: Mapping[str, str] | None = None) -> Roster:
    """Reads a file's bytes, or pasted text. `answers` overrule the decisions of an earlier call."""
    decisions = Decisions(answers or {})
    if not (rows := read_rows(source, decisions)):
        raise RosterError(tr("The list is empty."))
    layout, body = find_layout(rows, decisions)
    start = len(rows) - len(body)
    entries = [
        ListEntry(f"row.{row.number}", row, ListedPupil("", "")).left_out(tr("Above the pupils"))
        for row in rows[:start]
        if row != layout.headings
    ]
    entries += [entry for place in range(len(layout.lists)) for entry in sift(layout, place, body)]
    entries = list(_without_repeats(_of_one_class(layout, entries, decisions)))
    entries = _without_shared_ids([_as_answered(entry, decisions) for entry in entries])
    problem = _problem(layout, entries) if body else tr("The list has only headings.")
    return Roster(rows[max(0, start - 3) : start + 5], entries, decisions.made, problem)


def _of_one_class(
    layout: Layout, entries: Sequence[ListEntry], decisions: Decisions
) -> Sequence[ListEntry]:
    """A row's class is in its column, or else in the last title such as "Class 3B"."""
    title, columns, classes = "", layout.columns("class"), {}
    for entry in entries:
        if entry.taken:
            classes[entry.key] = entry.row[columns[0]] if columns else title
        elif mentions(entry.row.filled[0], "group"):
            title = entry.row.filled[0]
    sizes = Counter(filter(None, classes.values()))
    if not 1 < len(sizes) <= 200:
        return entries
    choices = {"": tr("All of them")} | {name: f"{name} ({size})" for name, size in sizes.items()}
    guess = "" if len(classes) <= MAX_PUPILS else next(iter(sizes))
    text, other = tr("The list has several classes. Which is this one?"), tr("In another class")
    if not (wanted := decisions.decide("class", text, choices, guess, doubtful=True)):
        return entries
    return [e if classes.get(e.key, wanted) == wanted else e.left_out(other) for e in entries]


def _without_repeats(entries: Sequence[ListEntry]) -> Iterator[ListEntry]:
    first_rows: dict[object, int] = {}
    for entry in entries:
        ids = [id_ for id_ in entry.pupil.ids.items() if id_[0] != "section"]
        row = entry.row.number
        first = (
            first_rows.setdefault((entry.pupil.name, ids[0]), row) if entry.taken and ids else row
        )
        repeat = tr("The same pupil and ID as row {row}", row=first)
        yield entry if first == row else entry.left_out(repeat)


def _as_answered(entry: ListEntry, decisions: Decisions) -> ListEntry:
    pupil = entry.pupil
    if not 0 < len(pupil.name) <= MAX_FULL_NAME:
        pupil = ListedPupil(
            (pupil.name or entry.row.start)[:MAX_FULL_NAME].strip() or "?", "", pupil.ids
        )
    text = tr("Is “{name}”, in row {row}, a pupil?", name=pupil.name, row=entry.row.number)
    choices = {"pupil": tr("A pupil"), "skip": tr("Not a pupil")}
    guess = "pupil" if entry.taken else "skip"
    chosen = decisions.decide(entry.key, text, choices, guess, doubtful=entry.doubtful)
    return replace(entry, pupil=pupil, taken=chosen == "pupil")


def _without_shared_ids(entries: Sequence[ListEntry]) -> list[ListEntry]:
    """An ID that two children have would make them one at the next import."""
    uses = Counter(id_ for entry in entries if entry.taken for id_ in entry.pupil.ids.items())

    def own(pupil: ListedPupil) -> ListedPupil:
        ids = {k: v for k, v in pupil.ids.items() if k == "section" or uses[k, v] < 2}
        return replace(pupil, ids=ids)

    return [replace(entry, pupil=own(entry.pupil)) for entry in entries]


def _problem(layout: Layout, entries: Sequence[ListEntry]) -> str:
    count = sum(entry.taken for entry in entries)
    if count > MAX_PUPILS:
        return tr("A class has {most} pupils at most, not {count}.", most=MAX_PUPILS, count=count)
    if count:
        return ""
    if any(layout.lists):
        return tr("No row of the list is taken for a pupil’s name.")
    return tr("No column has pupils’ names. IDs and addresses are not enough.")
