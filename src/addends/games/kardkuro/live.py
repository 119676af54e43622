"""KardKuro at a live table."""

from collections.abc import Sequence

from addends.engine.events import Event, any_of
from addends.games.kardkuro.terms import RoundScored
from addends.games.live import Live


class KardKuroLive(Live):
    def is_interval(self, events: Sequence[Event]) -> bool:
        return not self.match.moves or self.ends_round(events)

    def ends_round(self, events: Sequence[Event]) -> bool:
        return any_of(RoundScored, events)
