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


def gaps_for(table: TableState, seats: Sequence[int]) -> tuple[Gap, ...]:
    """For the seats of one device."""
    setup, match = table.setup, table.match
    here = [seat for seat in seats if not setup.seats[seat].stand_in]
    occasion = _occasion(table, here) if here and not setup.paused else None
    if occasion is None or occasion in setup.policy.sums_off:
        return ()
    if match is None or setup.phase != "playing":
        return tuple(Gap(seat, occasion) for seat in here)
    seconds = REST_SECONDS if occasion == "waiting" else match.live.play_before_interval
    rest = seconds if setup.lesson else None
    if occasion == "waiting":
        turns_away = match.live.turns_away
        return tuple(Gap(seat, occasion, turns_away(seat) >= _FAR_OFF, rest) for seat in here)
    company = any(not seat.automatic for i, seat in enumerate(setup.seats) if i not in here)
    holding_up = company and any(seat in match.waiting for seat in here)
    longest = LONGEST_HOLD_UP if holding_up else None
    return tuple(Gap(seat, occasion, rest=rest, longest=longest) for seat in here)


def _occasion(table: TableState, here: Sequence[int]) -> Occasion | None:
    setup, match = table.setup, table.match
    if setup.phase == "lobby":
        return "warm_up"
    if setup.phase == "over":
        return "between"
    if match is None or setup.phase == "closed":
        return None
    if match.live.is_interval(match.recent[-1][1] if match.recent else ()):
        return "between" if match.moves or setup.match > 1 else "warm_up"
    if any(match.state.can(seat) for seat in here):
        return None
    awaited = [setup.seats[seat] for seat in match.waiting]
    if not any(seat.automatic or table.presence.has(seat.holder) for seat in awaited):
        return "warm_up"
    return "waiting" if all(map(match.live.turns_away, here)) else None
