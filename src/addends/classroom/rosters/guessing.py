"""Proposes a layout, from the headings or the look of the columns, for the teacher to change."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import permutations
from typing import Final

from addends.classroom.rosters.layout import KINDS, NAME_PARTS, TAIL, Columns, Layout
from addends.classroom.rosters.names import COMMA, capitals, holds_names, is_whole, most, tidied
from addends.classroom.rosters.roster import Decisions, Row
from addends.classroom.rosters.vocabulary import (
    NAME_HEADINGS,
    find_headings,
    heading_kinds,
    means,
    mentions,
    words_of,
)
from addends.language import tr

_TAKEN_AS: Final = {
    **dict.fromkeys(("id", "sis_id", "login", "sourcedid"), "id"),
    **dict.fromkeys(("status", "active", "inactive"), "status"),
    "role": "role",
}
_SAMPLE: Final = 60


def find_layout(rows: Sequence[Row], decisions: Decisions) -> tuple[Layout, Sequence[Row]]:
    """Also returns the rows from where the pupils begin."""
    headings, body = _start(rows, decisions)
    sample = body[:_SAMPLE]
    layouts = [Layout(headings, kinds) for kinds in _readings(headings, sample)]
    examples = {str(n): _example(layout, sample) for n, layout in enumerate(layouts, 1)}
    text = tr("Which shows the names, given name first?")
    guess = layouts[int(decisions.decide("names", text, examples, "1", doubtful=True)) - 1].kinds
    labels = {kind: str(label) for kind, label in KINDS.items()}
    kinds = {}
    for n in sorted({n for row in rows for n, cell in enumerate(row.cells) if cell}):
        text = tr("What is column {number}?", number=n + 1)
        kinds[n] = decisions.decide(f"column.{n + 1}", text, labels, guess.get(n, "nothing"))
    return _order(Layout(headings, kinds), sample, decisions), body


def _example(layout: Layout, rows: Sequence[Row]) -> str:
    names = (layout.pupil(row, columns).name for row in rows[:9] for columns in layout.lists)
    return ", ".join([name for name in names if name][:3])[:100]


def _start(rows: Sequence[Row], decisions: Decisions) -> tuple[Row, Sequence[Row]]:
    known = find_headings(rows)
    headings = known or next((row for n, row in enumerate(rows[:4]) if _heads(rows[n:])), None)
    guess = rows.index(headings) + 1 if headings else 0
    choices = {
        str(row.number): tr("Row {row}: {text}", row=row.number, text=row.start[:60])
        for row in rows[: guess + 8]
    }
    first = str(rows[guess].number if guess < len(rows) else rows[-1].number + 1)
    text = tr("In which row do the pupils begin?")
    start = int(decisions.decide("start", text, choices, first, doubtful=not known))
    body = [row for row in rows if row.number >= start]
    return headings if headings and headings.number < start else Row(0, ()), body


def _heads(rows: Sequence[Row]) -> bool:
    """Headings in any language give themselves away as words above a column of numbers."""

    def is_data(cell: str) -> bool:
        return "@" in cell or any(map(str.isdigit, cell))

    first, *others = rows[:9]
    columns = (n for n, cell in enumerate(first.cells) if cell)
    is_words = len(others) > 1 and len(first.filled) > 1 and not any(map(is_data, first.cells))
    return is_words and any(all(is_data(row[n]) for row in others) for n in columns)


def _readings(headings: Row, rows: Sequence[Row]) -> list[Columns]:
    """The likeliest first."""
    width = max((len(row.cells) for row in rows), default=0)
    cells = {n: filled for n in range(width) if (filled := [row[n] for row in rows if row[n]])}
    # An unquoted comma in each name leaves the headings over the wrong columns.
    is_shifted = most(len(row.filled) > len(headings.cells) for row in rows)
    headed = {} if is_shifted else heading_kinds(headings)
    others = {n: _TAKEN_AS[kind] for n, kind in headed.items() if kind in _TAKEN_AS}
    classes = [n for kind in ("section", "class", "year") for n in headed if headed[n] == kind]
    others |= dict.fromkeys(classes[:1], "class")
    for n in cells.keys() - others.keys():
        if n not in headed and most(means(c, "pupil") or means(c, "adult") for c in cells[n]):
            others[n] = "role"
    named = {n: kind for n, kind in headed.items() if n in cells}
    readings = [reading] if (reading := _by_headings(named, cells, rows)) else []
    twins = [n for n in named if n not in reading and named[n] in {named[k] for k in reading}]
    if twins:
        lists = {**reading, **dict.fromkeys(twins, "second")}
        readings.insert(0 if len(reading) == 1 else 1, lists)
    is_short = len(reading) < 2 and not any(is_whole(cells[n]) for n in reading)
    is_doubled = any(
        named[n] == "name" and reading[n] == "given" and is_whole(cells[n]) for n in reading
    )
    if twins or is_short or is_doubled:
        free = [n for n in cells if n not in others and named.get(n, "name") in NAME_HEADINGS]
        found = _by_look([n for n in free if holds_names(cells[n]) or width == 1][:4], cells)
        found.sort(key=lambda each: any(named.get(n) == "family" != each[n] for n in each))
        readings += [each for each in found if each not in readings]
    return [{**others, **each} for each in readings or [{}]]


def _by_headings(headed: Columns, cells: Mapping[int, list[str]], rows: Sequence[Row]) -> Columns:
    first = {kind: n for n, kind in reversed(list(headed.items()))}
    parts = {n: kind.removeprefix("second_") for kind, n in first.items()}
    parts = {n: kind for n, kind in sorted(parts.items()) if kind in NAME_PARTS[1:]}
    wholes = [first[kind] for kind in ("whole", "family_first", "name") if kind in first]
    whole = next((n for n in wholes if any(holds_names([cell]) for cell in cells[n])), None)
    if whole is None or {"given", "family"} <= first.keys():
        return parts if first.keys() & {"given", "preferred"} else {}
    # Beside one part of a name, a plain "Name" is the other, unless it has both.
    part = first.get("family", first.get("given"))
    if part is None and not is_whole(cells[whole]):
        part = first.get("preferred")
    if part is None or most({*words_of(row[part])} <= {*words_of(row[whole])} for row in rows):
        return {n: kind for n, kind in parts.items() if n != part} | {whole: "whole"}
    return parts | {whole: "given" if "family" in first else "family"}


def _by_look(columns: Sequence[int], cells: Mapping[int, list[str]]) -> list[Columns]:
    singles: list[Columns] = [{n: "whole"} for n in columns]
    if len(columns) < 2:
        return singles
    middle = {n: "middle" for n in cells if all(mentions(cell, "particle") for cell in cells[n])}
    parts = [n for n in columns if n not in middle][: 4 if len(columns) == 4 else 3]
    pairs: list[Columns] = [{**middle, a: "given", b: "family"} for a, b in permutations(parts, 2)]
    if len(parts) == 3:
        pairs += [{**dict.fromkeys(parts, "family"), n: "given"} for n in parts]
    lists: list[Columns] = [{**dict.fromkeys(columns, "second"), **singles[0]}]
    is_one_line = len(columns) > 2 and len(cells[columns[0]]) == 1
    if is_one_line or all(is_whole(cells[n]) or _is_title(cells[n][0]) for n in columns):
        return lists + singles + pairs
    return singles + pairs + lists if is_whole(cells[columns[0]]) else pairs + singles + lists


def _is_title(cell: str) -> bool:
    return means(cell, "label") or mentions(cell, "group")


def _order(layout: Layout, rows: Sequence[Row], decisions: Decisions) -> Layout:
    text = tr("Which name comes first?")
    choices = {"given": tr("Given name"), "family": tr("Family name")}
    wholes, given, family = map(layout.columns, ("whole", "given", "family"))
    if not wholes:
        guess = "given" if given < family else "family"
        if not (given and family) or decisions.decide("order", text, choices, guess) == guess:
            return layout
        swapped = dict.fromkeys(given, "family") | dict.fromkeys(family, "given")
        return replace(layout, kinds={**layout.kinds, **swapped})
    heading, headed = layout.headings[wholes[0]], layout.headed.get(wholes[0])
    names = [name for row in rows if is_whole([name := tidied(row[wholes[0]])])]
    has_commas = most(map(COMMA.search, names))
    is_told = headed == "family_first"
    looks_so = (has_commas and "," not in heading) or most(capitals(n.split()) for n in names)
    guess = "family" if is_told or looks_so else "given"
    order = decisions.decide("order", text, choices, guess, doubtful=bool(names) and not is_told)
    surnames = "2" if "apellidos" in words_of(heading) else "1"
    if not has_commas and any(name.count(" ") > 1 for name in names):
        text = tr("How many family names has a pupil?")
        surnames = decisions.decide(
            "surnames", text, {"1": "1", "2": "2"}, surnames, doubtful=is_told
        )
    has_tails = len(rows) > 1 and most(TAIL.search(tidied(row[wholes[0]])) for row in rows)
    return Layout(
        layout.headings, layout.kinds, order == "family", has_commas, int(surnames), has_tails
    )
