"""A table in memory, and how it is read from the database and kept abreast of it."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

import msgspec
from sqlalchemy import Connection

from addends.engine.record import Record
from addends.games import find_game
from addends.store import tables as store
from addends.store.cluster import Attendance
from addends.tables import saving
from addends.tables.audience import Audience, Sender
from addends.tables.clock import PlayClock
from addends.tables.driver import Driver
from addends.tables.house import House
from addends.tables.jobs import Jobs
from addends.tables.model import Setup
from addends.tables.presence import Presence
from addends.tables.protocol import Reacted
from addends.tables.refusals import TableRefusal
from addends.tables.sitting import Notes, Sitting

_REMEMBERED_COMMANDS: Final = 24
"""An older move that is sent again is caught by being stale."""


class Table:
    """Only its `jobs` may change it, or show its game."""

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
        self.presence = Presence(house.clock, house.limits.away_seconds)
        self.jobs = Jobs(house, partial(self._read, after=0))
        self.audience = Audience(self)
        self.driver = Driver(self)
        self.commands: deque[str] = deque(maxlen=_REMEMBERED_COMMANDS)
        self.reactions: list[tuple[float, Reacted]] = []
        """The latest, for browsers that were between polls."""
        self.held: dict[int, Callable[[Sender, str], None]] = {}
        """By seat, how to call off the move that is waiting out a hold, in favour of another."""
        self.used_at = house.clock.elapsed()
        self.gone = False

    @property
    def is_full(self) -> bool:
        sitting = self.sitting
        return sitting is not None and self.number - sitting.first_step >= self.house.limits.steps

    def next_step(
        self,
        seat: int | None,
        command: str | None,
        notes: Notes | None = None,
        move: str | None = None,
        draws: str | None = None,
    ) -> store.Step:
        text = saving.as_json(notes) if notes else None
        clock, at = self.play_clock.read(), self.house.clock.now()
        return store.Step(self.id, self.number + 1, seat, move, draws, text, command, clock, at)

    def count(self, saved: store.Step) -> None:
        self.number, self.updated = saved.number, saved.at
        if saved.command:
            self.commands.append(saved.command)

    def refresh(self) -> None:
        self.audience.show()
        self.driver.plan()

    def close(self) -> None:
        """For a table that has been deleted."""
        self.gone = self.jobs.doubtful = True
        self.driver.reset()
        for listener in list(self.audience.listeners):
            self.audience.drop(listener)
            listener.dismiss(TableRefusal("no_table"))

    def catch_up(self, number: int | None = None) -> None:
        """Queue a look at what other processes have saved, unless step `number` is known."""
        if self.house.cluster.shared:
            self.jobs.submit(
                lambda: self._read(self.number) if number is None or number > self.number else None
            )

    async def _read(self, after: int) -> None:
        saved, attendance = await self.house.database.read(self._fetch, after)
        if saved is None or saved.row.id != self.id or self.gone:
            self.close()
            raise TableRefusal("no_table")
        self.jobs.doubtful = True
        self.presence.set_elsewhere(attendance)
        self.setup = setup = saving.setup_from(saved.row)
        same_match = self.sitting is not None and self.sitting.first_step == saved.first_step
        if saved.opening is None:
            self.sitting = None
        elif not (after and same_match):
            opening = msgspec.json.decode(saved.opening, type=Record)
            self.sitting = Sitting(find_game(setup.game), opening, setup.seats, saved.first_step)
        if saved.steps:
            self._set_clock(saved.steps[-1], unchanged=saved.steps[-1].number == self.number)
            self._follow(saved.steps)
        if self.sitting:
            self.sitting.seat_people(setup.seats, self.play_clock.read())
        if any(step.move is None for step in saved.steps):
            self.driver.reset()
        self.jobs.doubtful = False
        self.refresh()

    def _fetch(
        self, connection: Connection, after: int
    ) -> tuple[store.SavedTable | None, Attendance]:
        saved = store.load(connection, self.code, after)
        return saved, self.house.cluster.attendance(connection, self.id)

    def _set_clock(self, last: store.Step, *, unchanged: bool) -> None:
        """Time in which no process had the table, as after a crash, is not counted."""
        if not unchanged:
            running = not self.setup.paused
            kept_running = running and self.presence.elsewhere
            since = max(0, self.house.clock.now() - last.at) if kept_running else 0
            self.play_clock.set(last.clock + since, running=running)

    def _follow(self, steps: Sequence[store.Step]) -> None:
        last_move = next((step for step in reversed(steps) if step.move), None)
        for step in steps:
            if self.sitting:
                self.sitting.follow(step, stops=step is last_move and self.setup.stopped)
            self.count(step)
