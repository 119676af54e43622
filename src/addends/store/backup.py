"""Backups. One is always a SQLite file, so it also moves a school between the two databases."""

import os
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Final

from sqlalchemy import Connection, Integer, MetaData, func, select, text

from addends.store.checking import Damaged, check_backup, is_backup, opened
from addends.store.database import Database, StoreError
from addends.store.folder import DataFolder
from addends.store.migrating import migrate, revision_of
from addends.store.schema.tables import leases
from addends.store.schema.whole import whole_schema

_PASSING_TABLES: Final = ("leases", "attendance", "last_backup")


def back_up(database: Database, target: Path) -> None:
    """Write a checked copy, even while a server is writing. It appears whole or not at all."""
    with _draft_of(target) as draft:
        if target.exists() and not is_backup(target):
            raise StoreError(f"{target} is not an Addends backup, so it was not overwritten")
        with database.reading() as source:
            if revision_of(source) is None:
                raise StoreError("that database holds nothing of Addends to back up")
            if database.is_sqlite:
                _copy_sqlite(source, draft)
            else:
                _copy_postgres(source, draft)
        try:
            check_backup(draft)
        except Damaged:
            raise Damaged("the database is damaged, so no backup of it was kept") from None
        _install(draft, target)


def restore(source: Path, folder: DataFolder, url: str | None = None) -> Path | None:
    """Replace the database with a backup. Returns where what it replaced has been kept."""
    with folder.locked(), _draft_of(folder.database) as draft:
        _check_and_upgrade(source, draft)
        kept = folder.dated_backup("before-restore", time.time())
        if url:
            with closing(Database.from_url(url)) as database:
                return kept if _restore_postgres(draft, database, kept) else None
        replaces = folder.database.exists()
        if replaces:
            _set_aside(folder.database, kept)
        for journal in _journals(folder.database):
            journal.unlink(missing_ok=True)
        _install(draft, folder.database)
        return kept if replaces else None


def require_unserved(connection: Connection) -> None:
    """On PostgreSQL, whose servers each keep a lease. On SQLite they lock the data folder."""
    now = func.extract("epoch", func.now())
    if connection.scalar(select(func.count()).where(leases.c.expires > now)):
        raise StoreError("the database is in use by an Addends server; stop them all first")


def _check_and_upgrade(source: Path, draft: Path) -> None:
    check_backup(source)
    with opened(source) as original, closing(sqlite3.connect(draft)) as copy:
        original.backup(copy)
    with closing(Database.at(draft)) as database:
        migrate(database)


def _set_aside(current: Path, kept: Path) -> None:
    try:
        with closing(Database.at(current)) as database:
            back_up(database, kept)
    except StoreError:
        # A damaged database is the usual reason to restore. Keep its bytes as they are.
        kept.parent.mkdir(mode=0o700, exist_ok=True)
        for old, new in zip([current, *_journals(current)], [kept, *_journals(kept)], strict=True):
            if old.exists():
                old.replace(new)
        kept.chmod(0o600)


def _restore_postgres(draft: Path, database: Database, kept: Path) -> bool:
    with database.reading() as connection:
        replaces = revision_of(connection) is not None
        if replaces:
            require_unserved(connection)
    if replaces:
        back_up(database, kept)
    migrate(database)
    schema = whole_schema()
    with closing(Database.at(draft)) as backup, backup.reading() as source:
        numbered = source.exec_driver_sql("SELECT name, seq FROM sqlite_sequence")
        highest_ever = {row.name: row.seq for row in numbered}
        with database.writing() as target:
            for table in reversed(schema.sorted_tables):
                target.execute(table.delete())
            _copy_rows(schema, source, target)
            for table in schema.sorted_tables:
                if (key := table.autoincrement_column) is not None:
                    highest = target.scalar(select(func.max(key))) or 0
                    following = max(highest, highest_ever.get(table.name, 0)) + 1
                    sequence = func.pg_get_serial_sequence(table.name, key.name)
                    target.execute(select(func.setval(sequence, following, False)))
    return replaces


def _copy_sqlite(source: Connection, draft: Path) -> None:
    original = source.connection.driver_connection
    assert isinstance(original, sqlite3.Connection)
    with closing(sqlite3.connect(draft)) as copy:
        original.backup(copy)
    _seal(draft)


def _copy_postgres(source: Connection, draft: Path) -> None:
    """Copy the schema as its migrations made it, since it may be an older release's."""
    revision = revision_of(source)
    assert revision
    with closing(Database.at(draft)) as copy:
        migrate(copy, up_to=revision)
        with copy.writing() as target:
            schema = MetaData()
            schema.reflect(target, only=lambda name, _: name != "alembic_version")
            _copy_rows(schema, source, target)
            # Ids of deleted rows may live on in other tables, and must not come round again.
            for table in schema.sorted_tables:
                key = table.autoincrement_column
                if key is not None and isinstance(key.type, Integer):
                    sequence = func.pg_get_serial_sequence(table.name, key.name)
                    _skip_ids(target, table.name, source.scalar(select(func.nextval(sequence))))
    _seal(draft)


def _seal(draft: Path) -> None:
    """Make it one file with no log, all of it on the disk."""
    with closing(sqlite3.connect(draft)) as connection:
        connection.execute("PRAGMA fullfsync=ON")
        connection.execute("PRAGMA journal_mode=DELETE")


def _skip_ids(target: Connection, table: str, used: int | None) -> None:
    values = {"name": table, "seq": used or 0}
    target.execute(text("DELETE FROM sqlite_sequence WHERE name = :name"), values)
    target.execute(text("INSERT INTO sqlite_sequence VALUES (:name, :seq)"), values)


def _copy_rows(schema: MetaData, source: Connection, target: Connection) -> None:
    for table in schema.sorted_tables:
        if table.name not in _PASSING_TABLES:
            rows = source.execute(table.select(), execution_options={"yield_per": 5000})
            for batch in rows.mappings().partitions(5000):
                target.execute(table.insert(), [dict(row) for row in batch])


def _journals(database: Path) -> list[Path]:
    return [database.with_name(database.name + ending) for ending in ("-wal", "-shm", "-journal")]


@contextmanager
def _draft_of(target: Path) -> Iterator[Path]:
    draft = target.parent / f".{secrets.token_hex(4)}.draft"
    try:
        if target.is_dir():
            raise StoreError(f"{target} is a folder; name a file")
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        draft.touch(mode=0o600)
        yield draft
    except OSError as error:
        raise StoreError(f"{target} cannot be written: {error.strerror}") from None
    except sqlite3.Error as error:
        raise StoreError(f"{target} cannot be written: {error}") from None
    finally:
        for file in (draft, *_journals(draft)):
            with suppress(OSError):
                file.unlink()


def _install(draft: Path, target: Path) -> None:
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    draft.replace(target)
    # Windows, and some network drives, cannot flush a folder.
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
