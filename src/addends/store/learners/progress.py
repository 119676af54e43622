"""Saving what pupils do: their attempts, and the games that they finish."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal

import msgspec
from sqlalchemy import Connection, delete, insert, text, update

from addends.learning.attempts import Attempt
from addends.learning.evidence import evidence_of
from addends.store.database import upsert
from addends.store.schema.progress import attempts, results
from addends.store.school import homework

Source = Literal["table", "cards", "home", "puzzle"]
"""A live table, the score keeper, real cards at home, or a puzzle or round of practice."""

SavedAttempt = tuple[str, str | None, str, str, float, Attempt]
"""Learner, lesson, game, match, time and the attempt."""

Player = tuple[str | None, bool, int | None, bool]
"""Learner, whether a bot had the seat at the end, score, and whether they won."""

_INSERT_ATTEMPT = insert(attempts)

# PostgreSQL can commit a learner's attempts out of the order of their ids, and a snapshot of their
# model would then skip one for good. So writers share a lock, which a snapshot needs to itself.
_SHARE_LOCKS = text(
    "SELECT pg_advisory_xact_lock_shared(1, hashtext(learner))"
    " FROM unnest(CAST(:learners AS text[])) AS learner"
)
_TRY_LOCK = text("SELECT pg_try_advisory_xact_lock(1, hashtext(:learner))")
_LOCK = text("SELECT pg_advisory_xact_lock(1, hashtext(:learner))")


def save_attempts(connection: Connection, saved: Iterable[SavedAttempt]) -> None:
    if rows := [_row(*item) for item in saved]:
        begin_changing_attempts(connection, {row["learner"] for row in rows})
        connection.execute(_INSERT_ATTEMPT, rows)


def begin_changing_attempts(connection: Connection, learners: Iterable[str]) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(_SHARE_LOCKS, {"learners": list(learners)})


def try_to_stop_new_attempts(connection: Connection, learner: str) -> bool:
    """Until this transaction ends. It fails while another one is changing them."""
    only_writer = connection.dialect.name == "sqlite"
    return only_writer or bool(connection.scalar(_TRY_LOCK, {"learner": learner}))


def stop_new_attempts(connection: Connection, learner: str) -> None:
    """The same, but it waits for its turn."""
    if connection.dialect.name == "postgresql":
        connection.execute(_LOCK, {"learner": learner})


def correct_attempt(connection: Connection, number: int, attempt: Attempt | None) -> None:
    """It keeps its time, and its place among the others. None withdraws it."""
    change = update(attempts).values(_columns(attempt)) if attempt else delete(attempts)
    connection.execute(change.where(attempts.c.id == number))


def _row(
    learner: str, lesson: str | None, game: str, match: str, at: float, attempt: Attempt
) -> dict[str, Any]:
    where = {"learner": learner, "lesson": lesson, "game": game, "match": match, "at": at}
    return where | _columns(attempt)


def _columns(attempt: Attempt) -> dict[str, Any]:
    evidence = evidence_of(attempt)
    return {
        "evidence": msgspec.json.encode(attempt).decode(),
        "correct": attempt.right,
        "unaided": attempt.unaided,
        "judged": evidence.judged,
        "combination": evidence.combination,
        **evidence.topic._asdict(),
    }


def save_result(
    connection: Connection,
    match: str,
    game: str,
    lesson: str | None,
    at: float,
    finished: bool,
    players: Sequence[Player],
    source: Source = "table",
) -> None:
    """Learners in one match are partners. Saving a match again replaces its result.

    A pupil who is on a break when the game ends has still played it. A game at a table of their
    own, outside a lesson, may be their homework.
    """
    withdraw_result(connection, match)
    shared: dict[str, object] = {
        "match": match,
        "source": source,
        "game": game,
        "lesson": lesson,
        "at": at,
    }
    rows = [
        shared | {"learner": learner, "finished": finished, "score": score, "won": won}
        for learner, _, score, won in players
        if learner
    ]
    if rows:
        connection.execute(upsert(connection, results).on_conflict_do_nothing(), rows)
    if finished and source == "table" and lesson is None:
        for row in rows:
            homework.count_toward(connection, str(row["learner"]), game, at)


def withdraw_result(connection: Connection, match: str) -> None:
    connection.execute(delete(results).where(results.c.match == match))
