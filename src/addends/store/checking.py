"""Whether a SQLite file is sound. Starting, backing up and restoring all ask the same questions."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from typing import Final
from urllib.parse import quote

from addends.store.database import StoreError
from addends.store.migrating import require_known

_SQLITE_HEADER: Final = b"SQLite format 3\0"
_TABLE_NAMES: Final = "SELECT name FROM sqlite_master WHERE type = 'table'"


class Damaged(StoreError):
    pass


def check(file: Path) -> None:
    with opened(file) as connection:
        sound = connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
        if not sound or connection.execute("PRAGMA foreign_key_check").fetchone():
            raise Damaged(f"{file} is damaged")


def check_backup(file: Path) -> None:
    require_known(revision_in(file))
    check(file)


def revision_in(file: Path) -> str:
    """Refuses any file that Addends did not write."""
    if _start_of(file).startswith(_SQLITE_HEADER):
        with opened(file) as connection:
            names = {name for (name,) in connection.execute(_TABLE_NAMES)}
            if {"alembic_version", "tables", "steps"} <= names:
                for (revision,) in connection.execute("SELECT version_num FROM alembic_version"):
                    return str(revision)
    raise StoreError(f"{file} is not an Addends backup")


def is_backup(file: Path) -> bool:
    """Not a working database either, whose header says that it keeps a write-ahead log."""
    try:
        return file.is_file() and bool(revision_in(file)) and _start_of(file)[18] == 1
    except StoreError:
        return False


def holds_anything(file: Path) -> bool:
    with opened(file) as connection:
        names = {name for (name,) in connection.execute(_TABLE_NAMES)}
        return any(
            connection.execute(f"SELECT 1 FROM {name} LIMIT 1").fetchone()
            for name in names & {"teachers", "classes", "tables", "clock_spans"}
        )


@contextmanager
def opened(file: Path) -> Iterator[sqlite3.Connection]:
    """For reading. Nothing is written beside the file, unless a server has left its log there."""
    mode = "mode=ro" if file.with_name(f"{file.name}-wal").exists() else "immutable=1"
    try:
        uri = f"{sqlite_uri(file.absolute())}?{mode}"
        with closing(sqlite3.connect(uri, uri=True)) as connection:
            yield connection
    except sqlite3.OperationalError as error:
        raise StoreError(f"{file} cannot be used: {error}") from None
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        raise Damaged(f"{file} is damaged or cut short") from None


def sqlite_uri(file: PurePath) -> str:
    """SQLite takes no host name, so that of a Windows share has to be part of the path."""
    path = file.as_posix()
    return f"file://{'' if path.startswith('/') else '/'}{quote(os.fsencode(path), '/:')}"


def _start_of(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            return stream.read(100)
    except OSError as error:
        raise StoreError(f"{file} cannot be read: {error.strerror}") from None
