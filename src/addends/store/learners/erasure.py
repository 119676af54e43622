"""Removing pupils and classes, and the dates on which that falls due."""

import secrets
from typing import Final, NamedTuple

from sqlalchemy import Connection, Text, cast, delete, exists, func, select, update

from addends.store import ages
from addends.store.database import put, upsert
from addends.store.learners import child_models, histories
from addends.store.learners.progress import begin_changing_attempts
from addends.store.schema.classroom import classes, lessons, pupils
from addends.store.schema.histories import histories as strands
from addends.store.schema.progress import attempts, expiry_warnings, results, retention
from addends.store.school.pupils import retire_mark

_NOBODY: Final = "erased-"
_LEARNER: Final = cast(pupils.c.id, Text)


class Use(NamedTuple):
    pupil_id: int
    class_id: int
    last: float
    """When the pupil was added or last played, or the teacher last chose to keep the class."""
    months: int | None
    warned: float | None


def delete_pupil(connection: Connection, pupil_id: int, hand_on: bool = False) -> None:
    """With `hand_on`, their sums and results stay in the child's history, if any class has them."""
    learner = str(pupil_id)
    others = histories.elsewhere(connection, learner)
    if not any(each.is_current for each in others):
        # What was handed on goes with the last class. Those that the child left keep their own.
        erased = [learner, *(each.learner for each in others if each.pupil_id is None)]
        histories.unlink(connection, [learner, *(each.learner for each in others)])
        left = update(pupils).where(pupils.c.id.in_([each.pupil_id for each in others]))
        connection.execute(left.values(departed=False))
    elif hand_on:
        erased = []
        child_models.forget(connection, learner)
    else:
        erased = [learner]
        histories.unlink(connection, erased)
    sweep(connection, erased)
    retire_mark(connection, pupil_id)
    connection.execute(delete(pupils).filter_by(id=pupil_id))


def _delete_evidence(connection: Connection, learner: str) -> None:
    begin_changing_attempts(connection, [learner])
    connection.execute(delete(attempts).filter_by(learner=learner))
    child_models.forget(connection, learner)
    # Classmates keep their credit for a partner, who is now nobody in particular.
    nobody = {"learner": _NOBODY + secrets.token_hex(8), "score": None, "won": False}
    theirs = update(results).filter_by(learner=learner).values(nobody).returning(results.c.match)
    other = results.alias("other")
    shared = exists().where(other.c.match == results.c.match, ~other.c.learner.startswith(_NOBODY))
    for match in connection.scalars(theirs).all():
        connection.execute(delete(results).where(results.c.match == match, ~shared))


def lesson_keys(connection: Connection, class_id: int) -> list[str]:
    return list(map(str, connection.scalars(select(lessons.c.id).filter_by(class_id=class_id))))


def delete_class(connection: Connection, class_id: int) -> None:
    for pupil_id in connection.scalars(select(pupils.c.id).filter_by(class_id=class_id)).all():
        delete_pupil(connection, pupil_id)
    connection.execute(delete(classes).filter_by(id=class_id))


def strays(connection: Connection) -> list[str]:
    """Erased pupils who have evidence again, from an answer that was on its way at the time."""
    seen = select(attempts.c.learner).distinct().union(select(results.c.learner).distinct())
    known = select(_LEARNER).union(select(strands.c.learner))
    gone = set(connection.scalars(seen)) - set(connection.scalars(known))
    return [learner for learner in gone if learner.isdigit()]


def sweep(connection: Connection, learners: list[str]) -> None:
    for learner in learners:
        _delete_evidence(connection, learner)


def uses(connection: Connection, now: float, class_id: int | None = None) -> list[Use]:
    latest = [
        select(func.max(table.c.at)).where(table.c.learner == _LEARNER).scalar_subquery()
        for table in (attempts, results)
    ]
    # Play in another class counts, unless this one has put the pupil away.
    links = histories.LINKS.subquery().c
    linked = select(links.source).where(links.reader == _LEARNER).correlate(pupils)
    in_use = pupils.c.archived.is_(None) & classes.c.archived.is_(None)
    elsewhere = select(func.max(attempts.c.at)).where(in_use, attempts.c.learner.in_(linked))
    latest.append(elsewhere.scalar_subquery())
    query = (
        select(pupils.c.id, pupils.c.class_id, retention.c.months, expiry_warnings.c.since)
        .add_columns(pupils.c.created, retention.c.renewed, *latest)
        .join_from(pupils, classes)
        .outerjoin(retention, retention.c.class_id == pupils.c.class_id)
        .outerjoin(expiry_warnings, expiry_warnings.c.pupil_id == pupils.c.id)
    )
    if class_id is not None:
        query = query.where(pupils.c.class_id == class_id)
    corrected = ages.corrector(connection, now)
    return [
        Use(pupil, owner, max(corrected(time or 0) for time in times), months, warned)
        for pupil, owner, months, warned, *times in connection.execute(query)
    ]


def months_kept(connection: Connection, class_id: int) -> int | None:
    months: int | None = connection.scalar(select(retention.c.months).filter_by(class_id=class_id))
    return months


def keep(connection: Connection, class_id: int, months: int, renewed: float | None) -> None:
    changes = {"months": months} | ({} if renewed is None else {"renewed": renewed})
    row = upsert(connection, retention).values({"class_id": class_id, "renewed": 0} | changes)
    connection.execute(row.on_conflict_do_update(index_elements=["class_id"], set_=changes))
    # A warning about the old date is no warning of the new one.
    in_class = select(pupils.c.id).filter_by(class_id=class_id)
    connection.execute(delete(expiry_warnings).where(expiry_warnings.c.pupil_id.in_(in_class)))


def note_warning(connection: Connection, pupil_id: int, now: float) -> None:
    if connection.scalar(select(pupils.c.id).filter_by(id=pupil_id)):
        put(connection, expiry_warnings, {"pupil_id": pupil_id}, {"since": now})
