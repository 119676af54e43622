"""Which version a database is at, and bringing it up to this release's."""

from functools import cache
from pathlib import Path
from typing import Final

from sqlalchemy import Connection, inspect, text

from addends.store.database import Database, StoreError, outages

SCRIPTS: Final = Path(__file__).with_name("migrations")
_MIGRATION_LOCK: Final = 0xADD


@cache
def revisions(scripts: Path = SCRIPTS) -> list[str]:
    """Oldest first. File names give them, so that a usual start need not import Alembic."""
    return sorted(file.name.partition("_")[0] for file in scripts.glob("versions/[0-9]*.py"))


def revision_of(connection: Connection, scripts: Path = SCRIPTS) -> str | None:
    """None for an empty database. One from a newer release is refused."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision is not None:
        require_known(revision, scripts)
    return revision


def require_known(revision: str, scripts: Path = SCRIPTS) -> None:
    if revision not in revisions(scripts):
        raise StoreError(
            f"the database has version {revision}, from a newer Addends; this one reads up to "
            f"{revisions(scripts)[-1]}, so upgrade Addends"
        )


def migrate(database: Database, scripts: Path = SCRIPTS, up_to: str = "head") -> None:
    """Run the missing migrations in one transaction."""
    with outages(), database.engine.connect() as connection:
        if not database.is_sqlite:
            # Processes that start together take turns, and the later ones find nothing to do.
            connection.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"))
            _upgrade(connection, scripts, up_to)
            connection.commit()
            return
        connection.detach()
        connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        # Alembic alters a table by copying and dropping it, which would cascade to its children.
        connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        _upgrade(connection, scripts, up_to)
        if orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise StoreError(
                f"upgrading would leave broken rows in {orphan[0]}, so the database is unchanged"
            )
        connection.commit()


def _upgrade(connection: Connection, scripts: Path, up_to: str) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    command.upgrade(config, up_to)
