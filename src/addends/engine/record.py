"""Records: the JSON that replays a game exactly."""

import json
import re
from pathlib import Path
from typing import Any, Final

import msgspec

from addends.engine.errors import InvalidRecord, excerpt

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
            raise InvalidRecord(f"the record is over the limit of {MAX_BYTES // 2**20} MB")
        fields = _decode(data)
        if not isinstance(fields, dict):
            raise InvalidRecord("a record is a JSON object, and this is not one")
        version = fields.get("format")
        if type(version) is int and version > FORMAT:
            raise InvalidRecord(
                f"the record has format {excerpt(version)}, from a newer Addends; "
                f"this one reads format {FORMAT}"
            )
        try:
            record = msgspec.convert(fields, cls)
        except msgspec.ValidationError as error:
            raise InvalidRecord(f"the record is malformed: {error}") from None
        if record.format != FORMAT:
            raise InvalidRecord(f"there is no record format {excerpt(record.format)}")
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
                raise InvalidRecord(f"move {index} ({excerpt(line)}) does not start with a seat")
            moves.append((int(parts[1]), parts[2] or ""))
        return moves


def _decode(data: bytes | str) -> object:
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
        text = text.lstrip("\ufeff")
        if not text.strip():
            raise InvalidRecord("the record is empty")
        return msgspec.json.decode(text)
    except UnicodeError:
        raise InvalidRecord("the record is not text in UTF-8 or UTF-16") from None
    except RecursionError:
        raise InvalidRecord("the record is nested too deeply") from None
    except msgspec.DecodeError as error:
        if "truncated" in str(error):
            raise InvalidRecord("the record is truncated: its JSON stops short") from None
        raise InvalidRecord(f"the record is not valid JSON: {error}") from None
