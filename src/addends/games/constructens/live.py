"""Constructens at a live table."""

from collections.abc import Sequence
from typing import cast

from addends.engine.events import Event, any_of
from addends.games.constructens.rules import Constructens
from addends.games.constructens.terms import RoundScored
from addends.games.live import Live


class ConstructensLive(Live):
    def is_interval(self, events: Sequence[Event]) -> bool:
        return not self.match.moves or self.ends_round(events)

    def turns_away(self, seat: int) -> int:
        state = cast(Constructens, self.match.state)
        steps = range(state.players)
        order = [(state.active + step * state.direction) % state.players for step in steps]
        if state.round_is_ending:
            order = [other for other in order if not state.had_turn[other]]
        return order.index(seat) if seat in order else state.players

    def ends_round(self, events: Sequence[Event]) -> bool:
        return any_of(RoundScored, events)
