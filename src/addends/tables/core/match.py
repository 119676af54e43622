"""One match at a table, with its tutors and all else that its saved steps rebuild."""

from collections import deque
from collections.abc import Sequence
from random import Random, SystemRandom
from typing import Final

import msgspec

from addends.engine.chance import Chance, Draws
from addends.engine.contract import CLOCK, Move, View
from addends.engine.errors import InvalidRecord
from addends.engine.events import Event, Secret, any_of, seen_by
from addends.engine.match import Match
from addends.engine.record import Record
from addends.games import find_game
from addends.learning.attempts import Attempt
from addends.learning.tutoring.tutor import Tutor
from addends.store.tables import Step
from addends.tables.model import Seat, Setup

CHALLENGE_SECONDS: Final = 60
"""The longest that one person, having begun a challenge, can keep one take on show."""

_SYSTEM_RANDOM: Final = SystemRandom()
_RECENT_MOVES: Final = 12
_decode_draws: Final = msgspec.json.Decoder(Draws).decode

Attempts = Sequence[tuple[int, Attempt]]
"""Each with its seat."""


class Notes(msgspec.Struct, omit_defaults=True):
    """What a step saves besides a move."""

    tutors: dict[int, str | None] = {}
    """What these seats' tutors remember. None wipes it, when a seat changes hands."""
    accepted: bool = False
    challenging: bool | None = None
    wait: float | None = None


class _TableChance(Chance):
    """Prepared outcomes give way to saved ones, and to luck once play has left their path."""

    __slots__ = ()

    def expect(self, draws: Draws) -> None:
        for source, outcomes in draws.items():
            self._prepared.setdefault(source, [])[-len(outcomes) :] = reversed(outcomes)

    def with_unused(self) -> Draws:
        draws = self.draws()
        for source, left in self._prepared.items():
            draws.setdefault(source, []).extend(reversed(left))
        return draws

    def draw(self, source: str, bag: list[str]) -> str:
        try:
            return super().draw(source, bag)
        except InvalidRecord:
            # The failed draw has used up the prepared card, as any draw does.
            rest = self._prepared.pop(source)
            card = super().draw(source, bag)
            self._prepared[source] = rest
            return card


