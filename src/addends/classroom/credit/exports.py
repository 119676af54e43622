"""Credit as CSV, XLSX and Canvas's gradebook layout. A name is text in all of them."""

import csv
import io
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any, Final, Protocol

from addends.classroom.credit.points import Earned, as_points

Table = list[list[str | int | Decimal]]

_FORMULA_STARTS: Final = tuple("=+-@\t\r＝＋－＠")


class Named(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def given(self) -> str: ...
    @property
    def family(self) -> str: ...
    @property
    def ids(self) -> Mapping[str, str]: ...


def credit_table(title: str, rows: Sequence[tuple[Named, Earned]]) -> Table:
    counts = ("Games finished", "Puzzles finished", "Right sums", "New partners")
    table: Table = [
        ["Name", "First name", "Last name", "ID", *counts, "Earned", "Adjustments", title]
    ]
    for pupil, earned in rows:
        school_id = pupil.ids.get("sis_id") or pupil.ids.get("id", "")
        who = (pupil.name, pupil.given, pupil.family, school_id)
        done = (earned.games, earned.puzzles, earned.sums, earned.partners)
        points = map(as_points, (earned.by_play, earned.adjusted, earned.total))
        table.append([*who, *done, *points])
    return table


def canvas_table(title: str, rows: Sequence[tuple[Named, Earned]]) -> Table:
    table: Table = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", title],
        # Out of nought, the points add to a grade and cost nothing to a pupil who has none.
        ["    Points Possible", "", "", "", "", 0],
    ]
    for pupil, earned in rows:
        table.append([*_canvas_identity(pupil), as_points(earned.total)])
    return table


def _canvas_identity(pupil: Named) -> list[str]:
    name = f"{pupil.family}, {pupil.given}" if pupil.family else pupil.name
    canvas_id, sis_id, login, section = (
        pupil.ids.get(kind, "") for kind in ("id", "sis_id", "login", "section")
    )
    if not (section or sis_id or login):
        # Not Canvas's list, so this is the school's number. As Canvas's it could be another child.
        canvas_id, sis_id = "", canvas_id
    return [name, canvas_id, sis_id, login, section]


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
