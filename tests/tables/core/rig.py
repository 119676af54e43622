"""A table with no server: no socket, database, event loop or real clock."""

import json
from itertools import count

import msgspec

from addends.engine.record import Record
from addends.tables import protocol
from addends.tables.core import pacing
from addends.tables.core.decide import Attend, Found, Tick, decide
from addends.tables.core.presence import SOON
from addends.tables.core.seats import setup_for
from addends.tables.core.state import Moment, TableState
from addends.tables.limits import Limits, Pace
from addends.tables.live.audience import Audience, Listener
from addends.tables.model import SUPERVISOR, Plan, Seat, Visitor


class Browser(Listener):
    """Keeps all that it is sent."""

    def __init__(self, table, visitor):
        super().__init__(visitor)
        self.table, self.messages = table, []

    def send(self, data):
        self.messages.append(json.loads(data))

    def close(self, refusal=None):
        self.table.leave(self)

    def last(self, kind):
        return next((m for m in reversed(self.messages) if m["type"] == kind), None)

    @property
    def you(self):
        return self.last("room")["you"]

    def do(self, command):
        """The code of the refusal, "done", or None while there is no answer."""
        command.id = str(next(self.table.ids))
        self.table.submit(self, command)
        return self.answer_to(command)

    def answer_to(self, command):
        answers = (m for m in self.messages if command.id in (m.get("id"), m.get("ack")))
        return next((answer.get("code", "done") for answer in answers), None)

    def move(self, text, seat=None):
        return protocol.Play(self.seats[0] if seat is None else seat, text, self.number)

    def play(self, *moves):
        return [self.do(self.move(text)) for text in moves][-1]


class Table:
    """A seat is a `Seat`, or the name of a child and their device. The first hosts and starts."""

    def __init__(self, game, *seats, options=None, draws=None, start=True, seed=1, **plan):
        pacing.random.seed(seed)
        seats = [Seat(name=s, device=s) if isinstance(s, str) else s for s in seats]
        record = Record(
            format=1, game=game, players=[], options=options or {}, first=0, seed=seed,
            draws=draws or {},
        )  # fmt: skip
        plan = Plan(
            game=game, seats=seats, host=seats[0].device, start=start,
            record=record if start else None, options=options or {}, **plan,
        )  # fmt: skip
        self.now, self.ids = 0.0, count()
        self.state = TableState(1, "CODE", setup_for(plan), Limits(), Pace(), Moment(0, 0))
        if start:
            self.state.deal(record)
        self.steps = [self.state.add_step()]
        self.audience = Audience()
        self.server = Browser(self, SUPERVISOR)

    def open(self, visitor):
        browser = Browser(self, Visitor(visitor) if isinstance(visitor, str) else visitor)
        self.audience.add(browser, self.state.setup, self.state.limits)
        self.submit(browser, Attend(self.audience.visitors))
        return browser

    def open_all(self):
        return [self.open(seat.device) for seat in self.state.setup.seats if seat.device]

    def leave(self, browser):
        self.audience.listeners.remove(browser)
        self.submit(self.server, Attend(self.audience.visitors))

    def submit(self, sender, command):
        change = decide(self.state, sender, command, Moment(self.now, self.now))
        self.steps += filter(None, [change.step])
        self.audience.show(self.state, change, sender)
        if change.released:
            self.submit(change.released.sender, change.released.command)
        if search := change.search:
            move = search.bot.choose(search.view, pacing.random)
            self.submit(self.server, Found(search.seat, search.view, move))
        pacing.next_chore(self.state)

    def wait(self, seconds):
        end = self.now + seconds
        for _ in range(10_000):
            self.submit(self.server, Tick())
            chore = pacing.next_chore(self.state)
            if self.now >= end and (chore is None or chore.seconds > SOON):
                return
            self.now = min(end, self.now + max(0, chore.seconds)) if chore else end
        raise AssertionError("the table never comes to rest")

    def restarted(self):
        """The state that another process would read from the saved steps."""
        old = self.state
        setup = msgspec.json.decode(msgspec.json.encode(old.setup), type=type(old.setup))
        state = TableState(1, "CODE", setup, old.limits, old.pace, old.now)
        first = old.match.first_step
        state.restore(setup, old.match.opening, first, [s for s in self.steps if s.number >= first])
        return state

    @property
    def moves(self):
        return self.state.match.record().moves

    @property
    def names(self):
        return [seat.name for seat in self.state.setup.seats]
