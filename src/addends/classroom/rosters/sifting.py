"""Why a row may not be a pupil: what its columns say, or how it differs from its neighbours."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from addends.classroom.rosters.layout import Layout
from addends.classroom.rosters.names import COMMA, MARKER, could_be_name
from addends.classroom.rosters.roster import MAX_NAME, ListedPupil, Row
from addends.classroom.rosters.vocabulary import means, mentions
from addends.language import Phrase, tr

_NOTE: Final = re.compile(r"[:;|]|^(?:#|//|```)")
_ASIDE: Final = re.compile(r"\(.*\)|\s[-–]\s.*|^\S+\s[-–]\s")
_SYMBOL: Final = re.compile(r"[\d!-&(-+/<-@\[-_{-³¶¸-¿]")
_TRAITS: Final = {
    "ungraded": (2, Phrase("Has no grade, so may be a teacher or guardian")),
    "unnumbered": (2, Phrase("Not numbered, unlike the others")),
    "group": (1, Phrase("Looks like the name of a class or group")),
    "bare": (1, Phrase("The rest of its row is empty")),
    "symbol": (1, Phrase("Has a digit or sign in it")),
    "prose": (1, Phrase("Looks like a note")),
    "one word": (1, Phrase("One word, unlike the others")),
    "capitals": (1, Phrase("In capitals, unlike the others")),
    "no comma": (1, Phrase("Has no comma, unlike the others")),
    "apart": (0, Phrase("Set apart from the list")),
    "words": (0, Phrase("Several words, unlike the others")),
}
"""What counts against a row if few others share it. Two points leave it out."""


class Remark(NamedTuple):
    text: str = ""
    taken: bool = True
    doubtful: bool = False


def sift(
    layout: Layout, columns: Mapping[int, str], rows: Sequence[Row]
) -> list[tuple[Row, ListedPupil, Remark]]:
    """The rows of one list, each with its pupil and any doubt about them."""
    if layout.columns("second"):
        rows = [row for row in rows if any(row[column] for column in columns)]
    pupils = [layout.pupil(row, columns) for row in rows]
    # Only in alphabetical order is "A." a list marker and not an initial.
    is_lettered = [pupil.given[:2] for pupil in pupils[:3]] in (
        ["A.", "B.", "C."],
        ["I.", "II", "II"],
    )
    # Among children with no title, "Miss Vale" is an adult. If most have one, it is only clutter.
    if is_lettered or 2 * sum(map(_has_title, pupils)) > max(len(pupils), 2):
        pupils = [_without_first_word(p) if is_lettered or _has_title(p) else p for p in pupils]
    usual = {n: Counter(row[n] for row in rows) for n in layout.columns("role", "status")}
    remarks = [
        _no_person(layout, row, pupil) or _not_enrolled(layout, row, usual) or Remark()
        for row, pupil in zip(rows, pupils, strict=True)
    ]
    left = [place for place, remark in enumerate(remarks) if not remark.text]
    traits = {place: _traits(layout, columns, rows[place], pupils[place]) for place in left}
    seen = Counter(trait for each in traits.values() for trait in each)
    gaps = [n for n in range(1, len(rows)) if rows[n].number > rows[n - 1].number + 1]
    is_headed = bool(layout.headings.cells)
    preamble = (
        gaps[0] if len(gaps) == 1 and 2 * gaps[0] < min(len(rows), 9) and not is_headed else 0
    )
    for place in left:
        rare = {trait for trait in traits[place] if seen[trait] - 1 < 0.3 * (len(left) - 1)}
        rare = (rare if len(left) > 2 else set()) | (traits[place] & {"ungraded", "group"})
        if place < preamble and "unnumbered" in traits[place]:
            rare.add("apart")
        if texts := [text for trait, (_, text) in _TRAITS.items() if trait in rare]:
            on_top = not is_headed and not any(each.taken for each in remarks[: min(place, 9)])
            leads = on_top or ("group" in rare and not remarks[0].taken) or place in gaps[:50]
            with_title = "apart" in rare and not all(each.taken for each in remarks[:preamble])
            points = sum(_TRAITS[trait][0] for trait in rare) + leads + 2 * with_title
            is_all = "ungraded" in rare and seen["ungraded"] == len(left)
            remarks[place] = Remark(str(texts[0]), points < 2 or is_all, doubtful=True)
    return list(zip(rows, pupils, remarks, strict=True))


def _without_first_word(pupil: ListedPupil) -> ListedPupil:
    given = pupil.given.partition(" ")[2]
    return replace(pupil, given=given or pupil.family, family=given and pupil.family)


def _has_title(pupil: ListedPupil) -> bool:
    return " " in pupil.name and means(pupil.name.split()[0], "title")


def _no_person(layout: Layout, row: Row, pupil: ListedPupil) -> Remark | None:
    name = pupil.name
    letters = re.sub(r"\d", "", name)
    if not name:
        return Remark(tr("No name"), False)
    if len(name) > MAX_NAME:
        return Remark(tr("Too long for a name"), False)
    if "\ufffd" in name:
        return Remark(tr("A letter was lost when the file was saved"), False)
    if row.filled == layout.headings.filled:
        return Remark(tr("The headings again"), False)
    if means(letters, "label") or (len(row.cells) > 1 and means(letters, "gradebook")):
        return Remark(tr("A label or total"), False)
    if (
        not could_be_name(name)
        or _NOTE.search(name)
        or (letters != name and mentions(letters, "group"))
    ):
        return Remark(tr("A title, note or code"), False)
    if "canvas" in pupil.ids and "sis_id" not in pupil.ids and means(name, "test_student"):
        return Remark(tr("Canvas’s test student"), False)
    if _has_title(pupil) or mentions(" ".join(_ASIDE.findall(name)), "adult"):
        return Remark(tr("Looks like an adult"), False, doubtful=True)
    if means(" ".join(_ASIDE.findall(name)), "gone"):
        return Remark(tr("Seems to have left"), False, doubtful=True)
    return None


def _not_enrolled(layout: Layout, row: Row, usual: Mapping[int, Counter[str]]) -> Remark | None:
    doubt = None
    for column, values in usual.items():
        value, said = row[column], layout.said.get(column)
        heading = layout.headings[column]
        text = tr("{heading}: {value}", heading=heading, value=value) if heading else value
        if layout.kinds[column] == "role":
            is_out, is_in = mentions(value, "adult"), mentions(value, "pupil")
        elif said == "inactive":
            is_in = not value or means(value, "no") or means(value, "enrolled")
            is_out = not is_in
        else:
            is_out = mentions(value, "gone") or (said == "active" and means(value, "no"))
            is_in = not value or said == "active" or means(value, "enrolled")
        if is_out:
            return Remark(text[:80], False)
        if not is_in and 2 * values[value] < values.total():
            doubt = Remark(text[:80], layout.kinds[column] != "role" or not value, doubtful=True)
    return doubt


def _traits(layout: Layout, columns: Mapping[int, str], row: Row, pupil: ListedPupil) -> set[str]:
    written = " ".join(row[column] for column in columns).strip()
    words = pupil.name.split()
    is_bare = len(row.filled) == sum(bool(row[n]) for each in layout.lists for n in each)
    has = {
        "ungraded": layout.grades is not None and not row[layout.grades],
        "unnumbered": not MARKER.match(row.filled[0] if is_bare else written),
        "group": is_bare and len(columns) == 1 and mentions(pupil.name, "group"),
        "bare": is_bare,
        "symbol": _SYMBOL.search(pupil.name),
        "prose": is_bare and any(w.islower() and not means(w, "particle") for w in words),
        "one word": is_bare and len(words) == 1,
        "capitals": is_bare and pupil.name.isupper() and not _SYMBOL.search(pupil.name),
        "no comma": is_bare and not COMMA.search(written),
        "words": is_bare and len(words) > 1,
    }
    return {trait for trait in has if has[trait]}
