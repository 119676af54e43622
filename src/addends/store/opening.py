"""Opening the database that a command names, ready for use."""

import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import (
    AbstractContextManager,
    ExitStack,
    closing,
    contextmanager,
    nullcontext,
    suppress,
)
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from addends.store.backup import back_up, require_unserved
from addends.store.checking import Damaged, check, check_backup, holds_anything
from addends.store.database import Database, StoreError, cause_of
from addends.store.folder import DataFolder
from addends.store.migrating import SCRIPTS, migrate, revision_of, revisions


def connect(folder: DataFolder, url: str | None) -> Database:
    if url:
        return Database.from_url(url)
    folder.keep_private()
    return Database.at(folder.database)


@contextmanager
def open_database(data: Path | None, url: str | None = None) -> Iterator[Database]:
    """The folder's SQLite file, or PostgreSQL at `url`. It may be in use by a server."""
    folder = DataFolder.prepared(data)
    try:
        with closing(connect(folder, url)) as database:
            bring_up_to_date(database, folder, lock=folder.locked)
            yield database
    finally:
        folder.return_to_owner()


def bring_up_to_date(
    database: Database,
    folder: DataFolder,
    scripts: Path = SCRIPTS,
    lock: Callable[[], AbstractContextManager[object]] = nullcontext,
) -> None:
    """Never under an older release's server. Give the folder's `lock` unless it is held."""
    if database.is_sqlite:
        require_sound(folder)
    with ExitStack() as held:
        with database.reading() as connection:
            revision = revision_of(connection, scripts)
            if revision == revisions(scripts)[-1]:
                return
            try:
                if database.is_sqlite:
                    held.enter_context(lock())
                elif revision is not None:
                    require_unserved(connection)
            except StoreError as error:
                raise StoreError(f"this release has to upgrade the database, but {error}") from None
        if revision is not None:
            back_up(database, folder.dated_backup("before-upgrade", time.time()))
        try:
            migrate(database, scripts)
        except DBAPIError as error:
            # Usually a PostgreSQL user who may not create tables.
            raise StoreError(f"the database cannot be set up: {cause_of(error)}") from None


def require_sound(folder: DataFolder) -> None:
    """Refuse a database that is damaged, or that is empty although its backups are not."""
    try:
        check(folder.database)
    except Damaged:
        if good := _last_good_backup(folder):
            advice = f"Restore its last good backup with: {_restore_command(good, folder)}"
        else:
            advice = (
                f"There is no good backup in {folder.backups}. If you have one elsewhere, "
                f"restore it with: {_restore_command('FILE', folder)}"
            )
        raise Damaged(f"the database {folder.database} is damaged. {advice}") from None
    if not holds_anything(folder.database) and (good := _last_good_backup(folder)):
        raise StoreError(
            f"the database {folder.database} is empty, but its backups are not. To start afresh, "
            f"move {folder.backups} elsewhere. To get everything back, run: "
            f"{_restore_command(good, folder)}"
        )


def _last_good_backup(folder: DataFolder) -> Path | None:
    dates, now = folder.dated_backups(), time.time()
    # One that is dated in the future was made by a wrong clock, at some time in the past.
    for file in sorted(dates, key=lambda file: (dates[file] <= now, dates[file]), reverse=True):
        with suppress(StoreError):
            check_backup(file)
            if holds_anything(file):
                return file
    return None


def _restore_command(file: Path | str, folder: DataFolder) -> str:
    program = (
        [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "addends"]
    )
    words = ["addends"] if shutil.which("addends") else program
    words += ["restore", str(file), "--data", str(folder.path)]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
