"""Everything that is held about one pupil, apart from their own row."""

from typing import Any

from sqlalchemy import Connection, Select, func, select

from addends.store.schema.classroom import lessons, places, saved_lessons
from addends.store.schema.groups import group_members
from addends.store.schema.homework import assignments, homework
from addends.store.schema.progress import adjustments, attempts, results
from addends.store.schema.puzzles import kakuro_work, practice_memory
from addends.store.schema.rounds import sum_rounds
from addends.store.schema.score_sheets import score_columns, score_sheets
from addends.store.schema.tables import matches, seats, tables


def holdings(connection: Connection, pupil_id: int) -> dict[str, list[dict[str, Any]]]:
    """Each row has its time as `at`. None has anything of another child's."""
    queries: dict[str, Select[Any]] = {
        "lessons": select(lessons.c.started.label("at"), *places.c["table_number", "taken_out"])
        .join_from(places, lessons)
        .where(places.c.pupil_id == pupil_id),
        "groups": select(
            func.coalesce(lessons.c.started, saved_lessons.c.created).label("at"),
            saved_lessons.c.name.label("saved_as"),
            group_members.c.group_number,
        )
        .outerjoin_from(group_members, lessons)
        .outerjoin_from(group_members, saved_lessons)
        .where(group_members.c.pupil_id == pupil_id),
        "score_sheets": select(lessons.c.started.label("at"), score_columns.c.rounds)
        .join_from(score_columns, score_sheets)
        .join(lessons)
        .where(score_columns.c.pupil_id == pupil_id),
        "credit_adjustments": select(
            adjustments.c.at, (adjustments.c.points / 100.0).label("points"), adjustments.c.note
        ).where(adjustments.c.pupil_id == pupil_id),
        "homework": select(assignments.c.created.label("at"), *assignments.c["activity", "day"])
        .add_columns(*homework.c["withdrawn", "to_go", "sheet", "marked", "played"])
        .add_columns(homework.c.finished.is_not(None).label("done_on_screen"))
        .join_from(homework, assignments)
        .where(homework.c.pupil_id == pupil_id),
        "puzzles_in_progress": select(
            kakuro_work.c.updated.label("at"), *kakuro_work.c["size", "level", "number", "work"]
        ).where(kakuro_work.c.pupil_id == pupil_id),
        "practice": select(
            practice_memory.c.updated.label("at"), *practice_memory.c["memory", "round"]
        ).where(practice_memory.c.pupil_id == pupil_id),
    }
    return _rows(connection, queries) | play_of(connection, str(pupil_id))


def play_of(connection: Connection, learner: str) -> dict[str, list[dict[str, Any]]]:
    """The part that a child at home has too."""
    same_match = (matches.c.table_id == seats.c.table_id) & (matches.c.match == seats.c.match)
    queries: dict[str, Select[Any]] = {
        "results": select(*results.c["at", "game", "source", "finished", "score", "won"]).where(
            results.c.learner == learner
        ),
        "saved_games": select(
            matches.c.started.label("at"), tables.c.game, *seats.c["seat", "name"]
        )
        .join_from(seats, tables)
        .join(matches, same_match)
        .where(seats.c.learner == learner),
        "round_of_sums": select(sum_rounds.c.updated.label("at"), sum_rounds.c.round).where(
            sum_rounds.c.learner == learner
        ),
        "attempts": select(*attempts.c["at", "game", "evidence"]).where(
            attempts.c.learner == learner
        ),
    }
    return _rows(connection, queries)


def _rows(
    connection: Connection, queries: dict[str, Select[Any]]
) -> dict[str, list[dict[str, Any]]]:
    return {
        name: [dict(row) for row in connection.execute(query.order_by("at")).mappings()]
        for name, query in queries.items()
    }
