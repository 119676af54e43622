"""Records: the JSON that replays a game exactly."""

import json
import re
from pathlib import Path
from typing import Any, Final

import msgspec

from addends.engine.errors import InvalidRecord, excerpt
from addends.language import tr

FORMAT: Final = 1
MAX_BYTES: Final = 4 * 1024 * 1024
"""About 200,000 moves. The longest standard game has about 6,000."""

_MOVE_LINE = re.compile(r"\s*(-?[0-9]{1,4})(?:\s+(.*))?", re.DOTALL)


class Record(msgspec.Struct, kw_only=True, omit_defaults=True):
    format: int
    game: str
    players: list[str]
    options: dict[str, Any] = {}
    first: int | None = None
    seed: int | None = None
    draws: dict[str, list[str]] = {}
    moves: list[str] = []
    stopped: bool = False
    """The game was ended early, after its last move."""

    def to_json(self) -> str:
        """One key to a line, so that the file is readable and stays short."""
        fields = msgspec.to_builtins(self).items()
        lines = (f'"{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in fields)
        return "{\n " + ",\n ".join(lines) + "\n}\n"

    @classmethod
    def from_json(cls, data: bytes | str) -> "Record":
        """Read a record in UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
        if len(data) > MAX_BYTES:
            raise InvalidRecord(
                tr("the record is over the limit of {size} MB", size=MAX_BYTES // 2**20)
            )
        fields = _decode(data)
        if not isinstance(fields, dict):
            raise InvalidRecord(tr("a record is a JSON object, and this is not one"))
        version = fields.get("format")
        if type(version) is int and version > FORMAT:
            raise InvalidRecord(
                tr(
                    "the record has format {found}, from a newer Addends; "
                    "this one reads format {known}",
                    found=excerpt(version),
                    known=FORMAT,
                )
            )
        try:
            record = msgspec.convert(fields, cls)
        except msgspec.ValidationError as error:
            raise InvalidRecord(tr("the record is malformed: {cause}", cause=error)) from None
        if record.format != FORMAT:
            raise InvalidRecord(
                tr("there is no record format {found}", found=excerpt(record.format))
            )
        return record

    @classmethod
    def read(cls, path: str | Path) -> "Record":
        try:
            with Path(path).open("rb") as file:
                return cls.from_json(file.read(MAX_BYTES + 1))
        except OSError as error:
            raise InvalidRecord(f"the file cannot be read: {error.strerror}") from None

    def seated_moves(self) -> list[tuple[int, str]]:
        """Each move as (seat, move text)."""
        moves = []
        for index, line in enumerate(self.moves):
            parts = _MOVE_LINE.fullmatch(line)
            if not parts:
                raise InvalidRecord(
                    tr(
                        "move {index} ({move}) does not start with a seat",
                        index=index,
                        move=excerpt(line),
                    )
                )
            moves.append((int(parts[1]), parts[2] or ""))
        return moves


def _decode(data: bytes | str) -> object:
    try:
        fields = json.loads(data.removeprefix("\ufeff") if isinstance(data, str) else data)
        msgspec.json.encode(fields)  # Unlike `loads`, this refuses half of a surrogate pair.
    except (ValueError, RecursionError) as error:
        raise InvalidRecord(_why_unreadable(error)) from None
    return fields


def _why_unreadable(error: Exception) -> str:
    match error:
        case UnicodeError():
            return tr("the record is not text in UTF-8, UTF-16 or UTF-32")
        case RecursionError():
            return tr("the record is nested too deeply")
        case json.JSONDecodeError() if not error.doc.strip():
            return tr("the record is empty")
        case json.JSONDecodeError() if error.pos == len(error.doc) or "Unterminated" in error.msg:
            return tr("the record is truncated: its JSON stops short")
        case json.JSONDecodeError():
            return tr("the record is not valid JSON at line {line}", line=error.lineno)
    return tr("the record has a number with too many digits")
