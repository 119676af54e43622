"""Connections to SQLite or PostgreSQL, and the way to run a query without blocking the loop."""

import asyncio
import sqlite3
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import copy_context
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, Final, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, exc, make_url

from addends.engine.errors import AddendsError

if TYPE_CHECKING:
    from sqlalchemy.dialects.sqlite import Insert

P = ParamSpec("P")
T = TypeVar("T")

THREADS: Final = 8
SQLITE_PRAGMAS: Final = (
    "synchronous=FULL",
    "fullfsync=ON",  # On macOS a plain fsync stops at the drive's cache.
    "foreign_keys=ON",
    "secure_delete=ON",  # Erased names must not linger in free pages.
    "wal_autocheckpoint=4000",  # Moves wait during a checkpoint, so have fewer.
    "temp_store=MEMORY",  # Or each busy commit would also write its undo log to a temporary file.
)
POSTGRES_TIMEOUTS: Final = {
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 15_000,
}
"""A database that has vanished without a word must become an error, and not a wait."""


class StoreError(AddendsError):
    """A database or data folder that cannot be used as asked."""


class StoreUnavailable(StoreError):
    """The disk is full or the database is out of reach. Trying again later may work."""


class Database:
    def __init__(self, url: URL) -> None:
        self.url = url
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.engine = _sqlite_engine(url) if self.is_sqlite else _postgres_engine(url)
        # SQLite's own wait for its one write lock is a loop of sleeps. This one is prompt.
        self._write_lock: AbstractContextManager[object] = (
            threading.Lock() if self.is_sqlite else nullcontext()
        )
        self._threads = ThreadPoolExecutor(THREADS, "database")
        self.log_holds_erased = self.is_sqlite
        """True at first, since the last server may have stopped before it could empty the log."""

    @classmethod
    def at(cls, path: Path) -> "Database":
        return cls(URL.create("sqlite", database=str(path)))

    @classmethod
    def from_url(cls, text: str) -> "Database":
        try:
            url = make_url(text)
        except (exc.ArgumentError, ValueError):
            url = None
        if url is None or url.get_backend_name() not in ("postgresql", "postgres"):
            raise StoreError("--database takes a URL like postgresql://user@host/addends")
        return cls(url.set(drivername="postgresql+psycopg"))

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """A connection that sees the database as it was at one moment."""
        with outages(), self.engine.connect() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, committed on leaving the block."""
        with outages(), self._write_lock, self.engine.begin() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._in_thread(self.reading, lambda c: query(c, *args, **kwargs))

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._in_thread(self.writing, lambda c: query(c, *args, **kwargs))

    async def empty_log(self, patience: float = 0) -> None:
        """SQLite overwrites what it deletes, but its log keeps older pages until it is emptied.

        That cannot be done under a long read, so this tries for `patience` seconds.
        """
        loop = asyncio.get_running_loop()
        deadline = loop.time() + patience
        while self.log_holds_erased:
            await loop.run_in_executor(self._threads, self._try_to_empty_log)
            if not self.log_holds_erased or loop.time() >= deadline:
                return
            await asyncio.sleep(0.05)

    def _try_to_empty_log(self) -> None:
        with outages(), self.engine.connect() as connection:
            connection.detach()
            # Moves wait while TRUNCATE waits for readers, so PASSIVE first looks for a slow one.
            connection.exec_driver_sql("PRAGMA busy_timeout=10")
            _, pages, copied = connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").one()
            if pages == copied:
                with self._write_lock:
                    busy = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
                    self.log_holds_erased = bool(busy)

    def close(self) -> None:
        self._threads.shutdown()
        self.engine.dispose()

    async def _in_thread(
        self,
        transaction: Callable[[], AbstractContextManager[Connection]],
        query: Callable[[Connection], T],
    ) -> T:
        def run() -> T:
            with transaction() as connection:
                return query(connection)

        # The context says which language a refusal is worded in.
        return await asyncio.get_running_loop().run_in_executor(
            self._threads, copy_context().run, run
        )


def upsert(connection: Connection, table: Table) -> "Insert":
    """An insert with `on_conflict_do_update` and `on_conflict_do_nothing`, in either dialect."""
    if connection.dialect.name == "sqlite":
        from sqlalchemy.dialects import sqlite

        return sqlite.insert(table)
    from sqlalchemy.dialects import postgresql

    return postgresql.insert(table)  # type: ignore[return-value]


def put(
    connection: Connection, table: Table, key: Mapping[str, object], values: Mapping[str, object]
) -> None:
    """Add the row with this key, or change the one that there is."""
    row = upsert(connection, table).values({**key, **values})
    connection.execute(row.on_conflict_do_update(index_elements=list(key), set_=dict(values)))


@contextmanager
def outages() -> Iterator[None]:
    """Tell a database that is out of order from a query that is wrong."""
    try:
        yield
    except exc.TimeoutError as error:
        raise StoreUnavailable("the database is too busy") from error
    except exc.DBAPIError as error:
        damaged = type(error.orig) is sqlite3.DatabaseError
        if damaged or isinstance(error, exc.OperationalError | exc.InterfaceError):
            raise StoreUnavailable(f"the database cannot be used: {cause_of(error)}") from error
        raise


def cause_of(error: exc.DBAPIError) -> str:
    """Only the first line, since later ones may quote the values of a row."""
    return str(error.orig).strip().partition("\n")[0]


def _sqlite_engine(url: URL) -> Engine:
    engine = create_engine(
        url,
        # With no isolation level the driver begins no transactions, so `Database` can.
        connect_args={"isolation_level": None, "timeout": 10},
        pool_size=THREADS + 2,
        pool_use_lifo=True,
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: Any) -> None:
        for pragma in SQLITE_PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgres_engine(url: URL) -> Engine:
    try:
        return create_engine(
            url,
            connect_args={k: v for k, v in POSTGRES_TIMEOUTS.items() if k not in url.query},
            pool_size=THREADS + 2,
            pool_pre_ping=True,
            hide_parameters=True,
        )
    except ImportError:
        raise StoreError("PostgreSQL needs the extra [postgres]: see docs/installing.md") from None
