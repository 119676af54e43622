"""A file or a paste to rows of cells, whatever the file is called."""

import csv
import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Final

from addends.classroom.rosters.names import holds_names, is_whole
from addends.classroom.rosters.roster import MAX_BYTES, MAX_ROWS, Decisions, RosterError, Row
from addends.classroom.rosters.vocabulary import find_headings
from addends.classroom.rosters.workbook import read_sheets
from addends.language import Phrase, tr
from addends.language.typed_names import clean_name

_ALPHABETS: Final = {
    "utf-8": Phrase("Unicode"),
    "cp1252": Phrase("Western European"),
    "mac_roman": Phrase("Western European, Mac"),
    "cp850": Phrase("Western European, DOS"),
    "cp1250": Phrase("Central European"),
    "cp1254": Phrase("Turkish"),
    "cp1257": Phrase("Baltic"),
    "cp1251": Phrase("Cyrillic"),
    "koi8_r": Phrase("Cyrillic, KOI8"),
    "cp1253": Phrase("Greek"),
    "cp1255": Phrase("Hebrew"),
    "cp1256": Phrase("Arabic"),
    "gb18030": Phrase("Chinese, simplified"),
    "cp950": Phrase("Chinese, traditional"),
    "cp932": Phrase("Japanese"),
    "cp949": Phrase("Korean"),
    "cp874": Phrase("Thai"),
}
_ONLY_IF_CHOSEN: Final = {"cp850", "cp1250", "cp1257", "koi8_r", "cp874"}
"""With so few accents to go by, chardet takes half of all Western lists for one of these."""
_DETECTED: Final = {*_ALPHABETS, "ascii", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"}
_SEPARATORS: Final = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|", "none": "\0"}
_ANY_SEPARATOR: Final = re.compile("[,;\t|]")
_WRAPPED: Final = re.compile(r"""^(?:="(.*)"|'(.*)')$""")
_DOCUMENT: Final = re.compile(r'\s*(?:%PDF|\{\\rtf|<[?!a-z]|\{\s*"|\[\s*[{"])', re.IGNORECASE)
_LONGEST_LINE: Final = 50_000
_MOST_LINES: Final = 100_000
"""Blank ones too, with which a spreadsheet may pad a list."""
_MOST_COLUMNS: Final = 60
"""A gradebook has a column for every assignment, but the names come first."""


def read_rows(source: bytes | str, decisions: Decisions) -> list[Row]:
    if len(source) > MAX_BYTES:
        raise RosterError(tr("The list is over 2 MB. Export the names alone."))
    if isinstance(source, bytes) and source.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        records = _sheet(source, decisions)
        if any(len(cells) > 1 for cells in records):
            return _rows(records)
        source = "\n".join("".join(cells) for cells in records)
    text = _decoded(source, decisions) if isinstance(source, bytes) else source
    if text is None or _DOCUMENT.match(text):
        raise RosterError(
            tr(
                "This is a document, web page or picture, not a table. "
                "Save the list as XLSX or CSV, or paste the names."
            )
        )
    return _split(text.lstrip("\ufeff").replace("\0", ""), decisions)


def _sheet(data: bytes, decisions: Decisions) -> list[list[str]]:
    sheets = {title: rows for title, rows in read_sheets(data).items() if any(map(any, rows))}
    # A sheet of notes can pass for names, so one with headings comes first.
    guess = max(sheets, key=lambda t: bool(find_headings(_rows(sheets[t][:30]))), default="")
    text, titles = tr("Which sheet is this class?"), {title: title for title in sheets}
    return sheets.get(decisions.decide("sheet", text, titles, guess, doubtful=True), [])


def _decoded(data: bytes, decisions: Decisions) -> str | None:
    import chardet  # Slow to import, and seldom needed.

    # Its models are of prose, so it is shown the list as a run of words.
    found = chardet.detect(
        data.lower().translate(bytes.maketrans(b',;"\t\r\n', b" " * 6)),
        max_bytes=MAX_BYTES,
        compat_names=False,
        include_encodings=_DETECTED - _ONLY_IF_CHOSEN,
    )["encoding"]
    if found is None:
        return None
    guess = {"ascii": "utf-8", "mac-roman": "mac_roman"}.get(found, found)
    accented = (word for word in re.split(rb'[\s,;"]+', data) if not word.isascii())
    sample = b" ".join(islice(accented, 3))[:60]
    choices = {guess: str(_ALPHABETS["utf-8"])} | {
        name: tr("{alphabet}: {sample}", alphabet=label, sample=sample.decode(name, "replace"))
        if sample
        else str(label)
        for name, label in _ALPHABETS.items()
    }
    text, doubtful = tr("Which spelling is right?"), not guess.startswith("utf")
    chosen = decisions.decide("encoding", text, choices, guess, doubtful=doubtful)
    return data.decode(chosen, "replace")


def _split(text: str, decisions: Decisions) -> list[Row]:
    # Columns that were pasted from a document are lined up with spaces.
    text = text if _ANY_SEPARATOR.search(text) else re.sub(" {3,}", "\t", text)
    lines = [f"{line}\n" for line in text.splitlines()]
    if max(map(len, lines), default=0) > _LONGEST_LINE:
        raise RosterError(tr("A line is too long for a class list."))
    sample = list(islice(filter(str.strip, text.splitlines()), 60)) or [""]
    names = (tr("Commas"), tr("Semicolons"), tr("Tabs"), tr("Bars"), tr("Nothing"))
    choices = {
        key: name
        for (key, sign), name in zip(_SEPARATORS.items(), names, strict=True)
        if key == "none" or any(sign in line for line in sample)
    }
    guess, doubtful = _sniff(sample)
    question = tr("What parts the columns?")
    chosen = decisions.decide("separator", question, choices, guess, doubtful=doubtful)
    # A quote left open must not swallow the pupils after it.
    blocks = [[line] for line in lines] if text.count('"') % 2 else [lines]
    try:
        return _rows(
            cells
            for block in blocks
            for cells in csv.reader(block, delimiter=_SEPARATORS[chosen], skipinitialspace=True)
        )
    except csv.Error:
        raise RosterError(tr("A line is too long for a class list.")) from None


def _sniff(lines: Sequence[str]) -> tuple[str, bool]:
    """The separator, and whether it is in doubt."""
    # Titles and totals throw the sniffer, so it sees one line: the headings, or a usual one.
    pieces = _rows(_ANY_SEPARATOR.split(line) for line in lines)
    headings = find_headings(pieces)
    by_width = sorted(pieces, key=lambda row: len(row.cells)) or [Row(1, ())]
    usual = headings if headings and len(headings.cells) > 1 else by_width[len(by_width) // 2]
    tabbed = (line for line in lines if usual != headings and "\t" in line.strip())
    sniffer = csv.Sniffer()
    sniffer.preferred = list("\t;|,")
    try:
        dialect = sniffer.sniff(next(tabbed, lines[usual.number - 1])[:1000], ",;\t|")
    except csv.Error:
        return "none", False
    key = next(key for key, sign in _SEPARATORS.items() if sign == dialect.delimiter)
    if key != "comma" or usual == headings:
        return key, False
    # People type a space after the comma of "Marsh, Zoë", and programs do not.
    is_name = (
        (dialect.skipinitialspace or bool(headings))
        and all(holds_names([row[n] for row in pieces if row[1]]) for n in (0, 1))
        and not usual[2][:1].isalpha()
    )
    are_two = is_name and is_whole([cell for row in pieces for cell in row.filled])
    return "none" if is_name and not (are_two and len(lines) == 1) else key, are_two


def _rows(records: Iterable[Sequence[str]]) -> list[Row]:
    rows = []
    for number, cells in enumerate(records, 1):
        if any(map(str.isalnum, "".join(cells := cells[:_MOST_COLUMNS]))):
            rows.append(
                Row(
                    number,
                    [cell and clean_name(_WRAPPED.sub(r"\1\2", cell[:200])) for cell in cells],
                )
            )
        if len(rows) > MAX_ROWS or number > _MOST_LINES:
            raise RosterError(tr("The list has over 5,000 rows. Export one class."))
    return rows
