"""A table in a running server. Every command goes through `_submit`: decide, commit, show."""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from random import Random
from typing import Any, Final

import msgspec

from addends.games import find_game
from addends.language import reading
from addends.store.cluster import Alone
from addends.store.database import Database, StoreUnavailable
from addends.store.journal import Journal, Overtaken
from addends.tables import protocol
from addends.tables.clock import Clock, Timer
from addends.tables.core.decide import Attend, Found, Tick, decide
from addends.tables.core.pacing import next_chore
from addends.tables.core.seats import STAND_IN_LEVEL
from addends.tables.core.state import Change, Moment, Search, Sender, TableState, as_json
from addends.tables.limits import Buckets, Limits, Pace
from addends.tables.live import saving
from addends.tables.live.audience import Audience, Listener
from addends.tables.model import SUPERVISOR, Summary
from addends.tables.refusals import TableRefusal, refused

_ITSELF: Final = Sender(SUPERVISOR)
_decode_visitors: Final = msgspec.json.Decoder(list[frozenset[str]]).decode
_log: Final = logging.getLogger(__name__)


@dataclass(frozen=True)
class Resources:
    """What all the tables in one process share."""

    database: Database
    journal: Journal
    cluster: Alone
    clock: Clock
    pace: Pace
    limits: Limits
    search: Callable[..., Awaitable[Any]]
    """Runs a bot's search in another process."""
    reactions: Buckets
    changes: Buckets
    warnings: Buckets


