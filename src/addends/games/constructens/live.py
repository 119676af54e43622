"""Constructens at a live table."""

from collections.abc import Sequence
from typing import Final

from addends.engine.events import Event
from addends.engine.live import Live
from addends.games.constructens.events import RoundScored


class ConstructensLive(Live):
    def ends_round(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, RoundScored) for event in events)


LIVE: Final = ConstructensLive
