"""The files that commands are given, with failures worded for the command line."""

import glob
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from addends.engine.errors import AddendsError


def expanded(files: Iterable[Path]) -> Iterator[Path]:
    """Shells on Windows pass `*.json` on as it is. A name that matches nothing stays."""
    for file in files:
        is_pattern = not {"*", "?"}.isdisjoint(str(file))
        matches = sorted(glob.glob(str(file))) if is_pattern else []  # noqa: PTH207
        yield from map(Path, matches) if matches and str(file) not in matches else [file]


def contents(file: Path, most_bytes: int, called: str | None = None) -> bytes:
    """Of a file, or of standard input for `-`. One byte over the limit shows that there is more."""
    if file == Path("-"):
        return sys.stdin.buffer.read(most_bytes + 1)
    try:
        with file.open("rb") as stream:
            return stream.read(most_bytes + 1)
    except OSError as error:
        raise AddendsError(f"cannot read {called or file}: {error.strerror}") from None


@contextmanager
def created(file: Path, mode: str = "wb", **how: Any) -> Iterator[IO[Any]]:
    try:
        with file.open(mode, **how) as stream:
            yield stream
    except OSError as error:
        raise AddendsError(f"cannot write {file}: {error.strerror}") from None
