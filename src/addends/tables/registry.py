"""All the tables: the way in for pages, sockets and the classroom."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager
from typing import Any, Final

from addends.games.fitting import Fit
from addends.store import tables as store
from addends.store.cluster import Alone, Cluster
from addends.store.database import Database
from addends.store.journal import Journal
from addends.tables import protocol
from addends.tables.clock import Clock
from addends.tables.codes import tidy_code
from addends.tables.core.seating import Forget, Reseat
from addends.tables.core.seats import setup_for
from addends.tables.core.showing import overview_of
from addends.tables.core.state import Sender
from addends.tables.limits import Buckets, Limits, Pace, Rate
from addends.tables.live import saving
from addends.tables.live.table import LiveTable, Resources
from addends.tables.model import (
    FORGOTTEN,
    SUPERVISOR,
    EndedMatch,
    Overview,
    Plan,
    Seat,
    Summary,
    Visitor,
)
from addends.tables.refusals import TableRefusal

_EXPIRED_AT_ONCE: Final = 20
"""Few enough that no move waits long for the database."""


class _Caller(Sender):
    """A sender who awaits the answer."""

    __slots__ = ("answer",)

    def __init__(self, visitor: Visitor) -> None:
        super().__init__(visitor)
        self.answer: asyncio.Future[protocol.Message] = asyncio.Future()

    def reply(self, message: protocol.Message) -> None:
        if not self.answer.done():
            self.answer.set_result(message)


class Tables:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        pace: Pace,
        limits: Limits,
        search: Callable[..., Awaitable[Any]],
    ) -> None:
        cluster = Alone() if database.is_sqlite else Cluster(database)
        self._shared = Resources(
            database=database,
            journal=Journal(database, cluster.announce),
            cluster=cluster,
            clock=clock,
            pace=pace,
            limits=limits,
            search=search,
            reactions=Buckets(limits.reactions, clock),
            changes=Buckets(limits.changes, clock),
            warnings=Buckets(Rate(1, 1 / 60), clock),
        )
        self._database, self._clock, self._limits = database, clock, limits
        self._by_code: dict[str, LiveTable] = {}
        self._by_id: dict[int, LiveTable] = {}
        self._opened = Buckets(limits.new_tables, clock)

    def __len__(self) -> int:
        """How many tables are in memory."""
        return len(self._by_code)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self._shared.cluster.start(self)
        sweeping = asyncio.create_task(self._sweep())
        try:
            yield
        finally:
            sweeping.cancel()
            for table in self._by_code.values():
                table.stop_alarm()
            await self._shared.journal.close()
            await self._shared.cluster.close()

    async def create(self, plan: Plan, address: str | None = None) -> str:
        """Returns the code. Give the `address` of a visitor who needed no account to ask."""
        setup_for(plan)  # A bad plan takes no turn at the database.
        if address is not None and not self._opened.take(address):
            raise TableRefusal("too_many_tables")
        return await self._database.write(saving.open_table, plan, self._clock.now())

    async def find(self, typed_code: str) -> Summary | None:
        code = tidy_code(typed_code)
        table = self._by_code.get(code)
        if table and not table.doubtful and not self._shared.cluster.shared:
            return table.summary
        row = await self._database.read(store.find, code)
        return row and saving.summary_from(row)

    async def of_device(self, device: str, learners: Collection[str] = ()) -> list[Summary]:
        """Those at which it has a seat, in any phase, the latest first."""
        rows = await self._database.read(store.seating, device, learners)
        return sorted(map(saving.summary_from, rows), key=lambda table: -table.updated)

    async def of_lesson(self, lesson: str) -> list[Summary]:
        """Those that are not closed, oldest first."""
        return list(map(saving.summary_from, await self._database.read(store.of_lesson, lesson)))

    async def overview(self, code: str) -> Overview:
        async with (await self.live(code)).at_rest() as state:
            return overview_of(state)

    async def ended_match(self, code: str, number: int | None = None) -> EndedMatch:
        """With no number, the last that has ended."""
        ended = await self._database.read(saving.ended_match, tidy_code(code), number)
        if ended is None:
            raise TableRefusal("not_over")
        return ended

    async def command(
        self, code: str, command: protocol.Command, visitor: Visitor = SUPERVISOR
    ) -> None:
        answer = await self.answer(code, command, visitor)
        if isinstance(answer, protocol.Refused):
            raise TableRefusal(answer.code, message=answer.message)

    async def answer(
        self, code: str, command: protocol.Command, visitor: Visitor
    ) -> protocol.Message:
        caller = _Caller(visitor)
        (await self.live(code)).receive(caller, command)
        return await caller.answer

    async def reseat(self, code: str, seats: list[Seat], fit: Fit | None = None) -> None:
        """Give a lesson's table its whole line-up, in one step.

        In mid-game each seat keeps its hand and score, so their number cannot change. Between
        games, other people begin the next match, unless that was the last: then none may arrive.
        A new `fit` holds from the next game that is dealt.
        """
        await self.command(code, Reseat(seats, fit))

    async def forget(self, learners: Collection[str]) -> None:
        """Erase these learners from every saved game. Bots play on in their seats."""
        for code in await self._database.read(store.ever_seating, learners):
            try:
                await self.command(code, Forget(learners))
            except TableRefusal as refusal:
                if refusal.code != "no_table":
                    raise
        await self._database.write(store.forget, learners, str(FORGOTTEN))

    async def delete_lessons(self, lessons: Collection[str]) -> None:
        self._deleted(await self._database.write(store.delete_lessons, lessons))

    async def expire(self) -> None:
        ages = (self._clock.now(), self._limits.lobby_seconds, self._limits.table_seconds)
        while codes := await self._database.write(store.delete_idle, *ages, _EXPIRED_AT_ONCE):
            self._deleted(codes)

    def hang_up(self) -> None:
        """Answer the waiting polls, so that the server can stop."""
        for table in self._by_code.values():
            for listener in table.audience.listeners:
                listener.close()

    async def live(self, typed_code: str) -> LiveTable:
        """The table in memory. It reads its match from the database before its first command."""
        code = tidy_code(typed_code)
        if code not in self._by_code:
            row = await self._database.read(store.find, code)
            if row is None:
                raise TableRefusal("no_table")
            if code not in self._by_code:
                if len(self) >= self._limits.tables_in_memory:
                    raise TableRefusal("busy")
                table = LiveTable(self._shared, row.id, saving.summary_from(row))
                self._by_code[code] = self._by_id[row.id] = table
        table = self._by_code[code]
        table.used_at = self._clock.elapsed()
        return table

    def _deleted(self, codes: Collection[str]) -> None:
        for code in codes:
            if table := self._by_code.get(code):
                table.delete()
                self._evict(table)
        if codes:
            self._shared.cluster.upset_all()

    def _evict(self, table: LiveTable) -> None:
        table.stop_alarm()
        del self._by_code[table.summary.code], self._by_id[table.id]

    async def _sweep(self) -> None:
        """Drop unused tables from memory, and try again at those that could not be read."""
        while True:
            await self._clock.sleep(1)
            now = self._clock.elapsed()
            for table in list(self._by_code.values()):
                if table.audience.listeners:
                    table.used_at = now
                    if table.doubtful and table.idle:
                        table.catch_up()
                elif table.idle and (
                    table.deleted or now - table.used_at > self._limits.in_memory_seconds
                ):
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
            table.audience.react(protocol.Reacted(*signal), self._clock.now())

    def missed_news(self) -> None:
        for table in self._by_id.values():
            table.catch_up()
