"""Records: the JSON that replays a game exactly."""

import json
import re
from pathlib import Path
from typing import Any, Final

import msgspec

from addends.engine.errors import InvalidRecord, NotARecord, excerpt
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
            raise NotARecord(f"the record is over the limit of {MAX_BYTES // 2**20} MB")
        fields = _decode(data)
        if not isinstance(fields, dict):
            raise NotARecord("a record is a JSON object, and this is not one")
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
            raise NotARecord(f"the record is malformed: {error}") from None
        if record.format != FORMAT:
            raise NotARecord(f"there is no record format {excerpt(record.format)}")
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
    except UnicodeError:
        raise NotARecord("the record is not text in UTF-8, UTF-16 or UTF-32") from None
    except RecursionError:
        raise NotARecord("the record is nested too deeply") from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise NotARecord("the record is empty") from None
        if error.pos == len(error.doc) or error.msg.startswith("Unterminated"):
            raise NotARecord("the record is truncated: its JSON stops short") from None
        raise NotARecord(f"the record is not valid JSON: {error}") from None
    except ValueError:
        raise NotARecord("the record has a number with too many digits") from None
    return fields
