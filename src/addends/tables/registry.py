"""All the tables: the way in for pages, sockets and the classroom."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, Final, TypeVar

from addends.engine.errors import AddendsError
from addends.engine.record import Record
from addends.store import tables as store
from addends.tables import protocol, saving
from addends.tables.audience import Listener, Sender
from addends.tables.change import FORGOTTEN, Forget, Place
from addends.tables.codes import tidy_code
from addends.tables.commands import attach, receive
from addends.tables.house import House
from addends.tables.jobs import Failure
from addends.tables.limits import Buckets
from addends.tables.model import SUPERVISOR, Overview, Plan, Seat, Summary, Visitor
from addends.tables.opening import open_table, setup_for
from addends.tables.playing import show_reaction
from addends.tables.refusals import TableRefusal
from addends.tables.table import Table
from addends.tables.upkeep import tend

T = TypeVar("T")

# Few enough that no move waits long for the database, or for the event loop.
_EXPIRED_AT_ONCE: Final = 20
_TENDED_AT_ONCE: Final = 25
_log: Final = logging.getLogger(__name__)


class Caller(Sender):
    """A sender who awaits the answer."""

    __slots__ = ("answer",)

    def __init__(self, visitor: Visitor) -> None:
        super().__init__(visitor)
        self.answer: asyncio.Future[protocol.Message] = asyncio.Future()

    def reply(self, message: protocol.Message) -> None:
        if not self.answer.done():
            self.answer.set_result(message)


class Tables:
    def __init__(self, house: House) -> None:
        self.house = house
        self._database = house.database
        self._by_code: dict[str, Table] = {}
        self._by_id: dict[int, Table] = {}
        self._opened = Buckets(house.limits.new_tables, house.clock)

    def __len__(self) -> int:
        """How many tables are in memory."""
        return len(self._by_code)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.house.cluster.start(self)
        tending = asyncio.create_task(self._tend_forever())
        try:
            yield
        finally:
            tending.cancel()
            for table in self._by_code.values():
                table.driver.reset()
            await self.house.journal.close()
            await self.house.cluster.close()

    async def create(self, plan: Plan, address: str | None = None) -> str:
        """Returns the code. Give the `address` of a visitor who needed no account to ask."""
        setup = setup_for(plan)
        if address is not None and not self._opened.take(address):
            raise TableRefusal("too_many_tables")
        return await self._database.write(open_table, plan, setup, self.house.clock.now())

    async def find(self, typed_code: str) -> Summary | None:
        code = tidy_code(typed_code)
        table = self._by_code.get(code)
        if table and not table.jobs.doubtful and not self.house.cluster.shared:
            return Summary(code=code, setup=table.setup, updated=table.updated)
        row = await self._database.read(store.find, code)
        return row and saving.summary_from(row)

    async def unfinished(self, device: str, learners: Collection[str] = ()) -> list[Summary]:
        """The latest first."""
        rows = await self._database.read(store.unfinished, device, learners)
        return sorted(map(saving.summary_from, rows), key=lambda table: -table.updated)

    async def of_lesson(self, lesson: str) -> list[Summary]:
        """Those that are not closed, oldest first."""
        return list(map(saving.summary_from, await self._database.read(store.of_lesson, lesson)))

    async def overview(self, code: str) -> Overview:
        return await self._when_free(await self.live(code), _overview)

    async def record(self, code: str) -> Record:
        return await self._when_free(await self.live(code), _record)

    async def command(
        self, code: str, command: protocol.Command, visitor: Visitor = SUPERVISOR
    ) -> None:
        answer = await self.answer(code, command, visitor)
        if isinstance(answer, protocol.Refused):
            raise TableRefusal(answer.code, message=answer.message)

    async def answer(
        self, code: str, command: protocol.Command, visitor: Visitor
    ) -> protocol.Message:
        caller = Caller(visitor)
        receive(await self.live(code), caller, command)
        return await caller.answer

    async def seat(self, code: str, seat: Seat, at: int | None = None) -> None:
        """Seat someone in place of the bot `at`, or in a new seat.

        A new seat at a table whose game is over takes it back to its lobby.
        """
        await self.command(code, Place(seat, at))

    async def forget(self, learners: Collection[str]) -> None:
        """Erase these learners from every saved game. Bots play on in their seats."""
        for code in await self._database.read(store.ever_seating, learners):
            try:
                await self.command(code, Forget(learners))
            except TableRefusal as refusal:
                if refusal.code != "no_table":
                    raise
        await self._database.write(store.forget, learners, FORGOTTEN)

    async def delete_lessons(self, lessons: Collection[str]) -> None:
        self._deleted(await self._database.write(store.delete_lessons, lessons))

    async def expire(self) -> None:
        now, limits = self.house.clock.now(), self.house.limits
        ages = (now, limits.lobby_seconds, limits.table_seconds)
        while codes := await self._database.write(store.delete_idle, *ages, _EXPIRED_AT_ONCE):
            self._deleted(codes)

    def listen(self, table: Table, listener: Listener, failed: Failure) -> None:
        """Show a table to a listener, until `leave`."""
        table.catch_up()
        table.jobs.submit(partial(attach, table, listener), failed)

    def leave(self, table: Table, listener: Listener) -> None:
        listener.expires = 0  # If it is still queueing to arrive, upkeep will drop it.
        if table.audience.drop(listener):
            table.jobs.submit(table.refresh)

    def hang_up(self) -> None:
        """Answer the waiting polls, so that the server can stop."""
        for table in self._by_code.values():
            for listener in table.audience.listeners:
                listener.close()

    async def live(self, typed_code: str) -> Table:
        """The table in memory. It reads itself from the database before its first job."""
        code = tidy_code(typed_code)
        if code not in self._by_code:
            row = await self._database.read(store.find, code)
            if row is None:
                raise TableRefusal("no_table")
            if code not in self._by_code:
                if len(self) >= self.house.limits.tables_in_memory:
                    raise TableRefusal("busy")
                self._by_code[code] = self._by_id[row.id] = Table(self.house, row.id, code)
        table = self._by_code[code]
        table.used_at = self.house.clock.elapsed()
        return table

    async def _when_free(self, table: Table, action: Callable[[Table], T]) -> T:
        result: asyncio.Future[T] = asyncio.Future()

        def act() -> None:
            if not result.done():
                result.set_result(action(table))

        def fail(error: AddendsError) -> None:
            if not result.done():
                result.set_exception(error)

        table.catch_up()
        table.jobs.submit(act, fail)
        return await result

    def _deleted(self, codes: Collection[str]) -> None:
        for code in codes:
            if table := self._by_code.get(code):
                table.close()
                self._evict(table)
        if codes:
            self.house.cluster.upset_all()

    def _evict(self, table: Table) -> None:
        table.driver.reset()
        if self._by_id.get(table.id) is table:
            del self._by_code[table.code], self._by_id[table.id]

    async def _tend_forever(self) -> None:
        while True:
            await self.house.clock.sleep(1)
            for count, table in enumerate(list(self._by_code.values()), 1):
                self._tend(table)
                if count % _TENDED_AT_ONCE == 0:
                    await asyncio.sleep(0)

    def _tend(self, table: Table) -> None:
        now = self.house.clock.elapsed()
        try:
            tend(table, now)
        except Exception:
            _log.exception("The upkeep of a table failed")
        unused = now - table.used_at > self.house.limits.in_memory_seconds
        if table.jobs.idle and (table.gone or unused):
            self._evict(table)

    # What other processes have done

    def stepped(self, table_id: int, number: int) -> None:
        if table := self._by_id.get(table_id):
            table.catch_up(number)

    def attendance_changed(self, table_id: int) -> None:
        if table := self._by_id.get(table_id):
            table.catch_up()

    def signalled(self, table_id: int, signal: Any) -> None:
        if table := self._by_id.get(table_id):
            show_reaction(table, protocol.Reacted(*signal))

    def missed_news(self) -> None:
        for table in self._by_id.values():
            table.catch_up()


def _overview(table: Table) -> Overview:
    setup, sitting = table.setup, table.sitting
    present = tuple(bool(seat.bot) or table.presence.has(seat.holder) for seat in setup.seats)
    overview = Overview(code=table.code, setup=setup, updated=table.updated, present=present)
    if sitting:
        match, now = sitting.match, table.play_clock.read()
        overview.scores, overview.waiting = match.scores, sitting.checking() or match.waiting
        overview.winners = match.outcome.winners if match.outcome else ()
        overview.turns = match.state.turns
        overview.idle_seconds = now - sitting.last_move_at
        overview.stuck = tuple(
            None if seat.automatic else sitting.tutors[index].stuck(now)
            for index, seat in enumerate(setup.seats)
        )
    return overview


def _record(table: Table) -> Record:
    """A record holds every hand, so nobody gets it while the game can go on."""
    if table.sitting is None or table.setup.phase == "playing":
        raise TableRefusal("not_over")
    return table.sitting.match.record()
