"""What processes that share one PostgreSQL database tell each other.

NOTIFY only ever says "look again": the rows are the truth. Each process renews a lease, and
of the processes with visitors at a table, the one that came first runs its bots and clock.
"""

import asyncio
import logging
import secrets
import threading
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any, Final, NamedTuple, Protocol

import msgspec
from sqlalchemy import Connection, Float, cast, delete, func, literal, select, update
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from addends.store.database import Database, StoreUnavailable, upsert
from addends.store.schema.tables import attendance, leases, tables
from addends.store.tables import Step

LEASE_SECONDS: Final = 4.0

_CHANNEL: Final = "addends"
_NOTICES_A_PAYLOAD: Final = 50
_NOW: Final = cast(func.extract("epoch", func.clock_timestamp()), Float)
_log: Final = logging.getLogger(__name__)


class Attendance(NamedTuple):
    elsewhere: list[str]
    """What each of the other processes says of its visitors."""
    first: bool
    """This process came first."""


class Follower(Protocol):
    """Hears, on the event loop, what the other processes have done."""

    def stepped(self, table_id: int, number: int) -> None: ...
    def signalled(self, table_id: int, signal: Any) -> None: ...
    def attendance_changed(self, table_id: int) -> None: ...
    def missed_news(self) -> None: ...


class Alone:
    """The one process that a SQLite folder has."""

    shared = False

    async def start(self, follower: Follower) -> None: ...
    async def close(self) -> None: ...
    def announce(self, connection: Connection, steps: Sequence[Step]) -> None: ...
    def signal(self, table_id: int, signal: Any) -> None: ...
    def attend(self, table_id: int, visitors: str | None) -> None: ...
    def upset_all(self) -> None: ...

    def attendance(self, connection: Connection, table_id: int) -> Attendance:
        return Attendance([], first=True)


