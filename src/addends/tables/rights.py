"""Where a visitor stands at a table, and who takes over from those who have left."""

from addends.tables.model import Request, Setup, Visitor
from addends.tables.presence import Presence


def is_host(setup: Setup, visitor: Visitor) -> bool:
    return visitor.supervisor or (not setup.policy.supervised and visitor.device == setup.host)


def own_seats(setup: Setup, visitor: Visitor) -> tuple[int, ...]:
    return tuple(index for index, seat in enumerate(setup.seats) if visitor.holds(seat))


def is_removed(setup: Setup, visitor: Visitor) -> bool:
    listed = any(entry.device == visitor.device for entry in setup.removed)
    return listed and not own_seats(setup, visitor)


def may_replace(setup: Setup, visitor: Visitor, index: int, presence: Presence) -> bool:
    """Whether the visitor may hand somebody else's seat to a bot."""
    seat, own = setup.seats[index], own_seats(setup, visitor)
    if seat.automatic or setup.phase != "playing" or index in own:
        return False
    if is_host(setup, visitor):
        return True
    if setup.policy.supervised:
        return bool(own) and presence.has_gone(seat.holder)
    return bool(own) and (index in presence.stalling or not presence.has(seat.holder))


def next_host(setup: Setup, presence: Presence) -> str | None:
    """Who should take over from a host who has gone, or whose seats bots are keeping."""
    if setup.policy.supervised:
        return None
    kept = [seat.stand_in for seat in setup.seats if seat.device == setup.host]
    if not (presence.has_gone(setup.host) or (kept and all(kept))):
        return None
    here = (seat.device for seat in setup.seats if presence.has(seat.device) and not seat.stand_in)
    return next(here, None)


def unanswerable(setup: Setup, presence: Presence) -> list[Request]:
    """Requests for a seat at a table that everyone has left, its host included."""
    if not setup.requests or not presence.has_gone(setup.host):
        return []
    if not all(presence.has_gone(seat.holder) for seat in setup.seats):
        return []
    return setup.requests[:1]
