"""KardKuro at a live table."""

from collections.abc import Sequence
from typing import Final, cast

from addends.engine.events import Event
from addends.games.kardkuro.rules import KardKuro
from addends.games.kardkuro.terms import RoundScored
from addends.games.live import Live

LONG_ROUND: Final = 36
TURNS_EACH: Final = 6


class KardKuroLive(Live):
    def ends_round(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, RoundScored) for event in events)

    def drags_on(self, events: Sequence[Event]) -> bool:
        """The rules put no limit on a round, and now and then one runs for hours."""
        state = cast(KardKuro, self.match.state)
        turns = state.turns - state.turns_before_round
        return turns >= max(LONG_ROUND, TURNS_EACH * state.players) and turns % state.players == 0
