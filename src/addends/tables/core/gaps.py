"""Where play leaves a child time for a round of sums. Nothing else decides that."""

from collections.abc import Sequence
from typing import Final

from addends.learning.rounds import Occasion
from addends.tables.core.state import TableState
from addends.tables.protocol import Gap

REST_SECONDS: Final = 30
"""In a lesson, how long after one round the next opens by itself, where that costs no play."""
LONGEST_HOLD_UP: Final = 45
"""Seconds for which a round may keep people at other devices waiting."""
_FAR_OFF: Final = 2


class Gaps:
    """A table's gaps as it stands. What is the same for every device is worked out once."""

    __slots__ = ("_for_all", "_for_idle", "_table")

    def __init__(self, table: TableState) -> None:
        self._table = table
        self._for_all: Occasion | None = None
        self._for_idle: Occasion | None = None
        """For a device with no move to make."""
        setup, match = table.setup, table.match
        if setup.paused or setup.phase == "closed":
            return
        if setup.phase == "over":
            self._for_all = "between"
        elif match is None or setup.phase == "lobby":
            self._for_all = "warm_up"
        elif match.live.is_interval(match.recent[-1][1] if match.recent else ()):
            self._for_all = "between" if match.moves or setup.match > 1 else "warm_up"
        else:
            awaited = [setup.seats[seat] for seat in match.waiting]
            is_there = any(seat.automatic or table.presence.has(seat.holder) for seat in awaited)
            self._for_idle = "waiting" if is_there else "warm_up"

    def for_seats(self, seats: Sequence[int]) -> tuple[Gap, ...]:
        """Those of one device."""
        setup, match = self._table.setup, self._table.match
        here = [seat for seat in seats if not setup.seats[seat].stand_in]
        occasion = self._for_all or self._for_idle
        if not here or occasion is None or occasion in setup.policy.sums_off:
            return ()
        if match is None or setup.phase != "playing":
            return tuple(Gap(seat, occasion) for seat in here)
        if self._for_idle and any(map(match.state.can, here)):
            return ()
        if occasion == "waiting":
            rest, gaps = REST_SECONDS if setup.lesson else None, []
            for seat in here:
                if not (turns_away := match.live.turns_away(seat)):
                    return ()
                gaps.append(Gap(seat, occasion, turns_away >= _FAR_OFF, rest))
            return tuple(gaps)
        company = any(not seat.automatic for i, seat in enumerate(setup.seats) if i not in here)
        holding_up = company and any(seat in match.waiting for seat in here)
        longest = LONGEST_HOLD_UP if holding_up else None
        play_first = match.live.play_before_interval if setup.lesson else None
        return tuple(Gap(seat, occasion, rest=play_first, longest=longest) for seat in here)
