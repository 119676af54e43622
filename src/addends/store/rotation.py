"""The automatic backups in the data folder: making today's, and only then dropping old ones."""

import time
from contextlib import suppress
from pathlib import Path
from typing import Final

from addends.store import ages
from addends.store.ages import DAY
from addends.store.backup import back_up
from addends.store.database import Database
from addends.store.folder import DataFolder

DAILY_BACKUPS: Final = 7
BACKUP_DAYS: Final = 30
"""No automatic backup is kept longer, so that an erased name leaves them too."""


def rotate_backups(database: Database, folder: DataFolder, now: float) -> None:
    """A backup goes only just after a new one has passed its check, so a good one always stays."""
    _drop_drafts(folder)
    with database.reading() as connection:
        week = ages.recent(connection, DAILY_BACKUPS * DAY, now)
        month = ages.recent(connection, BACKUP_DAYS * DAY, now)
    dates = folder.dated_backups()
    daily = [file for file in dates if file.stem.endswith("-daily")]
    old = {file for file, date in dates.items() if not month.has(date)}
    made_today = any(0 <= now - dates[file] < DAY for file in daily)
    # PostgreSQL has its own backups. There, one is made only to take the place of an old one.
    if made_today if database.is_sqlite else not old:
        return
    back_up(database, folder.dated_backup("daily", now))
    past = [file for file in daily if dates[file] <= now]
    old.update(file for file in past[: 1 - DAILY_BACKUPS] if not week.has(dates[file]))
    for file in old:
        _delete(file)


def _drop_drafts(folder: DataFolder) -> None:
    """Those that a crash has left, which hold the same names as a backup."""
    for file in folder.backups.glob(".*.draft*"):
        with suppress(FileNotFoundError):
            if abs(time.time() - file.stat().st_mtime) > DAY:
                file.unlink()


def _delete(backup: Path) -> None:
    for file in backup.parent.glob(f"{backup.name}*"):  # A damaged database is kept with its log.
        file.unlink(missing_ok=True)
