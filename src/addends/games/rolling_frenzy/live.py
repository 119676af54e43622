"""Rolling Frenzy at a live table: the clock, its overtime, and a fair pace of rolling."""

from collections.abc import Collection, Sequence
from typing import Final, cast

from addends.engine.contract import CLOCK, Move
from addends.engine.dice import Roll
from addends.engine.events import Event, any_of
from addends.engine.match import Match
from addends.games.live import SECONDS_FOR_A_SUM, Countdown, Due, Hold, Live
from addends.games.rolling_frenzy.rules import RollingFrenzy
from addends.games.rolling_frenzy.terms import Fold, Grab, RoundEnded, Start, Time

SECONDS_A_ROLL: Final = 0.5
"""About as fast as a person can roll and read a die, so that an auto-clicker gains nothing."""
OVERTIME_SECONDS: Final = 30
SECONDS_TO_START: Final = 5
"""So that a leader who holds the big die cannot sit out the clock."""
_HURRY: Final = 0.25


class RollingFrenzyLive(Live):
    # An interval ends for everyone when the holder starts, so the holder must seldom skip one.
    play_before_interval = 15

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self._state = cast(RollingFrenzy, match.state)
        self._next_roll: dict[int, float] = {}
        self._deadline: float | None = None
        """The clock starts with the first round, so nobody loses time while others connect."""
        self._last_move_at = 0.0

    def saw(self, seat: int, move: Move, events: Sequence[Event], now: float) -> None:
        options, self._last_move_at = self._state.options, now
        if isinstance(move, Roll) and options.is_race:
            self._next_roll[seat] = now + SECONDS_A_ROLL
        elif isinstance(move, Start):
            self._next_roll.clear()
            if options.seconds and self._deadline is None:
                self._deadline = now + options.seconds
        elif isinstance(move, Time):
            self._deadline = now + OVERTIME_SECONDS

    def outdates_all(self, move: Move) -> bool:
        return isinstance(move, Start)

    def is_too_late(self, seat: int, move: Move) -> bool:
        if isinstance(move, Start):
            return self._state.phase != "start"
        return seat not in self._state.building and not isinstance(move, Time)

    def is_blind(self, move: Move) -> bool:
        return isinstance(move, Grab | Fold)

    def holds(self, now: float) -> tuple[Hold, ...]:
        return tuple(
            Hold(seat, "roll", at - now)
            for seat, at in self._next_roll.items()
            if at > now and seat in self._state.building
        )

    def bot_pause(self, racing: float, events: Sequence[Event], people: Collection[int]) -> float:
        """Once the people have finished, the bots all hurry alike, and so keep their order."""
        state = self._state
        if state.phase == "start":
            return SECONDS_FOR_A_SUM
        finished = people and not any(seat in state.building for seat in people)
        return racing * _HURRY if finished else racing

    def countdown(self, now: float) -> Countdown | None:
        state = self._state
        if not state.options.seconds or state.outcome:
            return None
        if self._deadline is None:
            return Countdown(state.options.seconds, running=False)
        return Countdown(max(0, self._deadline - now), overtime=state.time_is_up)

    def due(self) -> Due | None:
        state = self._state
        if self._deadline is None or state.outcome:
            return None
        if state.time_is_up:
            return Due(self._deadline, state.building[0], "fold")
        start_by = self._last_move_at + SECONDS_TO_START
        if state.phase == "start" and start_by < self._deadline:
            return Due(start_by, state.holder, "start")
        return Due(self._deadline, CLOCK, "time")

    def is_interval(self, events: Sequence[Event]) -> bool:
        """Rounds are short, so there is one after every other."""
        state = self._state
        is_due = state.phase == "start" and (state.turns % 2 == 1 or not self.match.moves)
        return is_due and not (state.options.is_race or state.options.seconds)

    def turns_away(self, seat: int) -> int:
        state = self._state
        return state.players if state.phase == "build" and seat not in state.building else 0

    def ends_round(self, events: Sequence[Event]) -> bool:
        return any_of(RoundEnded, events)