class TableMatch(Match):
    def __init__(self, opening: Record, seats: Sequence[Seat], first_step: int) -> None:
        game = find_game(opening.game)
        random = _SYSTEM_RANDOM if opening.seed is None else Random(opening.seed)
        self._chance = _TableChance(random, opening.draws)
        names = [seat.name for seat in seats]
        super().__init__(game, names, opening.options, first=opening.first, chance=self._chance)
        self.opening = msgspec.structs.replace(
            opening, players=[], options=self.options.values(), moves=[],
            draws=self._chance.with_unused(),
        )  # fmt: skip
        """Enough to deal the same again."""
        self.bots = game.bots
        self.live = game.live(self)
        self.first_step = first_step
        self.tutors: dict[int, Tutor] = {}
        self.recent: deque[tuple[int, list[Event]]] = deque(maxlen=_RECENT_MOVES)
        self.last_move_at = 0.0
        self.played: frozenset[int] = frozenset()
        """The seats whose present holders have made a move themselves."""
        self.waits: dict[int, float] = {}
        """Until when bots wait for these seats."""
        self.accepted: frozenset[int] = frozenset()
        self.challenging: frozenset[int] = frozenset()
        self.challenge_ends: dict[int, float] = {}
        self._remembered: dict[int, str | None] = {}
        self._views: dict[int | None, View] = {}
        self._last_steps = [0] * len(seats)
        self._fresh_from = first_step

    def view(self, seat: int | None = None) -> View:
        """The same object until the next move."""
        view = self._views.get(seat)
        if view is None:
            view = self._views[seat] = self.state.view(seat)
        return view

    def seat_people(self, setup: Setup, now: float) -> None:
        """Give each person a tutor, keeping those that are up to date."""
        game, seats = find_game(self.game.name), setup.seats
        self.players = tuple(seat.name for seat in seats)
        bots = [index for index, seat in enumerate(seats) if seat.automatic]
        within = setup.fit.within if setup.fit else None
        for index, seat in enumerate(seats):
            if seat.bot:
                self.tutors.pop(index, None)
                continue
            if index not in self.tutors:
                saved = self._remembered.pop(index, None)
                self.tutors[index] = Tutor(
                    game.coach, game.tips, self.view(index), seat.settings, now, saved
                )
            tutor = self.tutors[index]
            tutor.support, tutor.bots, tutor.within = seat.settings, bots, within

    def is_stale(self, seat: int, move: Move, seen: int) -> bool:
        """Whether the move was chosen on a screen that is too far out of date."""
        if seen < self._fresh_from or self.live.is_too_late(seat, move):
            return True
        return seen < self._last_steps[seat] and not self.live.is_blind(move)

    def advance(self, seat: int, move: Move | str, number: int, now: float) -> list[Event]:
        """Make the move of step `number`. Pass its events to `teach` next."""
        events = self.play(seat, move)
        move = self.moves[-1][1]
        self._views = self.state.views(self.tutors)
        self.last_move_at = now
        self.recent.append((number, events))
        self.live.saw(seat, move, events, now)
        if seat != CLOCK:
            self._last_steps[seat] = number
        if self.live.outdates_all(move):
            self._fresh_from = number
        if self.accepted or self.challenge_ends:
            self.challenging -= {seat}
            if not self.live.checkers():
                self.accepted, self.challenging, self.challenge_ends = frozenset(), frozenset(), {}
        return events

    def stop(self) -> None:
        """End the game with the move just made, though its rules would go on."""
        self.recent[-1][1].extend(self.state.stop(self.moves[-1][0]))
        self._views = {}

    def teach(self, mover: int | None, events: list[Event], now: float) -> Attempts:
        """Show a move to the tutors. `mover` is None unless a person made it."""
        if mover is not None and mover not in self.played:
            self.played |= {mover}
        has_secrets = any_of(Secret, events)
        attempts = []
        for seat, tutor in self.tutors.items():
            seen = seen_by(seat, events) if has_secrets else events
            for attempt in tutor.moved(self.view(seat), seen, now, own=seat == mover):
                attempts.append((seat, attempt))
        return attempts

    def tutors_notes(self) -> Notes | None:
        unsaved: dict[int, str | None] = {
            seat: tutor.save() for seat, tutor in self.tutors.items() if tutor.unsaved
        }
        return Notes(unsaved) if unsaved else None

    def note(self, seat: int | None, notes: Notes, now: float) -> None:
        """Take in a step's notes. The tutors that they name are rebuilt by `seat_people`."""
        for index, saved in notes.tutors.items():
            self.tutors.pop(index, None)
            self._remembered[index] = saved
            if saved is None:
                self.played -= {index}
        if seat is None:
            return
        if notes.wait is not None:
            self.waits[seat] = now + notes.wait
        if notes.accepted:
            self.accepted |= {seat}
        if notes.challenging:
            self.challenging |= {seat}
            self.challenge_ends.setdefault(seat, now + CHALLENGE_SECONDS)
        elif notes.accepted or notes.challenging is False:
            self.challenging -= {seat}

    def repeat(self, steps: Sequence[Step], *, stopped: bool) -> None:
        """Go through saved steps. `stopped` if the game was ended early with their last move."""
        last_move = next((step for step in reversed(steps) if step.move), None)
        for step in steps:
            if step.seat is not None and step.move is not None:
                if step.draws:
                    self._chance.expect(_decode_draws(step.draws))
                events = self.advance(step.seat, step.move, step.number, step.clock)
                if stopped and step is last_move and not self.outcome:
                    self.stop()
                self.teach(step.seat if step.command else None, events, step.clock)
                for tutor in self.tutors.values():
                    tutor.unsaved = False
            if step.notes:
                self.note(step.seat, msgspec.json.decode(step.notes, type=Notes), step.clock)

    def events_since(self, number: int) -> list[Event] | None:
        """None if that is too long ago."""
        recent = self.recent
        if recent and recent[-1][0] == number + 1:
            return recent[-1][1]
        if number < self.first_step or (len(recent) == _RECENT_MOVES and number < recent[0][0]):
            return None
        return [event for step, events in recent if step > number for event in events]
