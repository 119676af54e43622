"""One match at a live table, with its tutors and its pacing. It does no I/O and has no timers."""

from collections import deque
from collections.abc import Sequence
from random import Random, SystemRandom
from typing import Final

import msgspec

from addends.engine.chance import Chance, Draws
from addends.engine.contract import CLOCK, Move, View
from addends.engine.errors import InvalidRecord
from addends.engine.events import Event, Secret, seen_by
from addends.engine.match import Match
from addends.engine.record import Record
from addends.games.game import Game
from addends.learning.attempts import Attempt
from addends.learning.tutor import Tutor
from addends.store.tables import Step
from addends.tables.model import Seat

_SYSTEM_RANDOM: Final = SystemRandom()
_RECENT_MOVES: Final = 12
_decode_draws: Final = msgspec.json.Decoder(Draws).decode


class Notes(msgspec.Struct, omit_defaults=True):
    """What a step saves besides a move."""

    tutors: dict[int, str | None] = {}
    """What these seats' tutors remember. None wipes it, when a seat changes hands."""
    accepted: bool = False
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


class Sitting:
    def __init__(self, game: Game, opening: Record, seats: Sequence[Seat], first_step: int) -> None:
        random = _SYSTEM_RANDOM if opening.seed is None else Random(opening.seed)
        self._chance = _TableChance(random, opening.draws)
        names = [seat.name for seat in seats]
        self.game = game
        self.match = Match(game, names, opening.options, first=opening.first, chance=self._chance)
        self.opening = msgspec.structs.replace(
            opening, players=[], options=self.match.options.values(), moves=[],
            draws=self._chance.with_unused(),
        )  # fmt: skip
        """Enough to deal the same again."""
        self.live = game.live(self.match)
        self.first_step = first_step
        self.seats = seats
        self.tutors: dict[int, Tutor] = {}
        self.recent: deque[tuple[int, list[Event]]] = deque(maxlen=_RECENT_MOVES)
        self.last_move_at = 0.0
        self.accepted: frozenset[int] = frozenset()
        self.waits: dict[int, float] = {}
        """Until when bots wait for these seats."""
        self._remembered: dict[int, str | None] = {}
        self._views: dict[int | None, View] = {}
        self._last_steps = [0] * len(seats)
        self._fresh_from = first_step

    def view(self, seat: int | None) -> View:
        view = self._views.get(seat)
        if view is None:
            view = self._views[seat] = self.match.state.view(seat)
        return view

    def seat_people(self, seats: Sequence[Seat], now: float) -> None:
        """Give each person a tutor, keeping those that are up to date."""
        self.seats = seats
        self.match.players = tuple(seat.name for seat in seats)
        for index, seat in enumerate(seats):
            if seat.bot:
                self.tutors.pop(index, None)
            elif index in self.tutors:
                self.tutors[index].support = seat.settings
            else:
                saved = self._remembered.pop(index, None)
                self.tutors[index] = Tutor(
                    self.game.coach, self.game.tips, self.view(index), seat.settings, now, saved
                )

    def is_stale(self, seat: int, move: Move, seen: int) -> bool:
        """Whether the move was chosen on a screen that is too far out of date."""
        if seen < self._fresh_from:
            return True
        return seen < self._last_steps[seat] and not self.live.is_blind(move)

    def play(self, seat: int, move: Move | str, number: int, now: float) -> list[Event]:
        events = self.match.play(seat, move)
        move = self.match.moves[-1][1]
        self._views = {}
        self.last_move_at = now
        self.recent.append((number, events))
        self.live.saw(seat, move, events, now)
        if seat != CLOCK:
            self._last_steps[seat] = number
        if self.live.outdates_all(move):
            self._fresh_from = number
        if self.accepted and not self.live.checkers():
            self.accepted = frozenset()
        return events

    def stop(self) -> None:
        """End the game with the move just made, though its rules would go on."""
        self.recent[-1][1].extend(self.match.state.stop(self.match.moves[-1][0]))
        self._views = {}

    def teach(
        self, mover: int | None, events: list[Event], now: float
    ) -> list[tuple[int, Attempt]]:
        """Show a move to the tutors. `mover` is None unless a person made it."""
        has_secrets = any(isinstance(event, Secret) for event in events)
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
        """Take in saved notes. The tutors that they name are rebuilt by `seat_people`."""
        for index, saved in notes.tutors.items():
            self.tutors.pop(index, None)
            self._remembered[index] = saved
        if seat is not None and notes.accepted:
            self.accepted |= {seat}
        if seat is not None and notes.wait is not None:
            self.waits[seat] = now + notes.wait

    def follow(self, step: Step, *, stops: bool) -> None:
        """Repeat a saved step. `stops` if the game was ended early with this move."""
        if step.seat is not None and step.move is not None:
            if step.draws:
                self._chance.expect(_decode_draws(step.draws))
            events = self.play(step.seat, step.move, step.number, step.clock)
            if stops and not self.match.outcome:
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

    def checking(self) -> tuple[int, ...]:
        """The people who have yet to check what is on show, where a bot would move on from it."""
        checkers = self.live.checkers()
        if not checkers or not all(self.seats[seat].automatic for seat in self.match.waiting):
            return ()
        return tuple(
            seat for seat in checkers if not (self.seats[seat].automatic or seat in self.accepted)
        )

    def held_for(self, seat: int, move: Move, now: float) -> float:
        for hold in self.live.holds(now):
            if hold.seat == seat and hold.verb == move.verb:
                return hold.seconds
        return 0
