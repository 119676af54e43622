"""Classes, and who teaches them."""

from dataclasses import dataclass
from datetime import date

from sqlalchemy import ColumnElement, Connection, delete, exists, insert, select, update

from addends.store.database import upsert
from addends.store.schema.classroom import class_teachers, classes
from addends.store.schema.homework import assignments


@dataclass(frozen=True)
class SchoolClass:
    id: int
    name: str
    code: str
    door: str
    open_until: float
    cards_address: str | None
    created: float
    retired_mark: int
    my_sums: bool
    year: int | None
    language: str | None
    archived: float | None
    has_homework: bool

    @property
    def archived_on(self) -> date | None:
        return date.fromtimestamp(self.archived) if self.archived else None

    def is_open(self, now: float) -> bool:
        return now < self.open_until


def _matching(connection: Connection, *conditions: ColumnElement[bool]) -> list[SchoolClass]:
    has_homework = exists().where(assignments.c.class_id == classes.c.id).label("has_homework")
    query = select(classes, has_homework).where(*conditions).order_by(classes.c.id)
    rows = connection.execute(query)
    return [SchoolClass(**row) for row in rows.mappings()]


def _one(connection: Connection, *conditions: ColumnElement[bool]) -> SchoolClass | None:
    return next(iter(_matching(connection, *conditions)), None)


def _taught_by(teacher_id: int) -> ColumnElement[bool]:
    return exists().where(
        class_teachers.c.class_id == classes.c.id, class_teachers.c.teacher_id == teacher_id
    )


def by_id(connection: Connection, class_id: int) -> SchoolClass | None:
    return _one(connection, classes.c.id == class_id)


def by_code(connection: Connection, code: str) -> SchoolClass | None:
    return _one(connection, classes.c.code == code)


def by_door(connection: Connection, door: str) -> SchoolClass | None:
    return _one(connection, classes.c.door == door)


def of_teacher(connection: Connection, teacher_id: int) -> list[SchoolClass]:
    return _matching(connection, _taught_by(teacher_id))


def if_taught_by(connection: Connection, class_id: int, teacher_id: int) -> SchoolClass | None:
    return _one(connection, classes.c.id == class_id, _taught_by(teacher_id))


def add(connection: Connection, name: str, code: str, door: str, now: float) -> int:
    values = {"name": name, "code": code, "door": door, "open_until": 0, "created": now}
    return int(connection.scalars(insert(classes).values(values).returning(classes.c.id)).one())


def change(connection: Connection, /, class_id: int, **values: object) -> None:
    connection.execute(update(classes).where(classes.c.id == class_id).values(values))


def lock(connection: Connection, class_id: int) -> None:
    """Makes other writers to this class wait. SQLite has only one writer anyway."""
    connection.execute(select(classes.c.id).where(classes.c.id == class_id).with_for_update())


def retired_mark(connection: Connection, class_id: int) -> int:
    return int(connection.scalars(select(classes.c.retired_mark).filter_by(id=class_id)).one())


def add_teacher(connection: Connection, class_id: int, teacher_id: int) -> None:
    row = upsert(connection, class_teachers).values(class_id=class_id, teacher_id=teacher_id)
    connection.execute(row.on_conflict_do_nothing())


def remove_teacher(connection: Connection, class_id: int, teacher_id: int) -> None:
    connection.execute(delete(class_teachers).filter_by(class_id=class_id, teacher_id=teacher_id))
