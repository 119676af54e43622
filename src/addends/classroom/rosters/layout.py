"""Where the pupils begin, what each column is, and how a name is put together."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import Final

from addends.classroom.rosters.names import COMMA, capitals, holds_names, split_name, tidied
from addends.classroom.rosters.roster import Decisions, ListedPupil, Row
from addends.classroom.rosters.vocabulary import (
    NAME_HEADINGS,
    find_headings,
    heading_kind,
    means,
    words_of,
)
from addends.language import Phrase, tr

KINDS: Final = {
    "nothing": Phrase("Nothing"),
    "given": Phrase("Given name"),
    "middle": Phrase("Middle part"),
    "family": Phrase("Family name"),
    "whole": Phrase("Whole name"),
    "second": Phrase("Second list of names"),
    "preferred": Phrase("Preferred name"),
    "preferred_family": Phrase("Preferred family name"),
    "id": Phrase("ID"),
    "role": Phrase("Role"),
    "status": Phrase("Enrolled or gone"),
    "class": Phrase("Class"),
}
_PARTS: Final = ("whole", "given", "middle", "family", "preferred", "preferred_family")
_TAKEN_AS: Final = {
    "name": "whole",
    "family_first": "whole",
    "second_family": "family",
    "year": "class",
    "sis_id": "id",
    "login": "id",
    "section": "class",
    "active": "status",
    "inactive": "status",
}
_TAIL: Final = re.compile(r"[-–,(\s]*\s\S*\d.*")
_SAMPLE: Final = 60


@dataclass(frozen=True)
class Layout:
    headings: Row
    kinds: Mapping[int, str]
    """By column."""
    reverse: bool = False
    """Whether whole names are not as they are usually written: `Zoë Marsh` or `Marsh, Zoë`."""
    commas: bool = False
    surnames: int = 1
    has_tails: bool = False
    """Whether a date, class or the like follows most names in their cell."""

    @cached_property
    def said(self) -> dict[int, str]:
        """What each heading says that its column is."""
        return {
            n: kind for n, cell in enumerate(self.headings.cells) if (kind := heading_kind(cell))
        }

    @cached_property
    def grades(self) -> int | None:
        """OneRoster 1.2 lists adults too, with their roles in another file. Pupils have a grade."""
        words = ["".join(words_of(cell)) for cell in self.headings.cells]
        has_no_roles = "sourcedid" in words and not self.columns("role")
        return (
            [*words, "grades"].index("grades") if has_no_roles and "enableduser" in words else None
        )

    @cached_property
    def sources(self) -> dict[int, str]:
        """Whose IDs each column has. A school's own go by their heading."""
        said = self.said
        sources = {n: said[n] for n in self.columns("class") if said.get(n) == "section"}
        for n in self.columns("id"):
            own = " ".join(words_of(self.headings[n]))[:40] or "id"
            is_canvas = (n, own, said.get(0)) == (1, "id", "whole") and {
                "section",
                "login",
                "sis_id",
            } & {*said.values()}
            sources[n] = (
                "canvas" if is_canvas else said[n] if said.get(n) in ("sis_id", "login") else own
            )
        return sources

    def columns(self, *kinds: str) -> list[int]:
        return [column for column, kind in sorted(self.kinds.items()) if kind in kinds]

    @cached_property
    def lists(self) -> list[dict[int, str]]:
        """The columns of each list that stands side by side. Later ones are like the first."""
        first = {column: self.kinds[column] for column in self.columns(*_PARTS)}
        seconds = self.columns("second")
        like = list(first.values()) if first and len(seconds) % len(first) == 0 else ["whole"]
        starts = range(0, len(seconds), len(like))
        return [first, *(dict(zip(seconds[start:], like, strict=False)) for start in starts)]

    def pupil(self, row: Row, columns: Mapping[int, str]) -> ListedPupil:
        cells = [(kind, tidied(row[column])) for column, kind in columns.items()]
        whole, given, middle, family, liked, liked_family = (
            " ".join(cell for kind, cell in cells if kind == part and any(map(str.isalnum, cell)))
            for part in _PARTS
        )
        if whole := _TAIL.sub("", whole) if self.has_tails else whole:
            first, last = split_name(
                whole, family_first=self.reverse and not self.commas, surnames=self.surnames
            )
            if self.reverse and self.commas and COMMA.search(whole):
                first, last = last, first
            given, family = given or first, family or last
        if middle and (middle.islower() or means(middle.split()[0], "particle")):
            family = f"{middle} {family}"
        else:
            given = f"{given} {middle}"
        legal_name = f"{given} {family}" if liked or liked_family else ""
        family = (liked_family or family).strip()
        given = (liked.removesuffix(f" {family}") or given).strip()
        # A login is often an e-mail address, which is never kept.
        ids = {source: row[n] for n, source in self.sources.items() if row[n] and "@" not in row[n]}
        ids = ids if columns is self.lists[0] else {}
        return ListedPupil(given or family, family if given else "", ids, legal_name)

    def example(self, rows: Sequence[Row]) -> str:
        names = (self.pupil(row, each).name for row in rows[:_SAMPLE] for each in self.lists)
        return ", ".join([name for name in names if name][:3])[:100]


