"""Rows to pupils. Every row becomes a pupil, or is left out with a reason."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from addends.classroom.rosters.files import read_rows
from addends.classroom.rosters.layout import Layout, find_layout
from addends.classroom.rosters.roster import (
    MAX_NAME,
    MAX_PUPILS,
    Decisions,
    Entry,
    ListedPupil,
    Roster,
    RosterError,
    Row,
)
from addends.classroom.rosters.sifting import Remark, sift
from addends.classroom.rosters.vocabulary import mentions
from addends.language import tr, trn


def read_roster(source: bytes | str, answers: Mapping[str, str] | None = None) -> Roster:
    """Reads a file's bytes, or pasted text. `answers` overrule the decisions of an earlier call."""
    decisions = Decisions(answers or {})
    if not (rows := read_rows(source, decisions)):
        raise RosterError(tr("The list is empty."))
    layout, body = find_layout(rows, decisions)
    above = Remark(tr("Above the pupils"), taken=False)
    top = [row for row in rows[: len(rows) - len(body)] if row != layout.headings]
    found = [("", row, ListedPupil("", ""), above) for row in top]
    for place, columns in enumerate(layout.lists):
        found += [(f".{place + 1}" * bool(place), *each) for each in sift(layout, columns, body)]
    classes = list(_classes(layout, ((row, remark) for _, row, _, remark in found)))
    wanted = _choose_class(
        [c for c, each in zip(classes, found, strict=True) if each[3].taken], decisions
    )
    entries, first_rows = [], dict[object, int]()
    for (suffix, row, pupil, remark), school_class in zip(found, classes, strict=True):
        if remark.taken and wanted not in ("", school_class):
            remark = Remark(tr("In another class"), taken=False)
        if remark.taken and (ids := [id_ for id_ in pupil.ids.items() if id_[0] != "section"]):
            first = first_rows.setdefault((pupil.name, ids[0]), row.number)
            if first != row.number:
                remark = Remark(tr("The same pupil and ID as row {row}", row=first), taken=False)
        entries.append(_entry(f"row.{row.number}{suffix}", row, pupil, remark, decisions))
    problem = (
        _problem(layout, entries) if body else tr("The list has no pupils under its headings.")
    )
    start = len(rows) - len(body)
    return Roster(
        rows[max(0, start - 3) : start + 5], _without_shared_ids(entries), decisions.made, problem
    )


def _classes(layout: Layout, remarks: Iterable[tuple[Row, Remark]]) -> Iterator[str]:
    """Each row's class: by its column, or else by the last title such as "Class 3B"."""
    title, columns = "", layout.columns("class")
    for row, remark in remarks:
        if not remark.taken and mentions(row.filled[0], "group"):
            title = row.filled[0]
        yield row[columns[0]] if columns else title


def _choose_class(classes: Sequence[str], decisions: Decisions) -> str:
    """The one class to take from a list of several, or "" for all."""
    sizes = Counter(filter(None, classes))
    if not 1 < len(sizes) <= 100:
        return ""
    choices = {"": tr("All of them")} | {name: f"{name} ({size})" for name, size in sizes.items()}
    guess = "" if len(classes) <= MAX_PUPILS else next(iter(sizes))
    text = tr("The list has several classes. Which is this one?")
    return decisions.decide("class", text, choices, guess, doubtful=True)


def _entry(key: str, row: Row, pupil: ListedPupil, remark: Remark, decisions: Decisions) -> Entry:
    if not 0 < len(pupil.name) <= MAX_NAME:
        # Only the start: a cell further on may hold an address or a password.
        start = pupil.name or ", ".join([cell for cell in row.filled if "@" not in cell][:3])
        pupil = ListedPupil(start[:MAX_NAME].strip() or "?", "", pupil.ids)
    chosen = decisions.decide(
        key,
        tr("Is “{name}”, in row {row}, a pupil?", name=pupil.name, row=row.number),
        {"pupil": tr("A pupil"), "skip": tr("Not a pupil")},
        "pupil" if remark.taken else "skip",
        doubtful=remark.doubtful,
    )
    return Entry(key, row.number, pupil, chosen == "pupil", remark.text, remark.doubtful)


def _without_shared_ids(entries: Sequence[Entry]) -> list[Entry]:
    """An ID that two children have would make them one at the next import."""
    uses = Counter(id_ for entry in entries if entry.taken for id_ in entry.pupil.ids.items())

    def own(pupil: ListedPupil) -> ListedPupil:
        ids = {k: v for k, v in pupil.ids.items() if k == "section" or uses[k, v] < 2}
        return replace(pupil, ids=ids)

    return [replace(entry, pupil=own(entry.pupil)) for entry in entries]


def _problem(layout: Layout, entries: Sequence[Entry]) -> str:
    count = sum(entry.taken for entry in entries)
    if count > MAX_PUPILS:
        return trn(
            "The list has {count} name. A class has {most} at most.",
            "The list has {count} names. A class has {most} at most.",
            count,
            most=MAX_PUPILS,
        )
    if count:
        return ""
    if any(layout.lists):
        return tr("No row of the list is taken for a pupil’s name.")
    return tr(
        "No column has pupils’ names. The list needs one of names, not only IDs or addresses."
    )
