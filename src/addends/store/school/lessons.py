"""Lessons, running and saved, and each pupil's place in one."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Literal, Self

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, Select, delete, func, insert, select, update

from addends.engine.options import OptionValues
from addends.learning.asking.rounds import Occasion
from addends.store.database import put, upsert
from addends.store.schema.classroom import lessons, places, pupils, saved_lessons
from addends.store.schema.groups import group_members
from addends.store.schema.puzzles import kakuro_work

Grouping = Literal["random", "level", "new"]


class Centre(msgspec.Struct, frozen=True, kw_only=True):
    """One thing for a group to do."""

    activity: str
    """A game's name, or that of another activity."""
    preset: str = "quick"
    """A game's preset or "fitted", or the level of another activity."""
    minutes: int = 10
    """How long a fitted game should take."""
    table_size: int = 3
    grouping: Grouping = "random"
    forgiving: bool = True
    options: OptionValues = {}
    """House rules on top of the preset."""
    real_cards: bool = False
    """The game is played on paper, so there are no live tables."""
    sound: bool = False
    reactions: bool = False
    sums_off: tuple[Occasion, ...] = ()
    """The gaps in play that are left without questions."""


class LessonGroup(msgspec.Struct, frozen=True, omit_defaults=True):
    starts_at: Centre
    emblem: str = "kite"
    name: str = ""
    pupils: tuple[int, ...] = ()
    """Stored as rows, which go when a pupil does. Empty if the group is the whole class."""


class LessonPlan(msgspec.Struct, frozen=True):
    groups: tuple[LessonGroup, ...]
    """In the order of their centres: each moves on to where the next one was."""
    goal: int = 200
    """Right sums for the class to reach together."""
    tables: tuple[int, ...] = ()
    """For each table from 1, which centre it stands at. Laid out as the lesson starts."""

    @classmethod
    def of(cls, centre: Centre, goal: int = 200) -> Self:
        """For the whole class together."""
        return cls((LessonGroup(centre),), goal)


@dataclass(frozen=True)
class Lesson:
    id: int
    class_id: int
    plan: LessonPlan
    turn: int
    """How often the groups have moved on."""
    paused: bool
    finishing: bool
    rotating: bool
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
    name: str
    plan: LessonPlan
    created: float


@dataclass(frozen=True)
class Placement:
    pupil_id: int
    table_number: int
    table_code: str | None
    seat: int | None
    taken_out: bool
    hand_raised: bool
    moved_from: int | None
    seen: float | None
    working_since: float | None
    spare_pictures: str | None = field(repr=False)


def _encoded(plan: LessonPlan) -> str:
    groups = tuple(replace(group, pupils=()) for group in plan.groups)
    return msgspec.json.encode(replace(plan, groups=groups)).decode()


def _plan(connection: Connection, text: str, **owner: int) -> LessonPlan:
    plan = msgspec.json.decode(text, type=LessonPlan)
    if len(plan.groups) == 1:
        return plan
    query = select(*group_members.c["pupil_id", "group_number"]).filter_by(**owner)
    current = query.join(pupils).filter_by(archived=None).order_by(pupils.c.id)
    members = connection.execute(current).all()
    groups = (
        replace(group, pupils=tuple(pupil for pupil, theirs in members if theirs == number))
        for number, group in enumerate(plan.groups)
    )
    return replace(plan, groups=tuple(groups))


def set_members(connection: Connection, plan: LessonPlan, **owner: int) -> None:
    """`owner` is a `lesson_id` or a `saved_lesson_id`."""
    connection.execute(delete(group_members).filter_by(**owner))
    for number, group in enumerate(plan.groups):
        if rows := [{"pupil_id": pupil, "group_number": number} | owner for pupil in group.pupils]:
            connection.execute(insert(group_members), rows)


