"""A live table's one writer: check a step, save it, and only then show it.

Jobs run one at a time. While a step is being saved the match in memory is ahead of the
database, so nothing else may run, or look. A move is plain callbacks from socket to journal
to sockets, since a task for each would cost more than the rules do.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Coroutine, Sequence
from functools import partial
from typing import Any, Final

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection

from addends.engine.contract import Move
from addends.engine.errors import AddendsError
from addends.engine.evidence import Attempt
from addends.engine.record import Record
from addends.games import find_game
from addends.store import tables as store
from addends.store.cluster import Attendance
from addends.store.database import StoreUnavailable
from addends.store.journal import Entry, Overtaken
from addends.tables import saving
from addends.tables.audience import Audience, Listener, Sender
from addends.tables.clock import PlayClock
from addends.tables.driver import Driver
from addends.tables.house import House
from addends.tables.model import Setup
from addends.tables.presence import Presence
from addends.tables.protocol import Done, Reacted
from addends.tables.refusals import TableRefusal
from addends.tables.sitting import Notes, Sitting

Action = Callable[[], Coroutine[Any, Any, None] | None]
Failure = Callable[[AddendsError], None]

_REMEMBERED_COMMANDS: Final = 24
_log: Final = logging.getLogger(__name__)


def _ignore(error: AddendsError) -> None:
    pass


class Table:
    setup: Setup

    def __init__(self, house: House, table_id: int, code: str) -> None:
        self.house = house
        self.id = table_id
        self.code = code
        self.number = 0
        """Of the last step that is known to be saved."""
        self.updated = 0.0
        self.sitting: Sitting | None = None
        self.play_clock = PlayClock(house.clock)
        self.presence = Presence(house.clock, house.limits.host_away_seconds)
        self.audience = Audience(self)
        self.driver = Driver(self)
        self.commands: deque[str] = deque(maxlen=_REMEMBERED_COMMANDS)
        self.reactions: list[tuple[float, Reacted]] = []
        """The latest, for browsers that were between polls."""
        self.held: dict[int, Callable[[str], None]] = {}
        """By seat, how to call off the move that is waiting out a hold, given its successor's id."""
        self.used_at = house.clock.elapsed()
        self.doubtful = True
        """Memory may differ from the database, so the table must be read afresh."""
        self.gone = False
        self._jobs: deque[tuple[Action, Failure]] = deque()
        self._job: tuple[Action, Failure] = (lambda: None, _ignore)
        self._busy: object = False
        """True while a step is being saved, or the task of a job that has to wait."""

    @property
    def idle(self) -> bool:
        return not (self._busy or self._jobs)

    def submit(self, action: Action, failed: Failure = _ignore) -> None:
        """Run `action` once the table is free and up to date, or else call `failed`."""
        if len(self._jobs) >= self.house.limits.queued:
            failed(TableRefusal("busy"))
            return
        self._jobs.append((action, failed))
        if not self._busy:
            self._work()

    def _work(self) -> None:
        self._busy = False
        while self._jobs and not self._busy:
            if self.doubtful:
                self._job = (self._reload, self._fail_all)
            else:
                self._job = self._jobs.popleft()
            self._busy = self._job  # So that a job may submit another.
            try:
                waiting = self._job[0]()
            except Exception as error:
                self._fail(error)
            else:
                if waiting:
                    self._busy = asyncio.create_task(self._await(waiting))
            if self._busy is self._job:
                self._busy = False

    async def _await(self, waiting: Coroutine[Any, Any, None]) -> None:
        try:
            await waiting
        except Exception as error:
            self._fail(error)
        self._work()

    def _fail(self, error: Exception) -> None:
        if isinstance(error, AddendsError) and not isinstance(error, StoreUnavailable):
            self._job[1](error)
            return
        self.doubtful = True
        if isinstance(error, Overtaken):
            self._jobs.appendleft(self._job)
            return
        if isinstance(error, StoreUnavailable):
            self.house.outage(error)
        else:
            _log.error("Table %d failed", self.id, exc_info=error)
        self._job[1](TableRefusal("not_saved"))

    def _fail_all(self, error: AddendsError) -> None:
        jobs, self._jobs = self._jobs, deque()
        for _, failed in jobs:
            failed(error)

    # Reading

    async def _reload(self) -> None:
        await self._read(after=0)

    async def catch_up(self, number: int | None = None) -> None:
        """Take in what other processes have saved, unless step `number` is known already."""
        if number is None or number > self.number:
            await self._read(after=self.number)

    async def _read(self, after: int) -> None:
        saved, attendance = await self.house.database.read(self._fetch, after)
        if saved is None or saved.row.id != self.id or self.gone:
            self.close(TableRefusal("no_table"))
            raise TableRefusal("no_table")
        clock_was = self.play_clock.read()
        first_step_was = self.sitting and self.sitting.first_step
        self.doubtful = True
        self.presence.set_elsewhere(attendance)
        self.setup = setup = saving.setup_from(saved.row)
        if saved.opening is None:
            self.sitting = None
        elif not after or saved.first_step != first_step_was:
            opening = msgspec.json.decode(saved.opening, type=Record)
            self.sitting = Sitting(find_game(setup.game), opening, setup.seats, saved.first_step)
            self.driver.reset()
        self._follow(saved.steps)
        if saved.steps:
            last = saved.steps[-1]
            seconds = last.clock
            if not setup.paused and saved.first_step == first_step_was and not after:
                seconds = max(seconds, clock_was)
            elif not setup.paused and self.presence.elsewhere:
                seconds += max(0, self.house.clock.now() - last.at)
            self.play_clock.set(seconds, running=not setup.paused)
        if self.sitting:
            self.sitting.seat_people(setup.seats, self.play_clock.read())
        self.doubtful = False
        if any(step.move is None for step in saved.steps):
            self.driver.reset()
        self.refresh()

    def _fetch(
        self, connection: Connection, after: int
    ) -> tuple[store.SavedTable | None, Attendance]:
        saved = store.load(connection, self.code, after)
        return saved, self.house.cluster.attendance(connection, self.id)

    def _follow(self, steps: Sequence[store.Step]) -> None:
        last_move = next((step for step in reversed(steps) if step.move), None)
        for step in steps:
            if self.sitting:
                self.sitting.follow(step, stops=step is last_move and self.setup.stopped)
            self.count(step)

    def count(self, saved: store.Step) -> None:
        self.number, self.updated = saved.number, saved.at
        if saved.command:
            self.commands.append(saved.command)

    def refresh(self) -> None:
        self.audience.show()
        self.driver.plan()

    def close(self, refusal: TableRefusal) -> None:
        self.gone = self.doubtful = True
        self.driver.reset()
        for listener in list(self.audience.listeners):
            self.audience.drop(listener)
            listener.dismiss(refusal)

    # Writing

    def step(
        self,
        seat: int | None,
        command: str | None,
        notes: Notes | None = None,
        move: str | None = None,
        draws: str | None = None,
    ) -> store.Step:
        """The next step, timed now."""
        text = notes and saving.as_json(notes)
        clock, at = self.play_clock.read(), self.house.clock.now()
        return store.Step(self.id, self.number + 1, seat, move, draws, text, command, clock, at)

    def save(
        self, step: store.Step, also: Callable[[Connection], None] | None, then: Callable[[], None]
    ) -> None:
        """The last thing that a job does. The table is busy until `then` has run."""
        self._busy = True
        self.house.journal.append(Entry(step, also, partial(self._saved, step, then)))

    def _saved(self, step: store.Step, then: Callable[[], None], error: Exception | None) -> None:
        try:
            if error:
                raise error
            self.count(step)
            then()
        except Exception as failure:
            self._fail(failure)
        self._work()

    def move(
        self,
        sitting: Sitting,
        seat: int,
        move: Move | str,
        sender: Sender | None = None,
        command_id: str = "",
    ) -> None:
        """Make a move, or raise its `Refusal`. With no sender it is a bot's or the clock's."""
        now, setup, match = self.play_clock.read(), self.setup, sitting.match
        if self.number - sitting.first_step >= self.house.limits.moves:
            raise TableRefusal("too_long")
        events = sitting.play(seat, move, self.number + 1, now)
        if setup.finishing and not match.outcome and sitting.live.ends_round(events):
            sitting.stop()
            setup = replace(setup, stopped=True)
        if match.outcome:
            setup = replace(setup, phase="over")
        attempts = sitting.teach(seat if sender else None, events, now)
        draws = match.last_draws()
        step = self.step(
            seat,
            sender and command_key(sender, command_id),
            sitting.tutors_notes(),
            str(match.moves[-1][1]),
            saving.as_json(draws) if draws else None,
        )
        also = self.evidence(step, attempts)
        if match.outcome:
            also = partial(self._save_ending, step, setup, sitting, attempts)
        self.save(step, also, partial(self._show_move, setup, sender, command_id))

    def evidence(
        self, step: store.Step, attempts: Sequence[tuple[int, Attempt]]
    ) -> Callable[[Connection], None] | None:
        setup = self.setup
        if attempts and any(setup.seats[seat].learner for seat, _ in attempts):
            return lambda connection: saving.save_attempts(connection, step, setup, attempts)
        return None

    @staticmethod
    def _save_ending(
        step: store.Step,
        setup: Setup,
        sitting: Sitting,
        attempts: Sequence[tuple[int, Attempt]],
        connection: Connection,
    ) -> None:
        saving.save_attempts(connection, step, setup, attempts)
        saving.save_setup(connection, step, setup)
        saving.save_result(connection, step, setup, sitting.match)

    def _show_move(self, setup: Setup, sender: Sender | None, command_id: str) -> None:
        audience = self.audience
        audience.show_game(audience.listeners, sender, command_id)
        if setup is not self.setup or self.presence.stalling:
            self.setup, self.presence.stalling = setup, ()
            audience.show()
        if sender and not isinstance(sender, Listener):
            sender.reply(Done(command_id))
        self.driver.plan()


def command_key(sender: Sender, command_id: str) -> str:
    """One device's ids cannot collide with another's."""
    return f"{sender.visitor.device[:6]}:{command_id}"
