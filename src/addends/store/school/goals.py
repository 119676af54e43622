"""Pupils' goals, and their probes."""

from collections.abc import Collection
from datetime import date
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Connection, Row, delete, insert, select, update

from addends.learning.skills import Skill
from addends.store.database import upsert
from addends.store.schema.goals import goals, probes


class Aim(msgspec.Struct, frozen=True):
    target: int
    due: date


class FormerAim(Aim, frozen=True):
    until: date


class PupilGoal(NamedTuple):
    id: int
    pupil_id: int
    skill: Skill
    within: int
    aim: Aim
    earlier: list[FormerAim]
    started: float
    ended: float | None


class Probe(NamedTuple):
    id: int
    goal_id: int
    began: float
    at: float
    answered: int
    alone: int
    helped: int


def _goal(row: Row[Any]) -> PupilGoal:
    aim = Aim(row.target, date.fromisoformat(row.due))
    earlier = msgspec.json.decode(row.earlier, type=list[FormerAim])
    return PupilGoal(
        row.id, row.pupil_id, Skill(row.skill), row.within, aim, earlier, row.started, row.ended
    )


def _columns(aim: Aim, earlier: list[FormerAim]) -> dict[str, object]:
    encoded = msgspec.json.encode(earlier).decode()
    return {"target": aim.target, "due": aim.due.isoformat(), "earlier": encoded}


def of_pupils(connection: Connection, pupil_ids: Collection[int]) -> list[PupilGoal]:
    """The open ones first, and then the newest."""
    query = select(goals).where(goals.c.pupil_id.in_(pupil_ids))
    ordered = query.order_by(goals.c.ended.is_not(None), goals.c.id.desc())
    return list(map(_goal, connection.execute(ordered)))


def open_for(connection: Connection, pupil_id: int) -> PupilGoal | None:
    row = connection.execute(select(goals).filter_by(pupil_id=pupil_id, ended=None)).first()
    return _goal(row) if row else None


def begin(
    connection: Connection, pupil_id: int, skill: Skill, within: int, aim: Aim, now: float
) -> None:
    """Nothing happens if another process has just given the pupil one."""
    values = {"pupil_id": pupil_id, "skill": skill.value, "within": within, "started": now}
    row = upsert(connection, goals).values(values | _columns(aim, []))
    connection.execute(row.on_conflict_do_nothing())


def save(connection: Connection, goal: PupilGoal) -> None:
    values = _columns(goal.aim, goal.earlier) | {"started": goal.started, "ended": goal.ended}
    connection.execute(update(goals).filter_by(id=goal.id).values(values))


def remove(connection: Connection, goal_id: int) -> None:
    connection.execute(delete(goals).filter_by(id=goal_id))


def probes_of(connection: Connection, goal_id: int) -> list[Probe]:
    """In the order in which they were asked, whatever the clock said."""
    query = select(probes).filter_by(goal_id=goal_id).order_by(probes.c.id)
    return [Probe(*row) for row in connection.execute(query)]


def begin_probe(connection: Connection, goal_id: int, now: float) -> Probe:
    values = {"goal_id": goal_id, "began": now, "at": now, "answered": 0, "alone": 0, "helped": 0}
    return Probe._make(connection.execute(insert(probes).values(values).returning(probes)).one())


def drop_probe(connection: Connection, probe_id: int) -> None:
    connection.execute(delete(probes).filter_by(id=probe_id))


def count_answer(
    connection: Connection, probe_id: int, now: float, *, alone: bool, helped: bool
) -> None:
    row = probes.c
    counts = {
        "answered": row.answered + 1,
        "alone": row.alone + int(alone),
        "helped": row.helped + int(helped),
    }
    connection.execute(update(probes).filter_by(id=probe_id).values(at=now, **counts))
