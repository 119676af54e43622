"""Where play leaves a child time for a round of sums. Nothing else decides that."""

from collections.abc import Sequence
from typing import Final

from addends.learning.asking.rounds import Occasion
from addends.tables.core.match import TableMatch
from addends.tables.core.state import TableState
from addends.tables.protocol import Gap

REST_SECONDS: Final = 30
"""In a lesson, how long after one round the next opens by itself, where that costs no play."""
LONGEST_HOLD_UP: Final = 45
"""Seconds for which a round may keep people at other devices waiting."""
_FAR_OFF: Final = 2


class Gaps:
    """A table's gaps as it stands. What is the same for every device is worked out once."""

    __slots__ = ("_occasion", "_only_if_idle", "_table")

    def __init__(self, table: TableState) -> None:
        self._table = table
        self._only_if_idle = False
        """A device that has a move to make has no gap."""
        setup, match = table.setup, table.match
        occasion: Occasion | None
        if setup.paused or setup.phase == "closed":
            occasion = None
        elif setup.phase == "over":
            occasion = "between"
        elif match is None or setup.phase == "lobby":
            occasion = "warm_up"
        elif match.live.is_interval(match.recent[-1][1] if match.recent else ()):
            occasion = "between" if match.moves or setup.match > 1 else "warm_up"
        else:
            occasion, self._only_if_idle = "warm_up", True
            for seat in match.waiting:
                if table.presence.has(setup.seats[seat].holder) or setup.seats[seat].automatic:
                    occasion = "waiting"
        self._occasion = None if occasion in setup.policy.sums_off else occasion

    def for_seats(self, seats: Sequence[int]) -> tuple[Gap, ...]:
        """Those of one device."""
        setup, match, occasion = self._table.setup, self._table.match, self._occasion
        if occasion is None:
            return ()
        if match and occasion == "waiting":
            return self._while_waiting(match, seats)
        here = [seat for seat in seats if not setup.seats[seat].stand_in]
        if match is None or setup.phase != "playing":
            return tuple(Gap(seat, occasion) for seat in here)
        if self._only_if_idle and any(map(match.state.can, here)):
            return ()
        company = any(not seat.automatic for i, seat in enumerate(setup.seats) if i not in here)
        holding_up = company and any(seat in match.waiting for seat in here)
        longest = LONGEST_HOLD_UP if holding_up else None
        play_first = match.live.play_before_interval if setup.lesson else None
        return tuple(Gap(seat, occasion, rest=play_first, longest=longest) for seat in here)

    def _while_waiting(self, match: TableMatch, seats: Sequence[int]) -> tuple[Gap, ...]:
        setup = self._table.setup
        gaps: tuple[Gap, ...] = ()
        for seat in seats:
            if setup.seats[seat].stand_in:
                continue
            if match.view(seat).can or not (turns_away := match.live.turns_away(seat)):
                return ()
            rest = REST_SECONDS if setup.lesson else None
            gaps += (Gap(seat, "waiting", turns_away >= _FAR_OFF, rest),)
        return gaps
