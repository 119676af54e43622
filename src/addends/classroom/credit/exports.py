"""Credit as CSV, XLSX and Canvas's gradebook layout. A name is text in all of them."""

import csv
import io
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from typing import Any, Final

from addends.classroom.credit.points import Earned, as_points
from addends.store.school.pupils import Pupil

Table = list[list[str | int | Decimal]]

_CANVAS_IDS: Final = ("canvas", "sis_id", "login", "section")
_FORMULA_STARTS: Final = tuple("=+-@\t\r＝＋－＠")


def credit_table(title: str, rows: Sequence[tuple[Pupil, Earned]]) -> Table:
    counts = ("Games finished", "Puzzles finished", "Right sums", "New partners")
    table: Table = [
        ["Name", "First name", "Last name", "ID", *counts, "Earned", "Adjustments", title]
    ]
    for pupil, earned in rows:
        number = _school_number(pupil) or pupil.ids.get("canvas", "")
        who = (pupil.name, pupil.given, pupil.family, number)
        done = (earned.games, earned.puzzles, earned.sums, earned.partners)
        points = map(as_points, (earned.by_play, earned.adjusted, earned.total))
        table.append([*who, *done, *points])
    # Last, so that no column moves under a teacher's formulas.
    if any(earned.homework for _, earned in rows):
        done_column: list[str | int] = ["Homework done", *(earned.homework for _, earned in rows)]
        return [[*row, cell] for row, cell in zip(table, done_column, strict=True)]
    return table


def canvas_table(title: str, rows: Sequence[tuple[Pupil, Earned]]) -> Table:
    table: Table = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", title],
        # Out of nought, the points add to a grade and cost nothing to a pupil who has none.
        ["    Points Possible", "", "", "", "", 0],
    ]
    names = Counter(pupil.plain_name.casefold() for pupil, _ in rows)
    numbers = Counter(_school_number(pupil) for pupil, _ in rows)
    for pupil, earned in rows:
        canvas_id, sis_id, login, section = (pupil.ids.get(kind, "") for kind in _CANVAS_IDS)
        # A school's own number is a guess at Canvas's SIS ID, and a wrong one is another child's.
        if not (canvas_id or sis_id) and numbers[_school_number(pupil)] == 1:
            sis_id = _school_number(pupil)
        name = f"{pupil.family}, {pupil.given}" if pupil.family else pupil.given
        # Canvas matches by name what it cannot by ID, so the mark goes only where that must fail.
        if not canvas_id and pupil.mark > 1 and names[pupil.plain_name.casefold()] > 1:
            name += f" {pupil.mark}"
        table.append([name, canvas_id, sis_id, login, section, as_points(earned.total)])
    return table


def _school_number(pupil: Pupil) -> str:
    others = (number for source, number in pupil.ids.items() if source not in _CANVAS_IDS)
    return pupil.ids.get("sis_id") or next(others, "")


def as_csv(table: Table) -> bytes:
    """With a byte-order mark, or Excel would garble accents."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_not_a_formula, row) for row in table)
    return text.getvalue().encode("utf-8-sig")


def _not_a_formula(value: str | int | Decimal) -> str | int | Decimal:
    if not isinstance(value, str):
        return value
    # Excel in much of the world splits at semicolons, which would start a cell in mid-name.
    parts = value.split(";")
    return ";".join(f"'{p}" if p.lstrip(' "').startswith(_FORMULA_STARTS) else p for p in parts)


def as_xlsx(table: Table) -> bytes:
    from openpyxl import Workbook  # Slow to import, and seldom needed.
    from openpyxl.styles import Font

    book: Any = Workbook()
    sheet = book.active
    sheet.title = "Extra credit"
    sheet.freeze_panes = "B2"
    for row in table:
        sheet.append(row)
    for column, values in zip(sheet.columns, zip(*table, strict=True), strict=True):
        column[0].font = Font(bold=True)
        width = max(len(str(value)) for value in values)
        sheet.column_dimensions[column[0].column_letter].width = min(width, 40) + 3
        for cell, value in zip(column, values, strict=True):
            if isinstance(value, str):
                cell.data_type, cell.number_format = "s", "@"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
