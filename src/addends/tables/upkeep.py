"""What time alone does to a table in memory. `Tables` calls this about once a second."""

from addends.tables.change import Tidy
from addends.tables.commands import Unanswered, receive
from addends.tables.model import SUPERVISOR
from addends.tables.rights import next_host, unanswerable
from addends.tables.table import Table


def tend(table: Table, now: float) -> None:
    listeners = table.audience.listeners
    if not listeners:
        return
    table.used_at = now
    lapsed = [poll for poll in listeners if poll.expires is not None and poll.expires < now]
    for poll in lapsed:
        table.audience.drop(poll)
    if lapsed or (table.jobs.doubtful and table.jobs.idle):
        table.jobs.submit(table.refresh)
    elif table.jobs.idle and table.setup.phase != "closed":
        _notice_who_is_missed(table)
        setup, presence = table.setup, table.presence
        if presence.first and (next_host(setup, presence) or unanswerable(setup, presence)):
            receive(table, Unanswered(SUPERVISOR), Tidy())


def _notice_who_is_missed(table: Table) -> None:
    sitting, presence = table.sitting, table.presence
    stalling: tuple[int, ...] = ()
    if sitting and table.setup.phase == "playing":
        waited = table.play_clock.read() - sitting.last_move_at
        if waited >= table.house.limits.stalling_seconds:
            stalling = sitting.checking() or sitting.match.waiting
    gone = tuple([presence.has_gone(seat.holder) for seat in table.setup.seats if seat.learner])
    if (stalling, gone) != (presence.stalling, presence.learners_gone):
        presence.stalling, presence.learners_gone = stalling, gone
        table.audience.show()