def find_layout(rows: Sequence[Row], decisions: Decisions) -> tuple[Layout, Sequence[Row]]:
    """Also returns the rows from where the pupils begin."""
    headings, body = _start(rows, decisions)
    # Titles and notes among the rows of a table say nothing of its columns.
    sample = [row for row in body[:_SAMPLE] if len(row.filled) > 1] or body[:_SAMPLE]
    if 2 * len(sample) < len(body[:_SAMPLE]) or len(headings.filled) > 1:
        sample = body[:_SAMPLE]
    layouts = _likely_layouts(headings, sample)
    examples = {str(n): layout.example(sample) for n, layout in enumerate(layouts, 1)}
    text = tr("Which shows the names, given name first?")
    layout = layouts[int(decisions.decide("names", text, examples, "1", doubtful=True)) - 1]
    labels = {kind: str(label) for kind, label in KINDS.items()}
    kinds = {
        column: decisions.decide(
            f"column.{column + 1}",
            tr("What is column {number}?", number=column + 1),
            labels,
            layout.kinds.get(column, "nothing"),
        )
        for column in range(max(len(row.cells) for row in rows))
        if any(row[column] for row in rows)
    }
    return _order(replace(layout, kinds=kinds), sample, decisions), body


def _start(rows: Sequence[Row], decisions: Decisions) -> tuple[Row, Sequence[Row]]:
    known = find_headings(rows)
    headings = known or next(filter(None, (_unknown_headings(rows[n:]) for n in range(4))), None)
    guess = rows.index(headings) + 1 if headings else 0
    choices = {
        str(row.number): tr(
            "Row {row}: {text}", row=row.number, text=", ".join(row.filled[:3])[:60]
        )
        for row in rows[: guess + 8]
    }
    usual = str(rows[guess].number) if guess < len(rows) else "0"
    doubtful = not known and (bool(headings) or len(rows[0].filled) > 1)
    text = tr("In which row do the pupils begin?")
    start = int(decisions.decide("start", text, choices, usual, doubtful=doubtful))
    body = [row for row in rows if row.number >= start > 0]
    return headings if headings and headings not in body[:_SAMPLE] else Row(0, ()), body


def _unknown_headings(rows: Sequence[Row]) -> Row | None:
    """Headings in any language give themselves away as words above a column of numbers."""
    if len(rows) < 3 or len(rows[0].filled) < 2 or any(map(_is_data, rows[0].cells)):
        return None
    columns = (column for column, cell in enumerate(rows[0].cells) if cell)
    return rows[0] if any(all(_is_data(row[n]) for row in rows[1:9]) for n in columns) else None


def _is_data(cell: str) -> bool:
    return "@" in cell or any(map(str.isdigit, cell))


def _likely_layouts(headings: Row, rows: Sequence[Row]) -> list[Layout]:
    """The likeliest first."""
    said = Layout(headings, {}).said
    width = max((len(row.cells) for row in rows), default=0)
    cells = {n: [row[n] for row in rows if row[n]] for n in range(width)}
    others = {n: _TAKEN_AS.get(kind, kind) for n, kind in said.items()}
    others = {n: kind for n, kind in others.items() if kind in KINDS and kind not in _PARTS}
    # Of a class and a year, the class says more.
    others |= dict.fromkeys(
        sorted((n for n in others if others[n] == "class"), key=lambda n: said[n] == "year")[1:],
        "nothing",
    )
    readings = _by_headings({n: kind for n, kind in said.items() if cells.get(n)}, rows)
    if not readings or (len(readings[0]) == 1 and not _is_whole(cells[min(readings[0])])):
        free = [n for n in cells if said.get(n, "name") in NAME_HEADINGS and holds_names(cells[n])]
        guesses = [each for each in _by_content(free[:4], cells) if each not in readings]
        guesses.sort(
            key=lambda each: any(
                said.get(n, kind) not in (kind, "name") for n, kind in each.items()
            )
        )
        readings += guesses
    lone = {0: "whole"} if width == 1 and not said else {}
    return [Layout(headings, others | kinds) for kinds in readings or [lone]]


