"""A workbook's sheets as text, read in a process of their own.

A tiny file can claim a vast sheet, and calamine ends its process when memory runs out.
"""

import io
import multiprocessing
import os
import sys
import zipfile
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from typing import Final

from addends.classroom.rosters.roster import MAX_BYTES, RosterError
from addends.language import tr

_MOST_UNPACKED: Final = 20_000_000
_MOST_SHEETS: Final = 60
_MOST_CELLS: Final = 1_500_000
_MOST_MEMORY: Final = 200_000_000
_MOST_SECONDS: Final = 5


def read_sheets(data: bytes) -> dict[str, list[list[str]]]:
    """The visible sheets, by title."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _confine) as process:
        try:
            return process.submit(_sheets, data).result()
        except (BrokenExecutor, MemoryError):
            problem = tr("The workbook is too large. Copy the names into a new one, or paste them.")
        except ValueError:
            problem = tr(
                "This is not a workbook, or it is damaged or has a password. "
                "Save the list as XLSX or CSV, or paste the names."
            )
    raise RosterError(problem)


def _confine() -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    if sys.platform != "win32":
        from resource import RLIMIT_CORE, RLIMIT_CPU, RLIMIT_DATA, setrlimit

        limits = {RLIMIT_CORE: 0, RLIMIT_CPU: _MOST_SECONDS, RLIMIT_DATA: _MOST_MEMORY}
        for kind, most in limits.items():
            with suppress(ValueError):  # The limit is lower already.
                setrlimit(kind, (most, most))


def _sheets(data: bytes) -> dict[str, list[list[str]]]:
    from python_calamine import SheetVisibleEnum, load_workbook

    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist() if data.startswith(b"PK") else []
        _within(sum(part.file_size for part in parts), _MOST_UNPACKED)
        book = load_workbook(io.BytesIO(data))
        _within(len(book.sheet_names), _MOST_SHEETS)
        shown = [each for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
        sheets = [book.get_sheet_by_name(each.name) for each in shown]
        _within(sum((s.total_height + 1) * (s.total_width + 1) for s in sheets), _MOST_CELLS)
        texts = {s.name: [list(map(_text, row)) for row in s.to_python(False)] for s in sheets}
        _within(sum(len("".join(row)) for rows in texts.values() for row in rows), 2 * MAX_BYTES)
    except BaseException as error:  # A panic in Rust is no Exception.
        is_large = isinstance(error, MemoryError) or "limit" in str(error)
        raise (MemoryError if is_large else ValueError) from None
    return texts


def _within(size: int, most: int) -> None:
    if size > most:
        raise MemoryError


def _text(value: object) -> str:
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)