class LiveTable:
    def __init__(self, shared: Resources, table_id: int, summary: Summary) -> None:
        self.id = table_id
        self.summary = summary
        """As last saved. Unlike the state, it may be read at any time."""
        self.audience = Audience()
        self.doubtful = True
        """The state may differ from the database, so it must be read before the next command."""
        self.deleted = False
        self.used_at = shared.clock.elapsed()
        self._shared = shared
        self._state = TableState(
            table_id, summary.code, summary.setup, shared.limits, shared.pace, self._now()
        )
        self._one_at_a_time = asyncio.Lock()
        self._tasks: deque[asyncio.Task[None]] = deque()
        self._searches: dict[int, asyncio.Task[None]] = {}
        self._behind = False
        """Another process may have saved steps, or have other visitors."""
        self._unshown = False
        self._alarm: tuple[float, Timer] | None = None

    @property
    def idle(self) -> bool:
        return not (self._tasks or self._one_at_a_time.locked())

    def receive(self, sender: Sender, command: protocol.Command) -> None:
        """Take a command from outside. Its sender gets exactly one answer."""
        if type(command) is protocol.Ping:
            sender.reply(protocol.Done(command.id))
        elif excess := self._excess(sender, command):
            _refuse(sender, command, excess)
        else:
            # The browser may have heard from another process before this one has.
            seen = command.seen if type(command) is protocol.Play else None
            self._behind |= self._may_lack(seen)
            self._post(sender, command)

    def _post(self, sender: Sender, command: protocol.Command) -> None:
        self._tasks.append(asyncio.create_task(self._submit(sender, command)))

    async def _submit(self, sender: Sender, command: protocol.Command) -> None:
        async with self._one_at_a_time:
            self._tasks.popleft()
            try:
                change = await self._decide_and_commit(sender, command)
                self.audience.show(self._state, change, sender)
                self._follow_up(change)
            except Exception as error:
                self._fail(sender, command, error)

    async def _decide_and_commit(self, sender: Sender, command: protocol.Command) -> Change:
        state = self._state
        while True:
            if self.doubtful or self._behind:
                await self._read()
            change = decide(state, sender, command, self._now())
            try:
                if change.step:
                    await self._shared.journal.commit(change.step, saving.rest_of(change, state))
                    self.summary = Summary(
                        code=state.code, setup=state.setup, updated=state.updated
                    )
            except Overtaken:
                self.doubtful = True
                continue
            if self._unshown:
                change.room, change.only_seat, self._unshown = True, None, False
            return change

    def _follow_up(self, change: Change) -> None:
        if change.reacted:
            self._shared.cluster.signal(self.id, (change.reacted.seat, change.reacted.reaction))
        if change.dropped:
            _refuse(change.dropped.sender, change.dropped.command, "too_fast")
        if change.released:
            self._post(change.released.sender, change.released.command)
        if change.search:
            self._searches[change.search.seat] = asyncio.create_task(self._search(change.search))
        if chore := next_chore(self._state):
            self._wake_by(self._state.now.elapsed + chore.seconds)

    def _fail(self, sender: Sender, command: protocol.Command, error: Exception) -> None:
        self.doubtful = True
        if isinstance(error, StoreUnavailable):
            if self._shared.warnings.take("outage"):
                _log.warning("Moves are being refused, because %s", error)
        elif not self.deleted:
            _log.error("A table failed, and will be read afresh", exc_info=error)
        why = "no_table" if self.deleted else "not_saved"
        if sender in self.audience.listeners and isinstance(sender, Listener) and sender.arriving:
            self.audience.dismiss(sender, why)
        else:
            _refuse(sender, command, why)

    def _excess(self, sender: Sender, command: protocol.Command) -> str | None:
        shared, visitor = self._shared, sender.visitor
        if len(self._tasks) >= shared.limits.queued:
            return "busy"
        if type(command) is protocol.Play or visitor.supervisor:
            return None
        if isinstance(command, protocol.React):
            allowed = shared.reactions.take((self.id, visitor.device, command.seat))
            return None if allowed else "too_fast"
        changes = isinstance(command, protocol.TableCommand)
        return "busy" if changes and not shared.changes.take((self.id, visitor.device)) else None

    # Who is there

    def listen(self, listener: Listener) -> None:
        """Show the table to a listener, until `leave`. Raises if there is no room."""
        self.audience.add(listener, self.summary.setup, self._shared.limits)
        self._behind |= self._may_lack(None)
        self._attend(listener)

    def leave(self, listener: Listener) -> None:
        if listener in self.audience.listeners:
            self.audience.listeners.remove(listener)
            self._attend(_ITSELF)

    def _attend(self, sender: Sender) -> None:
        visitors = self.audience.visitors
        self._shared.cluster.attend(self.id, as_json(visitors) if visitors else None)
        self._post(sender, Attend(visitors))

    # Time

    def _now(self) -> Moment:
        return Moment(self._shared.clock.elapsed(), self._shared.clock.now())

    def _wake_by(self, elapsed: float) -> None:
        """An earlier alarm is left alone, since a needless tick costs less than a timer a move."""
        if self._alarm is None or elapsed < self._alarm[0]:
            self.stop_alarm()
            clock = self._shared.clock
            self._alarm = elapsed, clock.call_later(max(0, elapsed - clock.elapsed()), self._ring)

    def _ring(self) -> None:
        self._alarm = None
        self._post(_ITSELF, Tick())

    def stop_alarm(self) -> None:
        if self._alarm:
            self._alarm[1].cancel()
        self._alarm = None

    async def _search(self, search: Search) -> None:
        try:
            move = await self._shared.search(search.bot.choose, search.view, Random())
        except Exception:
            _log.warning("A bot's search failed, so it plays the greedy move", exc_info=True)
            greedy = find_game(self.summary.setup.game).bots[STAND_IN_LEVEL]
            move = greedy.choose(search.view, Random())
        self._post(_ITSELF, Found(search.seat, search.view, move))

    # The database

    @asynccontextmanager
    async def at_rest(self) -> AsyncIterator[TableState]:
        """The state between commands, to look at."""
        if self.doubtful or self._may_lack(None):
            self.catch_up()
            await asyncio.sleep(0)  # Lets that take its place in the queue.
        async with self._one_at_a_time:
            if self.doubtful:
                raise TableRefusal("no_table" if self.deleted else "not_saved")
            self._state.move_clock_to(self._now())
            yield self._state

    def catch_up(self, number: int | None = None) -> None:
        """Look at what has been saved, unless step `number` is known."""
        if self.doubtful or self._may_lack(number):
            self._behind = True
            self._attend(_ITSELF)

    def _may_lack(self, number: int | None) -> bool:
        """A step that is being committed does not count: it may yet lose its number."""
        known = self._state.number - self._one_at_a_time.locked()
        return self._shared.cluster.shared and (number is None or number > known)

    async def _read(self) -> None:
        state, shared = self._state, self._shared
        after, self._behind = 0 if self.doubtful else state.number, False
        saved, attendance = await shared.database.read(
            lambda connection: (
                saving.load(connection, state.code, after),
                shared.cluster.attendance(connection, self.id),
            )
        )
        if saved is None or saved.table_id != self.id or self.deleted:
            self.delete()
            raise TableRefusal("no_table")
        state.move_clock_to(self._now())
        state.presence.leading = attendance.first
        state.presence.elsewhere = [
            keys for text in attendance.elsewhere for keys in _decode_visitors(text)
        ]
        state.presence.recount(state.now.elapsed)
        state.restore(saved.summary.setup, saved.opening, saved.first_step, saved.steps)
        self.summary, self.doubtful, self._unshown = saved.summary, False, True

    def delete(self) -> None:
        """For a table that is no longer in the database."""
        self.deleted = self.doubtful = True
        self.stop_alarm()
        for listener in list(self.audience.listeners):
            self.audience.dismiss(listener, "no_table")


def _refuse(sender: Sender, command: protocol.Command, why: str) -> None:
    with reading(sender.language):
        sender.reply(refused(command, TableRefusal(why)))
