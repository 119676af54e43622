"""Opening the database that a command names, ready for use."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from addends.store.backup import back_up
from addends.store.database import Database, StoreError, cause_of
from addends.store.folder import DataFolder
from addends.store.migrating import SCRIPTS, migrate, revision_of, revisions


def connect(folder: DataFolder, url: str | None) -> Database:
    return Database.from_url(url) if url else Database.at(folder.database)


@contextmanager
def open_database(data: Path | None, url: str | None = None) -> Iterator[Database]:
    """The folder's SQLite file, or PostgreSQL at `url`. It may be in use by a server."""
    folder = DataFolder.prepared(data)
    with closing(connect(folder, url)) as database:
        bring_up_to_date(database, folder)
        yield database


def bring_up_to_date(database: Database, folder: DataFolder, scripts: Path = SCRIPTS) -> None:
    with database.reading() as connection:
        revision = revision_of(connection, scripts)
    if revision == revisions(scripts)[-1]:
        return
    if revision is not None:
        back_up(database, folder.dated_backup("before-upgrade"))
    try:
        migrate(database, scripts)
    except DBAPIError as error:
        # Usually a PostgreSQL user who may not create tables.
        raise StoreError(f"the database cannot be set up: {cause_of(error)}") from None
