"""How a table's set-up, matches and results become rows, and come back."""

from functools import partial
from typing import NamedTuple

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection

from addends.engine.record import Record
from addends.games.bots import LEVELS, matched_level
from addends.store import tables as store
from addends.store.journal import Also
from addends.store.learners import progress
from addends.tables.codes import LENGTH, new_code
from addends.tables.core.match import TableMatch
from addends.tables.core.seats import setup_for
from addends.tables.core.state import Change, Moment, TableState, as_json
from addends.tables.limits import Limits, Pace
from addends.tables.model import EndedMatch, Plan, Seat, Setup, Summary


class Loaded(NamedTuple):
    table_id: int
    summary: Summary
    opening: Record | None
    """None in the lobby."""
    first_step: int
    steps: list[store.Step]


def open_table(connection: Connection, plan: Plan, now: float) -> str:
    """Save a new table, and return its code."""
    setup = setup_for(plan)
    table_id, tries = None, 0
    while table_id is None:
        code = new_code(LENGTH + tries // 4)
        table_id, tries = store.add(connection, code, setup.game, setup.lesson), tries + 1
    table = TableState(table_id, code, setup, Limits(), Pace(), Moment(0, now))
    match = table.deal(plan.record) if plan.start else None
    steps = [table.add_step()]
    if match and plan.record:
        for seat, text in plan.record.seated_moves()[: plan.played]:
            match.play(seat, text)
            move, draws = str(match.moves[-1][1]), as_json(match.last_draws())
            steps.append(table.add_step(seat, move=move, draws=draws))
        setup.phase = "over" if match.outcome else "playing"
    _save(Change(step=steps[0], new_setup=True, new_match=plan.start), table, connection)
    store.add_steps(connection, steps)
    return code


def rest_of(change: Change, table: TableState) -> Also | None:
    """What must commit with a change's step, if anything must."""
    seats = table.setup.seats
    needed = change.new_setup or any(seats[seat].learner for seat, _ in change.attempts)
    return partial(_save, change, table) if needed else None


def _save(change: Change, table: TableState, connection: Connection) -> None:
    setup, match, step = table.setup, table.match, change.step
    assert step
    key = f"{table.id}.{setup.match}"
    progress.save_attempts(
        connection,
        [
            (learner, setup.lesson, setup.game, key, step.at, attempt)
            for seat, attempt in change.attempts
            if (learner := setup.seats[seat].learner)
        ],
    )
    if change.new_setup:
        _match_bots_to_people(connection, setup)
        _save_setup(connection, step, setup)
    if match and change.new_match:
        store.save_match(connection, step, setup.match, as_json(match.opening))
    if match and change.result:
        _save_result(connection, step, key, setup, match)


def _save_setup(connection: Connection, step: store.Step, setup: Setup) -> None:
    seats = [
        store.SeatRow(
            seat.name,
            seat.device,
            seat.learner,
            as_json(replace(seat, name="", device=None, learner=None)),
        )
        for seat in setup.seats
    ]
    rest = as_json(replace(setup, seats=[]))
    store.save_setup(connection, step.table_id, setup.match, setup.phase, rest, seats, step.at)


def _save_result(
    connection: Connection, step: store.Step, key: str, setup: Setup, match: TableMatch
) -> None:
    """For a match that has ended, or was closed before its end. Only those who moved played it."""
    winners = match.outcome.winners if match.outcome else ()
    levels = [seat.level for seat in setup.seats if seat.bot and seat.level]
    if levels and match.outcome:
        against = max(levels, key=LEVELS.index)
        store.save_outcome(connection, step.table_id, setup.match, against, winners)
    players = [
        (seat.learner, seat.automatic, match.scores[index], index in winners)
        for index, seat in enumerate(setup.seats)
        if seat.learner and index in match.played
    ]
    if players:
        finished = match.outcome is not None
        progress.save_result(connection, key, setup.game, setup.lesson, step.at, finished, players)


def _match_bots_to_people(connection: Connection, setup: Setup) -> None:
    """A matching bot suits the person at the table who needs the gentlest bot."""
    unmatched = [seat for seat in setup.seats if seat.bot and not seat.level]
    if unmatched and setup.phase == "playing":
        people = {(seat.device, seat.learner) for seat in setup.seats if seat.holder}
        levels = [
            matched_level(store.recent_results(connection, device, learner, setup.game))
            for device, learner in people
        ]
        for seat in unmatched:
            seat.level = min(levels, key=LEVELS.index, default=matched_level([]))


def load(connection: Connection, code: str, after: int = 0) -> Loaded | None:
    """A table with the steps of its present match that follow step `after`."""
    row = store.find(connection, code)
    if row is None:
        return None
    first, opening, steps = store.load_match(connection, row.id, row.match, after)
    record = msgspec.json.decode(opening, type=Record) if opening else None
    return Loaded(row.id, summary_from(row), record, first, steps)


def ended_match(connection: Connection, code: str, number: int | None) -> EndedMatch | None:
    """A record holds every hand, so there is none of a match that can go on."""
    row = store.find(connection, code)
    if row is None:
        return None
    setup = summary_from(row).setup
    dealt = store.matches_dealt(connection, row.id)
    ended = [each for each in dealt if each < setup.match or setup.phase != "playing"]
    number = max(ended, default=0) if number is None else number
    if number not in ended:
        return None
    first, opening, steps = store.load_match(connection, row.id, number)
    seats = list(map(_seat_from, store.seats_in(connection, row.id, number)))
    match = TableMatch(msgspec.json.decode(opening or "", type=Record), seats, first)
    # Another match follows only one that was over, by its rules or else by being stopped.
    match.repeat(steps, stopped=setup.stopped or number < setup.match)
    return EndedMatch(number, match.record(), seats)


def summary_from(row: store.TableRow) -> Summary:
    setup = msgspec.json.decode(row.setup, type=Setup)
    setup.seats = list(map(_seat_from, row.seats))
    return Summary(code=row.code, setup=setup, updated=row.updated)


def _seat_from(row: store.SeatRow) -> Seat:
    seat = msgspec.json.decode(row.details, type=Seat)
    return replace(seat, name=row.name, device=row.device, learner=row.learner)
