"""Tells what kind of file a class list is, whatever it is called, and reads it."""

import re
from dataclasses import replace
from typing import Final

from addends.classroom.rosters.decoding import decode
from addends.classroom.rosters.headings import find_headings
from addends.classroom.rosters.preview import (
    MAX_BYTES,
    Answers,
    Interview,
    Roster,
    RosterError,
    Row,
)
from addends.classroom.rosters.pupils import read_rows
from addends.classroom.rosters.splitting import split_column, split_rows
from addends.classroom.rosters.workbook import read_sheets

_OTHER_FILES: Final = {
    b"\xd0\xcf\x11\xe0": "an old Office file, or one with a password",
    b"%PDF": "a PDF",
    b"{\\rtf": "a rich text document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
    b"\x1f\x8b": "a compressed archive",
}
_MARKUP: Final = re.compile(
    r'\s*(?:<(?:\?xml|!doctype|html|table)|\{\s*"|\[\s*[{"])', re.IGNORECASE
)
_CONTROL: Final = re.compile("[\x01-\x08\x0e-\x19]")
_ADVICE: Final = "save the list as XLSX or CSV, or paste the names"


def read_roster(data: bytes | str, answers: Answers | None = None) -> Roster:
    """Reads a file's bytes, or pasted text. `answers` settle the questions of an earlier call."""
    if len(data) > MAX_BYTES:
        raise RosterError(f"the list is over {MAX_BYTES // 10**6} MB; export the names alone")
    interview = Interview(answers or {})
    if isinstance(data, bytes) and data.startswith(b"PK\x03\x04"):
        rows = _choose_sheet(read_sheets(data), interview)
    else:
        rows = split_rows(_text(data, interview))
    if not rows:
        raise RosterError("the list is empty")
    return replace(read_rows(rows, interview), questions=tuple(interview.asked))


def _text(data: bytes | str, interview: Interview) -> str:
    if isinstance(data, bytes):
        for start, kind in _OTHER_FILES.items():
            if data.startswith(start):
                raise RosterError(f"this is {kind}; {_ADVICE}")
        data = decode(data, interview)
    text = data.lstrip("\ufeff").rstrip("\0\x1a")
    if _MARKUP.match(text):
        raise RosterError(f"this is a web page, XML or JSON; {_ADVICE}")
    if len(_CONTROL.findall(text[:4096])) > 2:
        raise RosterError(f"this is not a text file; {_ADVICE}")
    return text


def _choose_sheet(sheets: dict[str, list[Row]], interview: Interview) -> list[Row]:
    usable = {}
    failure = None
    for title, rows in sheets.items():
        if all(sum(map(bool, row.cells)) == 1 for row in rows):
            rows = split_column(rows)
        try:
            count = len(read_rows(rows, Interview({})).pupils)
        except RosterError as error:
            failure = failure or error
        else:
            usable[title] = (rows, count)
    if not usable:
        raise failure or RosterError("the workbook is empty")
    # A sheet of notes can pass for names, so sheets with headings come first.
    titles = sorted(usable, key=lambda title: find_headings(usable[title][0]) is None)
    choices = {title: f"{title} ({usable[title][1]})" for title in titles}
    return usable[interview.ask("sheet", "Which sheet is this class?", choices)][0]
