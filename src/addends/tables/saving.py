"""How a table's set-up, matches and results become rows, and come back."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection

from addends.engine.match import Match
from addends.games.bots import LEVELS, matched_level
from addends.learning.attempts import Attempt
from addends.store import progress
from addends.store import tables as store
from addends.tables.model import Seat, Setup, Summary


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def setup_from(row: store.TableRow) -> Setup:
    setup = msgspec.json.decode(row.setup, type=Setup)
    for name, device, learner, details in row.seats:
        seat = msgspec.json.decode(details, type=Seat)
        setup.seats.append(replace(seat, name=name, device=device, learner=learner))
    return setup


def summary_from(row: store.TableRow) -> Summary:
    return Summary(code=row.code, setup=setup_from(row), updated=row.updated)


def save_setup(connection: Connection, step: store.Step, setup: Setup) -> None:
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


def save_attempts(
    connection: Connection, step: store.Step, setup: Setup, made: Sequence[tuple[int, Attempt]]
) -> None:
    context = (setup.lesson, setup.game, _match_key(step, setup), step.at)
    progress.save_attempts(
        connection,
        [
            (learner, *context, attempt)
            for seat, attempt in made
            if (learner := setup.seats[seat].learner)
        ],
    )


def save_result(connection: Connection, step: store.Step, setup: Setup, match: Match) -> None:
    """For a match that has ended, or that was closed before its end."""
    winners = match.outcome.winners if match.outcome else ()
    levels = [seat.level for seat in setup.seats if seat.bot and seat.level]
    if levels and match.outcome:
        against = max(levels, key=LEVELS.index)
        store.save_outcome(connection, step.table_id, setup.match, against, winners)
    if any(seat.learner for seat in setup.seats):
        players = [
            (seat.learner, seat.automatic, score, index in winners)
            for index, (seat, score) in enumerate(zip(setup.seats, match.scores, strict=True))
        ]
        finished = match.outcome is not None
        key = _match_key(step, setup)
        progress.save_result(connection, key, setup.game, setup.lesson, step.at, finished, players)


def matching_level(connection: Connection, setup: Setup) -> str:
    """A matching bot suits the person at the table who needs the gentlest bot."""
    people = {(seat.device, seat.learner) for seat in setup.seats if seat.holder}
    levels = [
        matched_level(store.recent_results(connection, device, learner, setup.game))
        for device, learner in people
    ]
    return min(levels, key=LEVELS.index, default=matched_level([]))


def _match_key(step: store.Step, setup: Setup) -> str:
    return f"{step.table_id}.{setup.match}"
