"""Text to rows: finding the separator, and coping with quotes that people typed."""

import csv
import io
import re
from collections.abc import Sequence
from string import ascii_uppercase
from typing import Final

from addends.classroom.rosters.headings import find_headings
from addends.classroom.rosters.names import clean_name, is_title
from addends.classroom.rosters.preview import MAX_COLUMNS, MAX_ROWS, RosterError, Row

_SEPARATORS: Final = ("\t", ";", ",", "|")
_LINE_END: Final = re.compile("\r*\n|[\r\v\f\x85\u2028\u2029]")
_HAS_CONTENT: Final = re.compile(r'[^\s,;|"]')
_SAMPLE_LINES: Final = 60
_LONGEST_LINE: Final = 50_000
_LONGEST_CELL: Final = 4_000
_WRAPPED: Final = re.compile(r"""=?"([^"]*)"|'(.*)'|“([^“”]*)”""")

Line = tuple[int, str]


def split_rows(text: str) -> list[Row]:
    """A comma splits cells only under headings. Elsewhere it may be part of `Marsh, Zoë`."""
    lines = _lines(text)
    if lines and re.fullmatch(r'"?sep=."?[,;\s]*', lines[0][1], re.IGNORECASE):
        lines = lines[1:]
    rows = _table(lines)
    if rows and all(sum(map(bool, row.cells)) == 1 for row in rows):
        return split_column(rows)
    return rows


def split_column(rows: Sequence[Row]) -> list[Row]:
    """Rows of one cell each may be a whole CSV file that a spreadsheet failed to split."""
    cells = [(row.number, "".join(row.cells)) for row in rows]
    if separator := _separator_by_headings(cells):
        return _parse(cells, separator)
    markers = [text.partition(". ")[0] for _, text in cells]
    lettered = markers[:3] == ["I", "II", "III"] or (
        len(cells) > 2 and markers[:26] == list(ascii_uppercase[: len(cells)])
    )
    # Only in alphabetical order is "A. " a list marker and not an initial.
    return [Row(n, (text.split(". ", 1)[-1] if lettered else text,)) for n, text in cells]


def _lines(text: str) -> list[Line]:
    lines = []
    for number, line in enumerate(_LINE_END.split(re.sub("\r{3,}", "\r", text)), 1):
        if len(line) > _LONGEST_LINE:
            raise RosterError(f"line {number} is too long for a class list")
        if _HAS_CONTENT.search(line) or line.count('"') % 2:
            lines.append((number, line.lstrip("\ufeff")))
            if len(lines) > MAX_ROWS:
                raise RosterError(f"the list has over {MAX_ROWS:,} rows; import one class")
    return lines


def _table(lines: list[Line]) -> list[Row]:
    if separator := _separator_by_headings(lines) or _separator_by_count(lines):
        return _parse(lines, separator)
    aligned = [(number, re.sub(" {2,}", "\t", line.strip())) for number, line in lines]
    if _separator_by_headings(aligned):
        return _parse(aligned, "\t")
    rows = (Row(number, (_cell(line.strip(" \t,;")),)) for number, line in lines)
    return [row for row in rows if any(row.cells)]


def _separator_by_headings(lines: Sequence[Line]) -> str | None:
    strengths = {}
    for separator in _SEPARATORS:
        headings = find_headings(_parse(lines[:_SAMPLE_LINES], separator))
        if headings and len(headings.kinds) > 1:
            strengths[separator] = headings.strength
    return max(strengths, key=strengths.__getitem__, default=None)


def _separator_by_count(lines: Sequence[Line]) -> str | None:
    sample = [line.strip(" \t,;") for _, line in lines[:_SAMPLE_LINES] if not is_title(line)]
    sample = sample or [line for _, line in lines[:_SAMPLE_LINES]]
    for separator in _SEPARATORS:
        # People type a space after a comma, and programs do not.
        pattern = r',(?! )|",' if separator == "," else re.escape(separator)
        if 2 * sum(bool(re.search(pattern, line)) for line in sample) > len(sample):
            return separator
    return None


def _parse(lines: Sequence[Line], separator: str) -> list[Row]:
    text = "\n".join(line for _, line in lines)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    records = []
    try:
        start = 0
        for cells in reader:
            records.append((lines[start][0], cells))
            start = reader.line_num
    except csv.Error:
        # A quote left open must not swallow the pupils after it.
        records = [
            (number, next(csv.reader([line], delimiter=separator, skipinitialspace=True), []))
            for number, line in lines
        ]
    rows = (Row(number, tuple(map(_cell, cells[:MAX_COLUMNS]))) for number, cells in records)
    return [row for row in rows if any(row.cells)]


def _cell(text: str) -> str:
    if not text:
        return text
    text = clean_name(text[:_LONGEST_CELL])
    if text[:1] in "=\"'“" and len(text) < 200 and (wrapped := _WRAPPED.fullmatch(text)):
        return wrapped[wrapped.lastindex or 0].strip()
    return text.strip('"') if text.count('"') == 1 else text
