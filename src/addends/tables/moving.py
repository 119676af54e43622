"""One move, by a person, a bot or the clock: check it, save it, and only then show it."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from sqlalchemy import Connection

from addends.engine.contract import Move
from addends.learning.attempts import Attempt
from addends.store.tables import Step
from addends.tables import saving
from addends.tables.audience import Listener, Sender
from addends.tables.jobs import Also
from addends.tables.model import Setup
from addends.tables.protocol import Done
from addends.tables.refusals import TableRefusal
from addends.tables.sitting import Sitting

if TYPE_CHECKING:
    from addends.tables.table import Table

Attempts = Sequence[tuple[int, Attempt]]


def make_move(
    table: "Table",
    sitting: Sitting,
    seat: int,
    move: Move | str,
    sender: Sender | None = None,
    command_id: str = "",
) -> None:
    """The end of a job, unless it raises `Refusal`. With no sender, no person made the move."""
    if table.is_full:
        raise TableRefusal("too_long")
    now, setup, match = table.play_clock.read(), table.setup, sitting.match
    events = sitting.play(seat, move, table.number + 1, now)
    if not match.outcome and setup.finishing and sitting.live.ends_round(events):
        sitting.stop()
        setup = replace(setup, stopped=True)
    attempts = sitting.teach(seat if sender else None, events, now)
    draws = match.last_draws()
    step = table.next_step(
        seat,
        sender.key_of(command_id) if sender else None,
        sitting.tutors_notes(),
        str(match.moves[-1][1]),
        saving.as_json(draws) if draws else None,
    )
    if match.outcome:
        setup = replace(setup, phase="over")
        also: Also | None = partial(_save_ending, step, setup, sitting, attempts)
    else:
        also = evidence(step, setup, attempts)
    table.jobs.save(step, also, partial(_show, table, step, setup, sender, command_id))


def evidence(step: Step, setup: Setup, attempts: Attempts) -> Also | None:
    for seat, _ in attempts:
        if setup.seats[seat].learner:
            return lambda connection: saving.save_attempts(connection, step, setup, attempts)
    return None


def _save_ending(
    step: Step, setup: Setup, sitting: Sitting, attempts: Attempts, connection: Connection
) -> None:
    saving.save_attempts(connection, step, setup, attempts)
    saving.save_setup(connection, step, setup)
    saving.save_result(connection, step, setup, sitting.match)


def _show(table: "Table", step: Step, setup: Setup, sender: Sender | None, command_id: str) -> None:
    table.count(step)
    audience = table.audience
    audience.show_game(audience.listeners, sender, command_id)
    if setup is not table.setup or table.presence.stalling:
        table.setup, table.presence.stalling = setup, ()
        audience.show()
    if sender and not isinstance(sender, Listener):
        sender.reply(Done(command_id))
    table.driver.plan()
