"""Who waits for whom at a table, and what it does by itself when the waiting is over."""

from collections.abc import Iterator
from random import Random
from typing import Any, Final, Literal

from msgspec import Struct

from addends.games.bots import Bot
from addends.games.live import Hold
from addends.tables.core.match import TableMatch
from addends.tables.core.presence import SOON
from addends.tables.core.seats import STAND_IN_LEVEL
from addends.tables.core.state import TableState

_OPENING_SECONDS: Final = 3
"""For everyone to see the opening cut or roll."""
_EAGERNESS: Final = 0.7
"""A bot that could challenge goes before a bot whose roll would end its chance."""

random: Final = Random()


class Chore(Struct, order=True, gc=False):
    seconds: float
    """From now."""
    kind: Literal["absence", "stalling", "held", "clock", "search", "bot"]
    seat: int = 0


def next_chore(table: TableState) -> Chore | None:
    return min(chores(table), default=None)


def chores(table: TableState) -> Iterator[Chore]:
    """A bot's pause begins when this first finds that it may move, and so does its search."""
    match, now = table.match, table.seconds
    if expected := table.presence.expected_until:
        yield Chore(min(expected.values()) - table.now.elapsed, "absence")
    if match is None or not in_play(table):
        table.bots_ready.clear()
        yield from (Chore(0, "held", seat) for seat in table.held)
        return
    if not table.stalling:
        yield Chore(match.last_move_at + table.limits.stalling_seconds - now, "stalling")
    for seat, held in table.held.items():
        if seconds := held_for(table, match, seat, held.verb):
            yield Chore(seconds, "held", seat)
        elif not bots_check_first(table, match, seat, held.verb):
            yield Chore(0, "held", seat)
    if not table.presence.leading:
        return
    if due := match.live.due():
        yield Chore(due.at - now, "clock")
    for seat, holder in enumerate(table.setup.seats):
        if not (table.bots_ready or holder.bot or holder.stand_in):
            continue
        if not bot_may_move(table, match, seat):
            table.bots_ready.pop(seat, None)
            continue
        ready_at = _bot_ready_at(table, match, seat)
        searches = bot_at(table, match, seat).searches
        if searches and seat in table.searching and seat not in table.found:
            continue
        if searches and table.searching.get(seat) is not match.view(seat):
            yield Chore(0, "search", seat)
        else:
            yield Chore(ready_at - now, "bot", seat)


def in_play(table: TableState) -> bool:
    return table.running and table.setup.phase == "playing" and not table.is_full


# Checking what is on show


def yet_to_check(table: TableState, match: TableMatch) -> tuple[int, ...]:
    seats = table.setup.seats
    checkers = match.live.checkers()
    return tuple(seat for seat in checkers if not (seats[seat].automatic or seat in match.accepted))


def checking(table: TableState, match: TableMatch) -> tuple[int, ...]:
    """The people who have yet to check what is on show, where a bot would move on from it."""
    if match.live.checkers() and all(table.setup.seats[seat].automatic for seat in match.waiting):
        return yet_to_check(table, match)
    return ()


def challenging(table: TableState, match: TableMatch) -> tuple[int, ...]:
    if not match.challenging:
        return ()
    return tuple(
        seat
        for seat in sorted(match.challenging)
        if match.challenge_ends[seat] > table.seconds + SOON and _is_playing(table, seat)
    )


def judged_at_once(table: TableState, match: TableMatch) -> tuple[int, ...]:
    if not match.live.ends_check:
        return ()
    people, seats = _people(table), enumerate(table.setup.seats)
    return tuple(i for i, seat in seats if not seat.bot and match.live.is_unchecked(i, people))


def _people(table: TableState) -> list[int]:
    return [seat for seat in range(len(table.setup.seats)) if _is_playing(table, seat)]


def _is_playing(table: TableState, index: int) -> bool:
    seat = table.setup.seats[index]
    return not seat.automatic and table.presence.has(seat.holder)


# Holds


def holds(table: TableState, match: TableMatch) -> tuple[Hold, ...]:
    """One at most for a seat and verb."""
    found = match.live.holds(table.seconds) if table.pace.holds else ()
    if not match.challenging:
        return found
    longest = {(hold.seat, hold.verb): hold.seconds for hold in found}
    for challenger in challenging(table, match):
        for seat in set(match.waiting) - {challenger}:
            key, left = (seat, match.live.ends_check), match.challenge_ends[challenger]
            longest[key] = max(longest.get(key, 0), left - table.seconds)
    return tuple(Hold(seat, verb, seconds) for (seat, verb), seconds in longest.items())


def held_for(table: TableState, match: TableMatch, seat: int, verb: str) -> float:
    for hold in holds(table, match):
        if hold.seat == seat and hold.verb == verb and hold.seconds > SOON:
            return hold.seconds
    return 0


def bots_check_first(table: TableState, match: TableMatch, seat: int, verb: str) -> bool:
    """Bots leave a challenge to the children until the last moment, which this move would be."""
    if verb != match.live.ends_check or seat not in match.waiting or not table.presence.leading:
        return False
    seats, turn = table.setup.seats, match.state.turns
    others = match.state.onlookers()
    return any(seats[other].automatic and table.declined.get(other) != turn for other in others)


def _is_last_moment(table: TableState, match: TableMatch) -> bool:
    return any(
        bots_check_first(table, match, seat, held.verb)
        and not held_for(table, match, seat, held.verb)
        for seat, held in table.held.items()
    )


# Bots


def bot_at(table: TableState, match: TableMatch, seat: int) -> Bot[Any]:
    return match.bots[table.setup.seats[seat].level or STAND_IN_LEVEL]


def bot_may_move(table: TableState, match: TableMatch, seat: int) -> bool:
    state = match.state
    if not (table.setup.seats[seat].automatic and state.can(seat)) or checking(table, match):
        return False
    if seat in state.waiting():
        return True
    had_their_chance = not yet_to_check(table, match) or _is_last_moment(table, match)
    return had_their_chance and table.declined.get(seat) != state.turns


def _bot_ready_at(table: TableState, match: TableMatch, seat: int) -> float:
    if _is_last_moment(table, match):
        return table.seconds
    if seat not in table.bots_ready:
        events = match.recent[-1][1] if match.recent else ()
        pause = match.live.bot_pause(bot_at(table, match, seat).pause, events, _people(table))
        pause *= random.uniform(0.9, 1.1)
        if seat not in match.waiting:
            pause *= _EAGERNESS
        if not match.moves:
            pause += _OPENING_SECONDS
        table.bots_ready[seat] = table.seconds + pause * table.pace.bots
    return max([table.bots_ready[seat], *match.waits.values()])
