"""The automatic backups in the data folder: making today's, and only then dropping old ones."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final

from sqlalchemy import Connection, delete, func, insert, select

from addends.store import ages
from addends.store.ages import DAY
from addends.store.backup import back_up
from addends.store.database import Database
from addends.store.folder import DataFolder
from addends.store.schema.school import last_backup

DAILY_BACKUPS: Final = 7
BACKUP_DAYS: Final = 30
"""No automatic backup is kept longer, so that an erased name leaves them too."""


def rotate_backups(database: Database, folder: DataFolder, now: float) -> None:
    """A backup goes only just after a new one has passed its check, so a good one always stays."""
    with _taking_turns(database):
        _drop_drafts(folder)
        with database.reading() as connection:
            if not is_due(connection, folder, now):
                return
            week = ages.recent(connection, DAILY_BACKUPS * DAY, now)
            old = _too_old(connection, folder, now)
        daily = _daily(folder)
        back_up(database, folder.dated_backup("daily", now))
        if not database.is_sqlite:
            with database.writing() as connection:
                connection.execute(delete(last_backup))
                connection.execute(insert(last_backup).values(made=now))
        past = [file for file, date in daily.items() if date <= now]
        old.update(file for file in past[: 1 - DAILY_BACKUPS] if not week.has(daily[file]))
        for file in old:
            _delete(file)


def is_due(connection: Connection, folder: DataFolder, now: float) -> bool:
    latest = latest_backup(connection, folder, now)
    if latest is None or now - latest >= DAY:
        return True
    # Another process may make each day's in another folder, and never clear out this one.
    return connection.dialect.name != "sqlite" and bool(_too_old(connection, folder, now))


def latest_backup(connection: Connection, folder: DataFolder, now: float) -> float | None:
    """When the last daily one passed its check."""
    on_sqlite = connection.dialect.name == "sqlite"
    dates = _daily(folder).values() if on_sqlite else connection.scalars(select(last_backup.c.made))
    return max((date for date in dates if date <= now + ages.DRIFT), default=None)


@contextmanager
def passing_copy(folder: DataFolder) -> Iterator[Path]:
    """A place for a backup that is only to be sent. One that a crash leaves counts as a draft."""
    file = folder.backups / f".{secrets.token_hex(4)}.draft-copy"
    try:
        yield file
    finally:
        with suppress(OSError):
            file.unlink()


@contextmanager
def _taking_turns(database: Database) -> Iterator[None]:
    """Of the processes on one database, the first makes the backup and the rest find it made."""
    with database.reading() as connection:
        if not database.is_sqlite:
            connection.execute(select(func.pg_advisory_xact_lock(2, 0)))
        yield


def _too_old(connection: Connection, folder: DataFolder, now: float) -> set[Path]:
    month = ages.recent(connection, BACKUP_DAYS * DAY, now)
    return {file for file, date in folder.dated_backups().items() if not month.has(date)}


def _daily(folder: DataFolder) -> dict[Path, float]:
    dates = folder.dated_backups()
    return {file: date for file, date in dates.items() if file.stem.endswith("-daily")}


def _drop_drafts(folder: DataFolder) -> None:
    """Those that a crash has left, which hold the same names as a backup."""
    for file in folder.backups.glob(".*.draft*"):
        with suppress(FileNotFoundError):
            if abs(time.time() - file.stat().st_mtime) > DAY:
                file.unlink()


def _delete(backup: Path) -> None:
    for file in backup.parent.glob(f"{backup.name}*"):  # A damaged database is kept with its log.
        file.unlink(missing_ok=True)
