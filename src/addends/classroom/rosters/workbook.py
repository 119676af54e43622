"""An XLSX workbook to rows. It is measured before it is parsed, since a small zip can be vast."""

import io
import re
import warnings
import zipfile
from typing import Any, Final

from addends.classroom.rosters.names import clean_name
from addends.classroom.rosters.preview import MAX_COLUMNS, MAX_ROWS, RosterError, Row

_MAX_UNPACKED: Final = 20_000_000
_MAX_PARTS: Final = 500
_MAX_SHEETS: Final = 60
_MAX_TAGS: Final = 300_000
_MAX_CELLS: Final = 1_500_000
"""Blank ones too: one stray cell far away makes a whole row or column of them."""
_TOO_LARGE: Final = (
    "the workbook is too large for a class list; copy the names into a new one, or paste them"
)
_SHEET_TAG: Final = re.compile(rb"<(?:\w{1,20}:)?sheet\s")


def read_sheets(data: bytes) -> dict[str, list[Row]]:
    """The visible sheets that have anything in them, by title."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return _sheets(_unpack(data))
    except RosterError:
        raise
    except Exception as error:  # openpyxl has no error type of its own for a damaged file.
        raise RosterError(
            "the workbook is damaged; open it and save it again as XLSX or CSV"
        ) from error


def _unpack(data: bytes) -> io.BytesIO:
    """An uncompressed copy, so that the parser sees only what has been measured."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(copy, "w") as plain:
        parts = archive.infolist()
        if len(parts) > _MAX_PARTS or sum(part.file_size for part in parts) > _MAX_UNPACKED:
            raise RosterError(_TOO_LARGE)
        if not any(re.fullmatch(r"xl/workbook\d*\.xml", part.filename) for part in parts):
            raise RosterError(
                "this is not an XLSX workbook (OpenDocument, Numbers, Word and ZIP files are not "
                "read); save the list as XLSX or CSV, or paste the names"
            )
        tags = sheets = 0
        for part in parts:
            # Other methods unpack without a bound, whatever size the part declares.
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with archive.open(part) as stream:
                content = stream.read(part.file_size)
            plain.writestr(part.filename, content)
            tags += content.count(b"<")
            sheets += len(_SHEET_TAG.findall(content))
        if tags > _MAX_TAGS or sheets > _MAX_SHEETS:
            raise RosterError(_TOO_LARGE)
    return copy


def _sheets(file: io.BytesIO) -> dict[str, list[Row]]:
    from openpyxl import load_workbook  # Slow to import, and most lists are text.

    book: Any = load_workbook(file, read_only=True, data_only=True)
    sheets = {}
    cells_left = _MAX_CELLS
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()  # Some exporters declare a sheet of one cell.
        rows: list[Row] = []
        for number, cells in enumerate(sheet.iter_rows(), 1):
            cells_left -= 1 + len(cells)
            if cells_left < 0 or len(rows) > MAX_ROWS:
                raise RosterError(_TOO_LARGE)
            texts = tuple(_text(cell) for cell in cells[:MAX_COLUMNS])
            if any(texts):
                rows.append(Row(number, texts))
        if rows:
            sheets[clean_name(sheet.title)] = rows
    return sheets


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is int and re.fullmatch("0{2,20}", cell.number_format or ""):
        return str(value).zfill(len(cell.number_format))
    return clean_name(str(value))
