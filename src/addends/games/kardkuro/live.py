"""KardKuro at a live table."""

from collections.abc import Sequence
from typing import Final

from addends.engine.events import Event
from addends.engine.live import Live
from addends.games.kardkuro.events import RoundScored


class KardKuroLive(Live):
    def ends_round(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, RoundScored) for event in events)


LIVE: Final = KardKuroLive
