"""What time alone does to a table in memory. `Tables` calls this about once a second."""

from addends.tables.change import Tidy, next_host, unanswerable
from addends.tables.commands import Unanswered, receive
from addends.tables.model import SUPERVISOR
from addends.tables.table import Table


def tend(table: Table, now: float) -> None:
    listeners = table.audience.listeners
    if not listeners:
        return
    table.used_at = now
    lapsed = [poll for poll in listeners if poll.expires is not None and poll.expires < now]
    if any([table.audience.drop(poll) for poll in lapsed]) or table.doubtful:  # noqa: C419
        table.submit(table.refresh)
    elif table.idle:
        _notice_stalling(table)
        setup, presence = table.setup, table.presence
        if presence.first and setup.phase != "closed":
            if next_host(setup, presence) or unanswerable(setup, presence):
                receive(table, Unanswered(SUPERVISOR), Tidy())


def _notice_stalling(table: Table) -> None:
    sitting, stalling = table.sitting, tuple[int, ...]()
    if sitting and table.setup.phase == "playing":
        waited = table.play_clock.read() - sitting.last_move_at
        if waited >= table.house.limits.stalling_seconds:
            stalling = sitting.checking() or sitting.match.waiting
    presence = table.presence
    gone = tuple([presence.has_gone(seat.holder) for seat in table.setup.seats if seat.learner])
    if (stalling, gone) != (presence.stalling, presence.learners_gone):
        presence.stalling, presence.learners_gone = stalling, gone
        table.audience.show()