def _by_headings(said: Mapping[int, str], rows: Sequence[Row]) -> list[dict[int, str]]:
    def headed(*kinds: str) -> list[int]:
        return [n for kind in kinds for n in said if said[n] == kind]

    def has_within(whole: int, part: int) -> bool:
        alike = sum(set(words_of(row[part])) <= set(words_of(row[whole])) for row in rows)
        return 2 * alike > len(rows)

    given, family = headed("given"), headed("family")
    wholes = headed("whole", "family_first", "name")
    # Beside one part of a name, a plain "Name" is the other, unless it has both.
    if wholes and bool(given + headed("preferred")) != bool(family):
        part = (family or given or headed("preferred"))[0]
        other = [n for n in headed("name", "whole") if not has_within(n, part)][:1]
        given, family = (other, family) if family else (given, other if given else [])
    extras = {n: kind for kind in _PARTS[2:] for n in headed(kind)[:1] if kind != "family"}
    if family and (given or headed("preferred")):
        parts = dict.fromkeys(family[:1] + headed("second_family")[:1], "family")
        readings = [extras | parts | {n: "given"} for n in given] or [extras | parts]
        if len(given) == len(family) > 1:
            seconds = dict.fromkeys(given[1:] + family[1:], "second")
            readings[1:] = [{given[1]: "given", family[1]: "family"}, readings[0] | seconds]
        elif given and given[0] in wholes and all(" " in row[given[0]] for row in rows):
            readings.append({given[0]: "whole"})
        return readings
    wholes = [n for n in wholes if not all(_is_data(tidied(row[n])) for row in rows if row[n])]
    if not wholes and not given:
        return [extras] if headed("preferred") else []
    columns, kind = (wholes, "whole") if wholes else (given, "given")
    readings = [{n: kind} | extras for n in columns]
    if len(columns) > 1:
        is_repeated = len({said[n] for n in columns}) == 1 and not has_within(*columns[:2])
        lists = dict.fromkeys(columns, "second") | {columns[0]: kind}
        readings.insert(len(readings) * (not is_repeated), lists)
    return readings


def _by_content(columns: Sequence[int], cells: Mapping[int, list[str]]) -> list[dict[int, str]]:
    singles = [{n: "whole"} for n in columns]
    if len(columns) < 2:
        return singles
    lists = [dict.fromkeys(columns, "second") | singles[0]]
    pairs = [
        dict(zip(pair, kinds, strict=True))
        for pair in combinations(columns[:3], 2)
        for kinds in (("given", "family"), ("family", "given"))
    ]
    for n in columns[:3] if len(columns) > 2 else ():
        pairs.append(dict.fromkeys(columns[:3], "family") | {n: "given"})
    for n in cells:
        if cells[n] and all(means(cell.split()[0], "particle") for cell in cells[n]):
            pairs = [pair | {n: "middle"} for pair in pairs if n not in pair]
    are_lists = all(_is_whole(cells[n]) or means(cells[n][0], "label") for n in columns)
    if are_lists or (len(cells[columns[0]]) == 1 and len(columns) > 2):
        return lists + singles + pairs
    return singles + pairs + lists if _is_whole(cells[columns[0]]) else pairs + singles + lists


def _is_whole(cells: Sequence[str]) -> bool:
    return 2 * sum(" " in tidied(cell) for cell in cells) > len(cells)


def _order(layout: Layout, rows: Sequence[Row], decisions: Decisions) -> Layout:
    text = tr("Which name comes first?")
    choices = {"given": tr("Given name"), "family": tr("Family name")}
    wholes, given, family = map(layout.columns, ("whole", "given", "family"))
    if not wholes:
        if given and family:
            guess = "given" if given < family else "family"
            if decisions.decide("order", text, choices, guess) != guess:
                swapped = dict.fromkeys(given, "family") | dict.fromkeys(family, "given")
                return replace(layout, kinds={**layout.kinds, **swapped})
        return layout
    heading = layout.headings[wholes[0]]
    names = [name for row in rows if re.search("[ ,]", name := tidied(row[wholes[0]]))]
    commas = 2 * sum(bool(COMMA.search(name)) for name in names) > len(names)
    capitalised = 2 * sum(bool(capitals(name.split())) for name in names) > len(names)
    is_told = heading_kind(heading) == "family_first"
    is_pair = "," in heading and heading_kind(heading) == "whole"
    guess = "family" if (commas and not is_pair) or capitalised or is_told else "given"
    doubtful = bool(names) and not is_told
    order = decisions.decide("order", text, choices, guess, doubtful=doubtful)
    surnames = "2" if "apellidos" in words_of(heading) else "1"
    if not commas and any(name.count(" ") > 1 for name in names):
        text, choices = tr("How many family names has a pupil?"), {"1": "1", "2": "2"}
        surnames = decisions.decide("surnames", text, choices, surnames, doubtful=is_told)
    reverse = (order == "family") != commas
    has_tails = 2 * sum(bool(_TAIL.search(name)) for name in names) > len(rows)
    return Layout(layout.headings, layout.kinds, reverse, commas, int(surnames), has_tails)