def _fetch(connection: Connection, query: Select[Any]) -> list[Lesson]:
    return [
        Lesson(
            row.id,
            row.class_id,
            _plan(connection, row.plan, lesson_id=row.id),
            row.turn,
            row.paused,
            row.finishing,
            row.rotating,
            row.discussion,
            row.started,
            row.ended,
        )
        for row in connection.execute(query).all()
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
    if lesson_id is None:
        return None
    set_members(connection, plan, lesson_id=lesson_id)
    return by_id(connection, lesson_id)


def change(connection: Connection, /, lesson_id: int, **values: object) -> None:
    connection.execute(update(lessons).filter_by(id=lesson_id).values(values))


def take_lease(connection: Connection, lesson_id: int, now: float, seconds: float) -> bool:
    free = update(lessons).filter_by(id=lesson_id).where(lessons.c.busy_until <= now)
    return bool(connection.execute(free.values(busy_until=now + seconds)).rowcount)


def places_in(
    connection: Connection, lesson_id: int, *, even_taken_out: bool = False
) -> dict[int, Placement]:
    """By pupil. A pupil who is absent has none."""
    query = select(*(places.c[column.name] for column in fields(Placement)))
    rows = connection.execute(query.filter_by(lesson_id=lesson_id).order_by(places.c.pupil_id))
    return {row.pupil_id: Placement(*row) for row in rows if even_taken_out or not row.taken_out}


def place(connection: Connection, /, lesson_id: int, pupil_id: int, **values: object) -> None:
    key = {"lesson_id": lesson_id, "pupil_id": pupil_id}
    put(connection, places, key, values | {"hand_raised": False})


def drop_places(connection: Connection, lesson_id: int, but: Collection[int]) -> None:
    others = delete(places).where(places.c.pupil_id.not_in(but))
    connection.execute(others.filter_by(lesson_id=lesson_id))


def change_placement(
    connection: Connection, /, lesson_id: int, pupil_id: int, **values: object
) -> None:
    placement = update(places).filter_by(lesson_id=lesson_id, pupil_id=pupil_id)
    connection.execute(placement.values(values))


def set_table_code(connection: Connection, lesson_id: int, number: int, code: str) -> None:
    table = update(places).filter_by(lesson_id=lesson_id, table_number=number)
    connection.execute(table.values(table_code=code))


def spend_spare_pictures(connection: Connection, pupil_id: int, guess: Sequence[str]) -> bool:
    """They work once, and only while their lesson runs."""
    still_running = select(lessons.c.id).where(lessons.c.running_for.is_not(None))
    lent = update(places).filter_by(pupil_id=pupil_id, spare_pictures=" ".join(guess))
    spent = lent.where(places.c.lesson_id.in_(still_running)).values(spare_pictures=None)
    return bool(connection.execute(spent).rowcount)


def last_puzzled(connection: Connection, pupil_ids: Collection[int]) -> dict[int, float]:
    """When each pupil last changed a puzzle, which need not have been a whole sum."""
    work = kakuro_work.c
    query = select(work.pupil_id, func.max(work.updated)).where(work.pupil_id.in_(pupil_ids))
    return dict(connection.execute(query.group_by(work.pupil_id)).all())


def saved_for(connection: Connection, class_id: int) -> dict[int, SavedLesson]:
    """By id, the newest first."""
    query = select(saved_lessons).filter_by(class_id=class_id).order_by(saved_lessons.c.id.desc())
    return {
        row.id: SavedLesson(
            row.id, row.name, _plan(connection, row.plan, saved_lesson_id=row.id), row.created
        )
        for row in connection.execute(query).all()
    }


def rename_saved(connection: Connection, class_id: int, saved_id: int, name: str) -> None:
    saved = update(saved_lessons).filter_by(class_id=class_id, id=saved_id)
    connection.execute(saved.values(name=name))


def save(connection: Connection, class_id: int, plan: LessonPlan, name: str, now: float) -> None:
    values = {"class_id": class_id, "plan": _encoded(plan), "name": name, "created": now}
    row = insert(saved_lessons).values(values).returning(saved_lessons.c.id)
    set_members(connection, plan, saved_lesson_id=connection.scalars(row).one())


def resave(connection: Connection, saved_id: int, plan: LessonPlan, now: float) -> None:
    saved = update(saved_lessons).filter_by(id=saved_id)
    connection.execute(saved.values(plan=_encoded(plan), created=now))
    set_members(connection, plan, saved_lesson_id=saved_id)


def unsave(connection: Connection, class_id: int, saved_id: int) -> None:
    connection.execute(delete(saved_lessons).filter_by(class_id=class_id, id=saved_id))
