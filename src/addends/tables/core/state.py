"""All that a table knows, and what one command changes about it."""

from collections import deque
from collections.abc import Sequence
from typing import Any, Final, NamedTuple

import msgspec

from addends.engine.contract import Move, View
from addends.engine.record import FORMAT, Record
from addends.games.bots import Bot
from addends.language import current
from addends.store.tables import Step
from addends.tables.core.match import Attempts, Notes, TableMatch
from addends.tables.core.presence import Presence
from addends.tables.core.seats import options_of
from addends.tables.limits import Limits, Pace
from addends.tables.model import Setup, Visitor
from addends.tables.protocol import Message, Play, Reacted

_REMEMBERED_COMMANDS: Final = 24
"""An older move that is sent again is caught by being stale."""


class Moment(msgspec.Struct, frozen=True, gc=False):
    elapsed: float
    """Seconds from an arbitrary start, which never run backwards."""
    at: float
    """Seconds since 1970."""


class Sender:
    """Whoever gives a command. This one, the table itself, wants no answer."""

    __slots__ = ("language", "visitor")

    def __init__(self, visitor: Visitor) -> None:
        self.visitor = visitor
        self.language = current()

    def reply(self, message: Message) -> None:
        pass

    def key_of(self, command_id: str) -> str:
        """How a command is remembered, so that one device's ids cannot collide with another's."""
        return f"{self.visitor.device[:6]}:{command_id}"


class HeldMove(NamedTuple):
    sender: Sender
    command: Play
    verb: str


class Search(NamedTuple):
    seat: int
    bot: Bot[Any]
    view: View


class Change(msgspec.Struct, kw_only=True, gc=False):
    """What to save, then what to show, then what to do next."""

    step: Step | None = None
    attempts: Attempts = ()
    new_setup: bool = False
    new_match: bool = False
    result: bool = False

    room: bool = False
    game: bool = False
    only_seat: int | None = None
    """The game is shown to nobody else."""
    reacted: Reacted | None = None
    reply: Message | None = None
    ack: str = ""
    """The id of a move. An update that carries it stands in for `reply`."""

    dropped: HeldMove | None = None
    released: HeldMove | None = None
    search: Search | None = None


class TableState:
    def __init__(
        self, table_id: int, code: str, setup: Setup, limits: Limits, pace: Pace, now: Moment
    ) -> None:
        self.id = table_id
        self.code = code
        self.setup = setup
        """Replaced when it changes, so that whoever holds the last one sees only what is saved."""
        self.limits = limits
        self.pace = pace
        self.match: TableMatch | None = None
        self.number = 0
        """Of the last step."""
        self.updated = 0.0
        self.commands: deque[str] = deque(maxlen=_REMEMBERED_COMMANDS)
        self.now = now
        self.seconds = 0.0
        """Of play in this match. They stand still in a pause, and while no player is there."""
        self.running = False

        # The rest is never saved.
        self.presence = Presence(limits.away_seconds, now.elapsed)
        self.stalling: tuple[int, ...] = ()
        """The seats that have kept the table waiting for too long."""
        self.held: dict[int, HeldMove] = {}
        self.bots_ready: dict[int, float] = {}
        """When each bot that may move has paused for long enough."""
        self.searching: dict[int, View] = {}
        """What each searching bot last set out from."""
        self.found: dict[int, Move | None] = {}
        """The result, which is kept until the bot has paused for long enough."""
        self.declined: dict[int, int] = {}
        """The turn in which each bot last let a chance go by."""

    @property
    def is_full(self) -> bool:
        return self.match is not None and self.number - self.match.first_step >= self.limits.steps

    def move_clock_to(self, now: Moment) -> None:
        if self.running:
            self.seconds += now.elapsed - self.now.elapsed
        self.now = now

    def start_or_stop_clock(self) -> None:
        seats, presence = self.setup.seats, self.presence
        watched_bots = presence.came_at and all(seat.automatic for seat in seats)
        attended = watched_bots or any(presence.has(seat.holder) for seat in seats)
        self.running = bool(attended) and not self.setup.paused

    def add_step(
        self,
        seat: int | None = None,
        command: str | None = None,
        notes: Notes | None = None,
        move: str | None = None,
        draws: str | None = None,
    ) -> Step:
        self.number, self.updated = self.number + 1, self.now.at
        if command:
            self.commands.append(command)
        text = as_json(notes) if notes else None
        return Step(
            self.id, self.number, seat, move, draws, text, command, self.seconds, self.now.at
        )

    def deal(self, prepared: Record | None = None) -> TableMatch:
        """Begin a match with the next step."""
        setup = self.setup
        fresh = Record(format=FORMAT, game=setup.game, players=[], options=options_of(setup))
        match = TableMatch(prepared or fresh, setup.seats, self.number + 1)
        self.set_match(match)
        match.seat_people(setup, self.seconds)
        if match.outcome:  # Action cards can use up a very short game's turns.
            setup.phase = "over"
        return match

    def set_match(self, match: TableMatch | None) -> None:
        self.match, self.seconds, self.stalling = match, 0, ()
        self.bots_ready, self.searching, self.found, self.declined = {}, {}, {}, {}

    def restore(
        self, setup: Setup, opening: Record | None, first_step: int, steps: Sequence[Step]
    ) -> None:
        """Take in saved steps: all those of the present match, or just the ones that are new."""
        self.setup = setup
        same_match = self.match is not None and self.match.first_step == first_step
        seconds = self.seconds if same_match else 0
        if steps and steps[0].number == first_step:
            self.commands.clear()
            self.set_match(TableMatch(opening, setup.seats, first_step) if opening else None)
        if steps:
            last = steps[-1]
            self.number, self.updated = last.number, last.at
            self.commands.extend(step.command for step in steps if step.command)
            # Time in which no process had the table, as after a crash, is not counted.
            kept_running = self.presence.elsewhere and not setup.paused
            since = max(0, self.now.at - last.at) if kept_running else 0
            self.seconds, self.stalling = max(seconds, last.clock + since), ()
            self.start_or_stop_clock()
        if self.match:
            self.match.repeat(steps, stopped=setup.stopped)
            self.match.seat_people(setup, self.seconds)


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()
