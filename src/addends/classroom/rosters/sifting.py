"""Why a row may not be a pupil: what its columns say, or how it differs from its neighbours."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Final

from addends.classroom.rosters.layout import Columns, Layout
from addends.classroom.rosters.names import ASIDE, COMMA, MARKER, could_be_name, most
from addends.classroom.rosters.roster import MAX_FULL_NAME, ListedPupil, ListEntry, Row
from addends.classroom.rosters.vocabulary import means, mentions
from addends.language import Phrase, tr

_NOTE: Final = re.compile(r"[:;|]|^(?:#|//|```)")
_SYMBOL: Final = re.compile(r"[\d!-&(-+/<-@\[-_{-³¶¸-¿]")
_TRAITS: Final = {
    "unnumbered": (2, Phrase("Not numbered, unlike the others")),
    "group": (1, Phrase("Looks like the name of a class or group")),
    "bare": (1, Phrase("The rest of its row is empty")),
    "symbol": (1, Phrase("Has a digit or sign in it")),
    "prose": (1, Phrase("Looks like a note")),
    "one word": (1, Phrase("One word, unlike the others")),
    "capitals": (1, Phrase("In capitals, unlike the others")),
    "no comma": (1, Phrase("Has no comma, unlike the others")),
    "apart": (0, Phrase("Set apart from the list")),
    "aside": (0, Phrase("A note beside the name was dropped")),
    "words": (0, Phrase("Several words, unlike the others")),
}
"""Points against a row, if few others are alike. Heading a block is one more, and two untick it."""


def sift(layout: Layout, place: int, rows: Sequence[Row]) -> list[ListEntry]:
    """An entry for each row of one of the lists that stand side by side."""
    columns = layout.lists[place]
    rows = [row for row in rows if len(layout.lists) == 1 or any(row[n] for n in columns)]
    pupils = _without_prefixes([layout.pupil(row, columns) for row in rows])
    values = {n: Counter(row[n] for row in rows) for n in layout.columns("role", "status")}
    grades = [n for n, kind in layout.headed.items() if kind == "year" and any(r[n] for r in rows)]
    # OneRoster 1.2 lists adults too, with their roles in another file. Only pupils have a grade.
    lacks_roles = "sourcedid" in layout.headed.values() and not layout.columns("role")
    entries, among_adults = [], False
    for before, row, pupil in zip([*rows[:1], *rows], rows, pupils, strict=False):
        entry = ListEntry(f"row.{row.number}" + f".{place + 1}" * bool(place), row, pupil)
        goes_on = row.number == before.number + 1 and not means(pupil.name, "label")
        among_adults = means(row.start, "adult") or (among_adults and goes_on)
        aside = " ".join(ASIDE.findall(" ".join(row[n] for n in columns)))
        aside += " ".join(re.findall(r", ([a-z ]+)$", row[min(columns, default=0)]))
        if reason := _no_person(layout, row, pupil):
            entry = entry.left_out(reason)
        elif among_adults or _has_title(pupil) or mentions(aside, "adult"):
            entry = entry.in_doubt(tr("Looks like an adult"), taken=False)
        elif means(aside, "gone"):
            entry = entry.in_doubt(tr("Seems to have left"), taken=False)
        else:
            entry = _by_columns(layout, entry, values)
        if entry.taken and lacks_roles and not any(row[n] for n in grades):
            remark = tr("Has no grade, so may be a teacher or guardian")
            entry = entry.in_doubt(remark, taken=not grades)
        entries.append(entry)
    return _by_neighbours(layout, columns, entries)


def _without_prefixes(pupils: Sequence[ListedPupil]) -> Sequence[ListedPupil]:
    """`A.` is no initial before `B.` and `C.`, and `Miss` marks no adult if most have titles."""
    starts = "".join(pupil.given[:2] for pupil in pupils[:3])
    is_lettered = starts in ("A.B.C.", "I.IIII")
    if not (is_lettered or (len(pupils) > 1 and most(map(_has_title, pupils)))):
        return pupils
    rest = [p.given.partition(" ")[2] if is_lettered or _has_title(p) else p.given for p in pupils]
    return [
        replace(pupil, given=given or pupil.family, family=given and pupil.family)
        for pupil, given in zip(pupils, rest, strict=True)
    ]


def _has_title(pupil: ListedPupil) -> bool:
    return " " in pupil.name and means(pupil.name.split()[0], "title")


def _no_person(layout: Layout, row: Row, pupil: ListedPupil) -> str | None:
    name, letters = pupil.name, re.sub(r"\d", "", pupil.name)
    if not 0 < len(name) <= MAX_FULL_NAME:
        return tr("Too long for a name") if name else tr("No name")
    if "\ufffd" in name:
        return tr("A letter was lost when the file was saved")
    if row.filled == layout.headings.filled:
        return tr("The headings again")
    if means(letters, "label") or (len(row.cells) > 1 and means(letters, "gradebook")):
        return tr("A label or total")
    is_numbered_group = letters != name and mentions(letters, "group")
    if is_numbered_group or not could_be_name(name) or _NOTE.search(name):
        return tr("A title, note or code")
    if "canvas" in pupil.ids and "sis_id" not in pupil.ids and means(name, "test_student"):
        return tr("Canvas’s test student")
    return None


def _by_columns(layout: Layout, entry: ListEntry, values: Mapping[int, Counter[str]]) -> ListEntry:
    for column, uses in values.items():
        value, headed = entry.row[column], layout.headed.get(column)
        is_role = layout.kinds[column] == "role"
        is_in = means(value, "enrolled") or mentions(value, "pupil") or not (value or is_role)
        if headed in ("active", "inactive") and not is_in:
            is_in = means(value, "no") == (headed == "inactive")
        is_out = mentions(value, "adult") or mentions(value, "gone")
        heading = layout.headings[column] or tr("Role")
        remark = tr("{heading}: {value}", heading=heading, value=value)[:80]
        if is_out or (headed in ("active", "inactive") and not is_in):
            return entry.left_out(remark)
        if not is_in and 2 * uses[value] < uses.total():
            others_are_pupils = mentions(uses.most_common(1)[0][0], "pupil")
            entry = entry.in_doubt(remark, taken=not (value and others_are_pupils))
    return entry


def _by_neighbours(layout: Layout, columns: Columns, entries: list[ListEntry]) -> list[ListEntry]:
    numbers = [entry.row.number for entry in entries]
    gaps = [n for n in range(1, len(entries)) if numbers[n] > numbers[n - 1] + 1]
    is_headed = bool(layout.headings.cells)
    apart = gaps[0] if len(gaps) == 1 and 2 * gaps[0] < min(len(entries), 9) else 0
    traits = {
        n: _traits(layout, columns, each) for n, each in enumerate(entries) if not each.remark
    }
    seen = Counter(trait for each in traits.values() for trait in each)
    for n, own in traits.items():
        rare = {
            trait for trait in own if len(traits) > 2 and seen[trait] - 1 < 0.3 * (len(traits) - 1)
        }
        rare |= own & {"group", "aside", "symbol"}
        # A row with more in it than a name is surely somebody's.
        rare &= rare if "bare" in own else {"symbol", "aside"}
        rare |= {"apart"} if n < apart and not is_headed and "unnumbered" in own else set()
        if remarks := [remark for trait, (_, remark) in _TRAITS.items() if trait in rare]:
            is_top = not is_headed and not any(each.taken for each in entries[: min(n, 9)])
            leads = is_top or n in gaps[:50] or ("group" in rare and not entries[0].taken)
            with_titles = "apart" in rare and not all(each.taken for each in entries[:apart])
            points = sum(_TRAITS[trait][0] for trait in rare) + leads
            entries[n] = entries[n].in_doubt(str(remarks[0]), taken=points < 2 and not with_titles)
    return entries


def _traits(layout: Layout, columns: Columns, entry: ListEntry) -> set[str]:
    row, name, words = entry.row, entry.pupil.name, entry.pupil.name.split()
    written = " ".join(row[n] for n in columns).strip()
    has = {
        "unnumbered": not MARKER.match(written),
        "group": len(columns) == 1 and mentions(name, "group"),
        "bare": len(row.filled) == sum(bool(row[n]) for each in layout.lists for n in each),
        "symbol": _SYMBOL.search(name),
        "prose": any(word.islower() and not means(word, "particle") for word in words),
        "one word": len(words) == 1,
        "capitals": name.isupper() and not (_SYMBOL.search(name) or COMMA.search(written)),
        "no comma": not COMMA.search(written),
        "aside": any(len(aside) > 5 and "@" not in aside for aside in ASIDE.findall(written)),
        "words": len(words) > 1 and len(words[-1]) > 2,
    }
    return {trait for trait in has if has[trait]}
