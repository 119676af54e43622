"""Everything that is held about one pupil, apart from their own row."""

from typing import Any

from sqlalchemy import Connection, Select, func, select

from addends.store.learners import histories
from addends.store.learners.guests import owner_of
from addends.store.schema.classroom import classes, lessons, places, pupils, saved_lessons
from addends.store.schema.goals import goals, probes
from addends.store.schema.groups import group_members
from addends.store.schema.histories import transfer_pupils, transfers
from addends.store.schema.homework import assignments, homework
from addends.store.schema.progress import adjustments, attempts, results
from addends.store.schema.puzzles import kakuro_work, practice_memory
from addends.store.schema.rounds import sum_rounds
from addends.store.schema.school import notices
from addends.store.schema.score_sheets import score_columns, score_sheets
from addends.store.schema.tables import matches, seats, tables


def holdings(connection: Connection, pupil_id: int) -> dict[str, list[dict[str, Any]]]:
    """Each row has its time as `at`. None has anything of another child's."""
    elsewhere = [each.pupil_id for each in histories.elsewhere(connection, str(pupil_id))]
    queries: dict[str, Select[Any]] = {
        "other_classes": select(pupils.c.created.label("at"), classes.c.name, pupils.c.departed)
        .join_from(pupils, classes)
        .where(pupils.c.id.in_(elsewhere)),
        "offers": select(transfers.c.created.label("at"), transfers.c.kind)
        .join_from(transfer_pupils, transfers)
        .where(transfer_pupils.c.pupil_id == pupil_id),
        "notices": select(notices.c.at, notices.c.kind).filter_by(pupil_id=pupil_id).distinct(),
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
        "goals": select(
            goals.c.started.label("at"),
            *goals.c["id", "skill", "within", "target", "due", "earlier"],
            goals.c.ended.is_not(None).label("finished"),
        ).where(goals.c.pupil_id == pupil_id),
        "probes": select(*probes.c["at", "goal_id", "answered", "alone", "helped"])
        .join_from(probes, goals)
        .where(goals.c.pupil_id == pupil_id),
    }
    return _rows(connection, queries) | play_of(connection, str(pupil_id))


def play_of(connection: Connection, learner: str) -> dict[str, list[dict[str, Any]]]:
    """The part that a child at home has too."""
    history = histories.sources(connection, learner)
    same_match = (matches.c.table_id == seats.c.table_id) & (matches.c.match == seats.c.match)
    queries: dict[str, Select[Any]] = {
        "results": select(*results.c["at", "game", "source", "finished", "score", "won"]).where(
            results.c.learner.in_(history)
        ),
        "saved_games": select(
            matches.c.started.label("at"), tables.c.game, *seats.c["seat", "name"]
        )
        .join_from(seats, tables)
        .join(matches, same_match)
        .where(seats.c.learner == learner),
        "puzzles_in_progress": select(
            kakuro_work.c.updated.label("at"), *kakuro_work.c["size", "level", "number", "work"]
        ).filter_by(**owner_of(learner)),
        "practice": select(
            practice_memory.c.updated.label("at"), *practice_memory.c["memory", "round"]
        ).filter_by(**owner_of(learner)),
        "round_of_sums": select(sum_rounds.c.updated.label("at"), sum_rounds.c.round).where(
            sum_rounds.c.learner == learner
        ),
        "attempts": select(*attempts.c["at", "game", "evidence"])
        .where(attempts.c.learner.in_(history))
        .order_by(attempts.c.at, attempts.c.id),  # A sheet's marks have one time.
    }
    return _rows(connection, queries)


def _rows(
    connection: Connection, queries: dict[str, Select[Any]]
) -> dict[str, list[dict[str, Any]]]:
    return {
        name: [dict(row) for row in connection.execute(query.order_by("at")).mappings()]
        for name, query in queries.items()
    }
