"""Lessons, running and saved, and each pupil's place in one."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal

import msgspec
from sqlalchemy import Connection, Select, delete, func, insert, select, update

from addends.engine.options import OptionValues
from addends.store.database import upsert
from addends.store.schema.classroom import lessons, places, saved_lessons
from addends.store.schema.puzzles import kakuro_work

Grouping = Literal["random", "level", "new"]


class LessonPlan(msgspec.Struct, frozen=True, kw_only=True):
    activity: str
    """A game's name, or one of the activities that a pupil does alone."""
    preset: str = "quick"
    """A game's preset, or the level of an activity."""
    table_size: int = 3
    grouping: Grouping = "random"
    forgiving: bool = msgspec.field(default=True, name="kind")  # As stored.
    options: OptionValues = {}
    """House rules on top of the preset."""
    real_cards: bool = False
    """The game is played on paper, so there are no live tables."""
    sound: bool = False
    reactions: bool = False
    goal: int = 200
    """Right sums for the class to reach together."""


@dataclass(frozen=True)
class Lesson:
    id: int
    class_id: int
    plan: LessonPlan
    paused: bool
    finishing: bool
    discussion: str
    started: float
    ended: float | None

    @property
    def key(self) -> str:
        """The lesson's id at a table and in the evidence."""
        return str(self.id)


@dataclass(frozen=True)
class SavedLesson:
    id: int
    plan: LessonPlan


@dataclass(frozen=True)
class Place:
    pupil_id: int
    table_number: int
    table_code: str | None
    hand_raised: bool
    moved_from: int | None
    """The table that they left to share a tablet, until the teacher has seen to it."""
    seen: float | None
    """When the device of a pupil who works alone last called in."""
    working_since: float | None


def _encoded(plan: LessonPlan) -> str:
    return msgspec.json.encode(plan).decode()


def _plan(text: str) -> LessonPlan:
    return msgspec.json.decode(text, type=LessonPlan)


def _fetch(connection: Connection, query: Select[Any]) -> list[Lesson]:
    return [
        Lesson(
            row.id,
            row.class_id,
            _plan(row.plan),
            row.paused,
            row.finishing,
            row.discussion,
            row.started,
            row.ended,
        )
        for row in connection.execute(query)
    ]


def _newest(connection: Connection, /, **where: object) -> Lesson | None:
    query = select(lessons).filter_by(**where).order_by(lessons.c.id.desc()).limit(1)
    return next(iter(_fetch(connection, query)), None)


def by_id(connection: Connection, lesson_id: int) -> Lesson | None:
    return _newest(connection, id=lesson_id)


def running(connection: Connection, class_id: int) -> Lesson | None:
    return _newest(connection, running_for=class_id)


def latest(connection: Connection, class_id: int) -> Lesson | None:
    return _newest(connection, class_id=class_id)


def all_running(connection: Connection) -> list[Lesson]:
    return _fetch(connection, select(lessons).where(lessons.c.running_for.is_not(None)))


def begin(connection: Connection, class_id: int, plan: LessonPlan, now: float) -> Lesson | None:
    """None if the class has a lesson running."""
    row = upsert(connection, lessons).values(
        class_id=class_id,
        running_for=class_id,
        plan=_encoded(plan),
        paused=False,
        finishing=False,
        busy_until=0,
        discussion="[]",
        started=now,
    )
    lesson_id = connection.scalar(row.on_conflict_do_nothing().returning(lessons.c.id))
    return None if lesson_id is None else by_id(connection, lesson_id)


def change(connection: Connection, /, lesson_id: int, **values: object) -> None:
    connection.execute(update(lessons).filter_by(id=lesson_id).values(values))


def take_lease(connection: Connection, lesson_id: int, now: float, until: float) -> bool:
    free = update(lessons).filter_by(id=lesson_id).where(lessons.c.busy_until <= now)
    return bool(connection.execute(free.values(busy_until=until)).rowcount)


def places_in(connection: Connection, lesson_id: int) -> dict[int, Place]:
    """By pupil. A pupil who is absent has none."""
    query = select(*(places.c[field.name] for field in fields(Place)))
    rows = connection.execute(query.filter_by(lesson_id=lesson_id).order_by(places.c.pupil_id))
    return {row.pupil_id: Place(*row) for row in rows}


def put(
    connection: Connection, lesson_id: int, numbers: Mapping[int, int], code: str | None = None
) -> None:
    """Gives pupils their table numbers."""
    for pupil_id, number in numbers.items():
        values = {"table_number": number, "table_code": code, "hand_raised": False}
        row = upsert(connection, places).values(lesson_id=lesson_id, pupil_id=pupil_id, **values)
        connection.execute(
            row.on_conflict_do_update(index_elements=["lesson_id", "pupil_id"], set_=values)
        )


def take_out(connection: Connection, lesson_id: int, pupil_id: int) -> None:
    connection.execute(delete(places).filter_by(lesson_id=lesson_id, pupil_id=pupil_id))


def change_place(
    connection: Connection, /, lesson_id: int, pupil_id: int, **values: object
) -> None:
    place = update(places).filter_by(lesson_id=lesson_id, pupil_id=pupil_id)
    connection.execute(place.values(values))


def last_puzzled(connection: Connection, pupil_ids: Collection[int]) -> dict[int, float]:
    """When each pupil last changed a puzzle, which need not have been a whole sum."""
    work = kakuro_work.c
    query = select(work.pupil_id, func.max(work.updated)).where(work.pupil_id.in_(pupil_ids))
    return dict(connection.execute(query.group_by(work.pupil_id)).all())


def saved_for(connection: Connection, class_id: int) -> list[SavedLesson]:
    query = select(saved_lessons).filter_by(class_id=class_id).order_by(saved_lessons.c.id)
    return [SavedLesson(row.id, _plan(row.plan)) for row in connection.execute(query)]


def save(connection: Connection, class_id: int, plan: LessonPlan, now: float) -> None:
    row = insert(saved_lessons).values(class_id=class_id, plan=_encoded(plan), created=now)
    connection.execute(row)


def unsave(connection: Connection, class_id: int, saved_id: int) -> None:
    connection.execute(delete(saved_lessons).filter_by(class_id=class_id, id=saved_id))