class Cluster(Alone):
    shared = True

    def __init__(self, database: Database, lease_seconds: float = LEASE_SECONDS) -> None:
        self._database = database
        self._lease_seconds = lease_seconds
        self._process = secrets.token_hex(6)
        self._attending: dict[int, str] = {}
        self._unsaved: set[int] = set()
        self._notices: list[tuple[str, int, Any]] = []
        self._wanted = asyncio.Event()
        self._closing = threading.Event()

    async def start(self, follower: Follower) -> None:
        self._follower = follower
        self._loop = asyncio.get_running_loop()
        await self._database.write(self._renew_lease)
        self._speaker = asyncio.create_task(self._speak())
        self._listener = threading.Thread(target=self._listen, name="listen", daemon=True)
        self._listener.start()

    async def close(self) -> None:
        self._closing.set()
        self._wanted.set()
        await self._speaker
        with suppress(StoreUnavailable):
            await self._database.write(self._end_leases, leases.c.process == self._process)
        await asyncio.to_thread(self._listener.join)

    def announce(self, connection: Connection, steps: Sequence[Step]) -> None:
        self._notify(connection, [("step", step.table_id, step.number) for step in steps])

    def signal(self, table_id: int, signal: Any) -> None:
        """Pass on something small that is not worth saving."""
        self._notices.append(("signal", table_id, signal))
        self._wanted.set()

    def upset_all(self) -> None:
        """Have the others check all their tables, since some were changed without a step."""
        self._notices.append(("all", 0, None))
        self._wanted.set()

    def attend(self, table_id: int, visitors: str | None) -> None:
        if visitors == self._attending.get(table_id):
            return
        if visitors is None:
            del self._attending[table_id]
        else:
            self._attending[table_id] = visitors
        self._unsaved.add(table_id)
        self._wanted.set()

    def attendance(self, connection: Connection, table_id: int) -> Attendance:
        rows = connection.execute(
            select(attendance.c.process, attendance.c.visitors)
            .where(attendance.c.table_id == table_id)
            .order_by(attendance.c.since, attendance.c.process)
        ).all()
        elsewhere = [visitors for process, visitors in rows if process != self._process]
        return Attendance(elsewhere, first=not rows or rows[0].process == self._process)

    async def _speak(self) -> None:
        while not self._closing.is_set():
            changed, self._unsaved = self._unsaved, set()
            notices, self._notices = self._notices, []
            self._wanted.clear()
            try:
                await self._database.write(self._publish, dict(self._attending), changed, notices)
            except Exception as error:
                if not isinstance(error, StoreUnavailable):
                    _log.warning("Could not renew the lease: %s", type(error).__name__)
                self._unsaved |= changed
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wanted.wait(), self._lease_seconds / 4)

    def _publish(
        self,
        connection: Connection,
        attending: dict[int, str],
        changed: Collection[int],
        notices: list[tuple[str, int, Any]],
    ) -> None:
        if not self._renew_lease(connection):
            # The lease ran out, and this process's attendance went with it.
            changed = {*changed, *attending}
        lapsed = select(leases.c.process).where(leases.c.expires < _NOW)
        self._end_leases(connection, leases.c.process.in_(lapsed.with_for_update(skip_locked=True)))
        for table_id in sorted(changed):
            self._save_attendance(connection, table_id, attending.get(table_id))
        self._notify(connection, notices + [("attendance", table_id, None) for table_id in changed])

    def _renew_lease(self, connection: Connection) -> bool:
        """False if there was none to renew."""
        expires = _NOW + self._lease_seconds
        own = leases.c.process == self._process
        if connection.execute(update(leases).where(own).values(expires=expires)).rowcount:
            return True
        connection.execute(leases.insert().values(process=self._process, expires=expires))
        return False

    def _end_leases(self, connection: Connection, which: Any) -> None:
        if processes := connection.scalars(select(leases.c.process).where(which)).all():
            left = connection.scalars(
                delete(attendance)
                .where(attendance.c.process.in_(processes))
                .returning(attendance.c.table_id)
            ).all()
            connection.execute(delete(leases).where(leases.c.process.in_(processes)))
            self._notify(connection, [("attendance", table_id, None) for table_id in left])

    def _save_attendance(self, connection: Connection, table_id: int, visitors: str | None) -> None:
        if visitors is None:
            own = (attendance.c.table_id == table_id, attendance.c.process == self._process)
            connection.execute(delete(attendance).where(*own))
            return
        row = select(tables.c.id, literal(self._process), literal(visitors), _NOW)
        connection.execute(
            upsert(connection, attendance)
            .from_select(list(attendance.c), row.where(tables.c.id == table_id))
            .on_conflict_do_update(
                index_elements=attendance.primary_key, set_={"visitors": visitors}
            )
        )

    def _notify(self, connection: Connection, notices: list[tuple[str, int, Any]]) -> None:
        for start in range(0, len(notices), _NOTICES_A_PAYLOAD):
            some = notices[start : start + _NOTICES_A_PAYLOAD]
            payload = msgspec.json.encode([self._process, some]).decode()
            connection.execute(select(func.pg_notify(_CHANNEL, payload)))

    def _listen(self) -> None:
        import psycopg

        engine = self._database.engine
        while not self._closing.is_set():
            try:
                with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
                    listening: Any = connection.connection.driver_connection
                    connection.detach()
                    listening.execute(f"LISTEN {_CHANNEL}")
                    self._loop.call_soon_threadsafe(self._follower.missed_news)
                    while not self._closing.is_set():
                        for notice in listening.notifies(timeout=0.25):
                            self._loop.call_soon_threadsafe(self._hear, notice.payload)
            except (psycopg.Error, DBAPIError, PoolTimeout):
                self._closing.wait(0.5)

    def _hear(self, payload: str) -> None:
        process, notices = msgspec.json.decode(payload)
        for kind, table_id, detail in notices:
            if kind == "attendance":
                self._follower.attendance_changed(table_id)
            elif process == self._process:
                continue
            elif kind == "step":
                self._follower.stepped(table_id, detail)
            elif kind == "signal":
                self._follower.signalled(table_id, detail)
            else:
                self._follower.missed_news()
