"""Rows to pupils. Every row with anything in it becomes a pupil, or is skipped with a reason."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from addends.classroom.rosters.headings import Headings, find_headings, squeezed
from addends.classroom.rosters.layout import Layout, find_layout
from addends.classroom.rosters.names import (
    COMMA,
    SUFFIX,
    could_be_name,
    has_marker,
    is_adult,
    is_title,
    names_a_group,
    stands_out,
    without_clutter,
)
from addends.classroom.rosters.preview import (
    MAX_NAME,
    MAX_PUPILS,
    Interview,
    ListedPupil,
    Roster,
    RosterError,
    Row,
    Skipped,
)

_ADULTS: Final = re.compile(
    "teacher|admin|aide|staff|parent|guardian|relative|proctor|observer|instructor|assistant|^ta$"
    "|designer|principal|counsel|profesor|maestr|docente|tutor|padre|madre"
)
_GONE: Final = re.compile(
    "tobedeleted|deleted|inactiv[eoa]|withdrawn|dropped|left|transferred|baja|retirad[oa]"
    "|trasladad[oa]|anulad[oa]"
)
_GRADEBOOK_ROW: Final = re.compile(
    "points?(possible)?|puntos(posibles)?|(due)?date|fecha|max(imum)?(points|score)?|totale?s?"
    "|(class)?average|promedio|mean|count"
)
_TEST_STUDENT: Final = frozenset({"teststudent", "estudiantedeprueba", "depruebaestudiante"})
_MOST_CLASSES: Final = 100
_LONGEST_ID: Final = 100


def read_rows(rows: Sequence[Row], interview: Interview) -> Roster:
    headings = find_headings(rows) or _unknown_headings(rows)
    skipped = []
    if headings:
        place = rows.index(headings.row)
        skipped = [row.skipped("above the headings") for row in rows[:place]]
        rows = rows[place + 1 :]
        if not rows:
            raise RosterError("the list has headings but no pupils under them")
    else:
        place = _list_start(rows)
        place += _starts_with_title(rows[place:], interview)
        skipped = [row.skipped("a title above the list") for row in rows[:place]]
        rows = _side_by_side(_run_on_names(rows[place:], interview), interview)
    layout = find_layout(headings, rows, interview)
    wanted = _choose_class(headings, rows, interview)
    pupils: list[ListedPupil] = []
    first_rows: dict[tuple[str, str], int] = {}
    for row in rows:
        pupil = _pupil(row, layout, headings)
        reason = _fault(row, pupil, layout, headings) or _exclusion(row, pupil, headings, wanted)
        if not reason and (
            key := pupil.ids.get("id") or pupil.ids.get("canvas") or pupil.ids.get("sis_id")
        ):
            first = first_rows.setdefault((key, pupil.name), row.number)
            reason = f"the same pupil and ID as row {first}" if first != row.number else None
        if not reason:
            pupils.append(pupil)
        elif could_be_name(pupil.name):
            skipped.append(Skipped(row.number, pupil.name[:MAX_NAME], reason))
        else:
            skipped.append(row.skipped(reason))
    if not pupils:
        why = f" (row {skipped[-1].row}: {skipped[-1].reason})" if skipped else ""
        raise RosterError(f"the list has no pupils' names{why}; give one name a line")
    if len(pupils) > MAX_PUPILS:
        raise RosterError(f"the list has {len(pupils):,} names; a class has {MAX_PUPILS} at most")
    return Roster(_without_shared_ids(pupils), tuple(skipped))


def _unknown_headings(rows: Sequence[Row]) -> Headings | None:
    """Headings in any language give themselves away as words above a column of numbers."""
    if len(rows) < 3 or len(rows[0].cells) < 2 or re.search(r"\d", "".join(rows[0].cells)):
        return None
    for column, heading in enumerate(rows[0].cells):
        if heading and all(row.cell(column).isdigit() for row in rows[1:]):
            return Headings(rows[0], (None,) * len(rows[0].cells))
    return None


def _list_start(rows: Sequence[Row]) -> int:
    """How many rows at the top are unlike a list that is numbered, or set apart below them."""
    if len(rows) < 3:
        return 0
    if is_adult(rows[0].cell(0)) and not any(is_adult(row.cell(0)) for row in rows[1:]):
        return 1 + _list_start(rows[1:])
    marked = [has_marker(row.cell(0)) for row in rows]
    split = [sum(map(bool, row.cells)) > 1 or bool(COMMA.search(row.cell(0))) for row in rows]
    for place in range(1, min(4, len(rows) // 2 + 1)):
        after_gap = rows[place].number > rows[place - 1].number + 1
        for shaped in (marked, split) if after_gap else (marked,):
            if all(shaped[place:]) and not shaped[0] and not shaped[place - 1]:
                return place
    return 0


def _starts_with_title(rows: Sequence[Row], interview: Interview) -> bool:
    """`Red Foxes` could be a child, so a first line that is unlike the rest gets a question."""
    first = rows[0].cell(0)
    if len(rows) < 4 or is_title(first) or has_marker(first) or not could_be_name(first):
        return False
    lines = [", ".join(filter(None, row.cells)) for row in rows]
    set_apart = rows[1].number > rows[0].number + 1 and rows[2].number == rows[1].number + 1
    if names_a_group(lines[0]) and not any(map(names_a_group, lines[1:])):
        choices = {"title": "A title", "pupil": "A pupil"}
    elif set_apart or stands_out(lines[0], lines[1:]):
        choices = {"pupil": "A pupil", "title": "A title"}
    else:
        return False
    return interview.ask("first", f"What is the first line, “{lines[0][:60]}”?", choices) == "title"


def _run_on_names(rows: Sequence[Row], interview: Interview) -> Sequence[Row]:
    """Spreads `Ana, Ben, Cy` over rows of their own."""
    listed = [row for row in rows if not is_title(row.cell(0))]
    if len(listed) == 1 and len(listed[0].cells) > 1:
        pieces = {listed[0]: [cell for cell in listed[0].cells if cell]}
        if not all(could_be_name(cell[:MAX_NAME]) for cell in pieces[listed[0]]):
            return rows
    elif all(len(row.cells) == 1 for row in listed):
        pieces = {row: _between_commas(row.cell(0)) for row in listed}
    else:
        return rows
    longest = max(pieces.values(), key=len, default=[])
    all_whole = all(" " in name for names in pieces.values() for name in names)
    if len(longest) < 2 or (len(longest) == 2 and len(listed) > 1 and not all_whole):
        return rows
    choices = {"pupils": "Several pupils", "name": "One pupil"}
    if len(longest) == 2 and (len(listed) > 1 or not all_whole):
        choices = dict(reversed(choices.items()))
    if interview.ask("commas", f"What is “{', '.join(longest)[:60]}”?", choices) == "name":
        return rows
    spread = [
        Row(row.number, (re.sub("^(?:and|y|&) ", "", name),))
        for row in rows
        for name in pieces.get(row, row.cells[:1])
    ]
    if len(spread) > MAX_PUPILS:
        raise RosterError(f"the list has {len(spread):,} names; a class has {MAX_PUPILS} at most")
    return spread


def _side_by_side(rows: Sequence[Row], interview: Interview) -> Sequence[Row]:
    """A list printed in columns, which only the teacher can tell from pupils beside parents."""
    names = [[cell for cell in row.cells if could_be_name(cell[:MAX_NAME])] for row in rows]
    whole = all(" " in without_clutter(name[:MAX_NAME]) for row in names for name in row)
    if not whole or len(names[0]) < 2 or len({row[-1] for row in names if row}) < len(rows):
        return rows
    choices = {"one": "One pupil", "several": "Several pupils"}
    if interview.ask("columns", f"Who is in “{', '.join(names[0])[:60]}”?", choices) == "one":
        return rows
    return [
        Row(row.number, (name,)) for row, each in zip(rows, names, strict=True) for name in each
    ]


def _between_commas(text: str) -> list[str]:
    names: list[str] = []
    for piece in filter(None, map(str.strip, COMMA.split(without_clutter(text)))):
        if names and SUFFIX.fullmatch(piece):
            names[-1] += f" {piece}"
        elif could_be_name(piece[:MAX_NAME]):
            names.append(piece)
    return names


def _choose_class(headings: Headings | None, rows: Sequence[Row], interview: Interview) -> str:
    """The one class to take from a list of several, or "" for all."""
    column = headings.column("section", "class") if headings else None
    sizes = Counter(row.cell(column) for row in rows if row.cell(column))
    if not 1 < len(sizes) <= _MOST_CLASSES:
        return ""
    choices = {name: f"{name[:60]} ({size})" for name, size in sizes.items()}
    if len(rows) <= MAX_PUPILS:
        choices = {"": "All of them"} | choices
    return interview.ask("class", "The list has several classes. Which is this one?", choices)


def _pupil(row: Row, layout: Layout, headings: Headings | None) -> ListedPupil:
    given, family = layout.name(row)
    if not given:
        given, family = family, ""
    ids = {}
    for kind in ("id", "sis_id", "login", "section"):
        value = row.cell(headings.column(kind)) if headings else ""
        # A login is often an e-mail address, which is never kept.
        if value and "@" not in value and len(value) <= _LONGEST_ID:
            ids[kind] = value
    if (
        "id" in ids
        and headings
        and [squeezed(c) for c in headings.row.cells[:2]] == ["student", "id"]
        and headings.columns("section")
    ):
        ids["canvas"] = ids.pop("id")
    return ListedPupil(f"{given} {family}".strip(), given, family, row.number, ids)


def _fault(row: Row, pupil: ListedPupil, layout: Layout, headings: Headings | None) -> str | None:
    """Why the row is not a person."""
    if headings and row.cells == headings.row.cells:
        return "the headings again"
    if not pupil.name:
        return "no name"
    if len(pupil.name) > MAX_NAME:
        return f"longer than {MAX_NAME} characters"
    if "\ufffd" in pupil.name:
        return "a letter was lost when the file was saved; type this name in"
    if not could_be_name(pupil.name):
        return "a number, code or address, not a name"
    written = row.cell(layout.column) or pupil.name
    is_count = re.fullmatch(r"\d+\S? \w+", written) and is_title(
        written
    )  # The 28 of "28 pupils" is no list marker.
    if "id" not in pupil.ids and (is_count or is_title(without_clutter(written[:200]))):
        return "a title or note"
    # Date and Mean are surnames too, but then there is a given name or an ID beside them.
    is_label = len(row.cells) > 1 and not (layout.family and pupil.family) and not pupil.ids
    if is_label and _GRADEBOOK_ROW.fullmatch(squeezed(pupil.name)):
        return "a gradebook's row, not a pupil"
    return None


def _exclusion(row: Row, pupil: ListedPupil, headings: Headings | None, wanted: str) -> str | None:
    """Why the person is not in the class."""
    if headings is None:
        return None
    role, status = row.cell(headings.column("role")), row.cell(headings.column("status"))
    if _ADULTS.search(squeezed(role)):
        return f"listed as {role[:30]}"
    if _GONE.fullmatch(squeezed(status)):
        return f"marked {status[:30]}"
    if squeezed(row.cell(headings.column("enabled"))) in ("false", "no", "n", "0", "falso"):
        return "marked as not active"
    from_canvas = headings.columns("id") and headings.columns("section")
    if from_canvas and "sis_id" not in pupil.ids and squeezed(pupil.name) in _TEST_STUDENT:
        return "Canvas's test student"
    if wanted and row.cell(headings.column("section", "class")) != wanted:
        return "in another class"
    return None


def _without_shared_ids(pupils: Sequence[ListedPupil]) -> tuple[ListedPupil, ...]:
    """An ID that two children have would make them one at the next import."""
    uses = Counter(item for pupil in pupils for item in pupil.ids.items())
    return tuple(
        replace(
            pupil,
            ids={k: v for k, v in pupil.ids.items() if k == "section" or uses[k, v] == 1},
        )
        for pupil in pupils
    )
