"""What a visitor may do at a table, and who takes over from those who have left."""

from collections.abc import Iterable

from addends.games import find_game
from addends.tables.core.presence import Presence
from addends.tables.core.state import TableState
from addends.tables.model import SUPERVISOR, Seat, Setup, Visitor


def is_host(setup: Setup, visitor: Visitor) -> bool:
    return visitor.supervisor or (not setup.policy.supervised and visitor.device == setup.host)


def own_seats(setup: Setup, visitor: Visitor) -> tuple[int, ...]:
    return tuple(index for index, seat in enumerate(setup.seats) if visitor.holds(seat))


def unseated_pupils(setup: Setup, visitor: Visitor) -> list[Seat]:
    seated = {seat.learner for seat in setup.seats}
    return [pupil for pupil in visitor.players if pupil.learner not in seated]


def is_removed(setup: Setup, visitor: Visitor) -> bool:
    listed = any(entry.device == visitor.device for entry in setup.removed)
    return listed and not own_seats(setup, visitor)


def may_rematch(setup: Setup, visitor: Visitor) -> bool:
    if setup.policy.supervised and setup.finishing:
        return visitor == SUPERVISOR
    seated = is_host(setup, visitor) or bool(own_seats(setup, visitor))
    return visitor.supervisor or (seated and setup.policy.rematch)


def may_see_hand(setup: Setup, keys: Iterable[str], index: int) -> bool:
    """Nobody sees two hands in a round, but for children who were dealt them on one device."""
    hidden = find_game(setup.game).hidden_hands and not setup.policy.open_hands
    if not hidden or setup.phase != "playing":
        return True
    seen = _hands_seen(setup, keys)
    device = setup.seats[index].device
    shared_with_it = _hands_seen(setup, [device] if device else [])
    return index in seen or seen <= shared_with_it


def _hands_seen(setup: Setup, keys: Iterable[str]) -> set[int]:
    seen: set[int] = set()
    for key in keys:
        seen.update(setup.hands_given_up.get(key, ()))
        seen.update(index for index, seat in enumerate(setup.seats) if key in seat.keys)
    return seen


def why_not_take(table: TableState, visitor: Visitor, index: int) -> str | None:
    """The refusal for taking a bot's seat or asking for a person's, or None if there is none."""
    setup = table.setup
    seat = setup.seats[index]
    if setup.policy.supervised:
        return "teacher_only"
    if is_removed(setup, visitor):
        return "removed"
    if seat.bot and setup.phase == "over":
        return "game_over"
    # A host's own request is granted unasked, so it must not unseat someone who is playing.
    if is_host(setup, visitor) and table.presence.has(seat.holder):
        return "still_here"
    return None if may_see_hand(setup, visitor.keys, index) else "second_hand"


def may_replace(table: TableState, visitor: Visitor, index: int) -> bool:
    """Whether the visitor may hand somebody else's seat to a bot."""
    setup, presence = table.setup, table.presence
    seat, own = setup.seats[index], own_seats(setup, visitor)
    if seat.automatic or setup.phase != "playing" or index in own:
        return False
    if is_host(setup, visitor):
        return True
    if setup.policy.supervised:
        return bool(own) and presence.has_gone(seat.holder)
    return bool(own) and (index in table.stalling or not presence.has(seat.holder))


def next_host(setup: Setup, presence: Presence) -> str | None:
    """Who should take over from a host who has gone, or whose seats bots are keeping."""
    if setup.policy.supervised:
        return None
    kept = [seat.stand_in for seat in setup.seats if seat.device == setup.host]
    if not (presence.has_gone(setup.host) or (kept and all(kept))):
        return None
    here = (seat.device for seat in setup.seats if presence.has(seat.device) and not seat.stand_in)
    return next(here, None)


def is_deserted(setup: Setup, presence: Presence) -> bool:
    """Nobody is left to answer a request for a seat."""
    return all(map(presence.has_gone, [setup.host, *(seat.holder for seat in setup.seats)]))
