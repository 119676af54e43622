"""Teachers, the keys that let staff in, and their sign-ins. Secrets are kept as digests."""

from dataclasses import dataclass, field
from typing import Any, Literal

from sqlalchemy import Connection, Select, delete, insert, select, update

from addends.store import ages
from addends.store.database import upsert
from addends.store.schema.classroom import (
    class_teachers,
    classroom_switches,
    staff_keys,
    staff_sign_ins,
    teachers,
)

KeyKind = Literal["first", "invitation", "reset", "pairing", "pass"]


@dataclass(frozen=True)
class Teacher:
    id: int
    name: str
    login: str
    password: str = field(repr=False)
    guesses: int
    next_guess: float
    created: float
    administrator: bool


@dataclass(frozen=True)
class Key:
    id: int
    digest: str
    kind: KeyKind
    teacher_id: int | None
    """Who made it, or whose password it resets."""
    class_id: int | None
    saved_lesson_id: int | None
    starts: float
    expires: float
    label: str


@dataclass(frozen=True)
class Staff:
    """A signed-in teacher, or a substitute with a pass."""

    teacher: Teacher | None
    substitute_pass: Key | None
    paired: bool
    """Signed in by a pairing code, and so perhaps over plain HTTP."""


def _teachers(connection: Connection, query: Select[Any]) -> list[Teacher]:
    rows = connection.execute(query.order_by(teachers.c.login))
    return [Teacher(**row) for row in rows.mappings()]


def all_teachers(connection: Connection) -> list[Teacher]:
    return _teachers(connection, select(teachers))


def administrators(connection: Connection, *, locking: bool = False) -> list[Teacher]:
    """Locking keeps two administrators from each removing the other at once."""
    query = select(teachers).filter_by(administrator=True)
    return _teachers(connection, query.with_for_update() if locking else query)


def teachers_of(connection: Connection, class_id: int) -> list[Teacher]:
    query = select(teachers).join(class_teachers).where(class_teachers.c.class_id == class_id)
    return _teachers(connection, query)


def find_teacher(connection: Connection, /, **where: object) -> Teacher | None:
    return next(iter(_teachers(connection, select(teachers).filter_by(**where))), None)


def any_teacher(connection: Connection) -> bool:
    return connection.scalar(select(teachers.c.id).limit(1)) is not None


def add_teacher(
    connection: Connection, name: str, login: str, password: str, now: float
) -> int | None:
    """None if the login is taken. The first teacher is the administrator."""
    row = upsert(connection, teachers).values(
        name=name, login=login, password=password, guesses=0, next_guess=0, created=now
    )
    row = row.values(administrator=not administrators(connection))
    added: int | None = connection.scalar(row.on_conflict_do_nothing().returning(teachers.c.id))
    return added


def change_teacher(connection: Connection, /, teacher_id: int, **values: object) -> None:
    connection.execute(update(teachers).filter_by(id=teacher_id).values(values))


def remove_teacher(connection: Connection, teacher_id: int) -> None:
    connection.execute(delete(teachers).filter_by(id=teacher_id))


def add_key(connection: Connection, /, **values: object) -> None:
    connection.execute(insert(staff_keys).values(values))


def find_keys(connection: Connection, /, now: float, **where: object) -> list[Key]:
    """Those that have not expired. Only a pass starts later, unless the clock was ahead."""
    dated = (staff_keys.c.kind == "pass") | (staff_keys.c.starts < now + ages.DAY)
    query = select(staff_keys).filter_by(**where).where(staff_keys.c.expires > now, dated)
    rows = connection.execute(query.order_by(staff_keys.c.starts, staff_keys.c.id))
    return [Key(**row) for row in rows.mappings()]


def remove_keys(connection: Connection, /, **where: object) -> list[int]:
    """The ids of those removed. Of two requests that race to use a key, one gets its id."""
    removal = delete(staff_keys).filter_by(**where).returning(staff_keys.c.id)
    return list(connection.scalars(removal))


def add_sign_in(connection: Connection, /, **values: object) -> None:
    connection.execute(insert(staff_sign_ins).values(values))


def signed_in(connection: Connection, digest: str, now: float) -> Staff | None:
    query = select(staff_sign_ins).filter_by(digest=digest).where(staff_sign_ins.c.expires > now)
    row = connection.execute(query).first()
    if row is None:
        return None
    if row.teacher_id is not None:
        return Staff(find_teacher(connection, id=row.teacher_id), None, row.paired)
    passes = find_keys(connection, 0, id=row.pass_id)  # The sign-in ends when the pass does.
    return Staff(None, passes[0], paired=False) if passes else None


def count_sign_ins(connection: Connection, teacher_id: int, now: float) -> int:
    query = select(staff_sign_ins.c.digest).filter_by(teacher_id=teacher_id)
    return len(connection.execute(query.where(staff_sign_ins.c.expires > now)).all())


def remove_sign_ins(connection: Connection, /, *, but: str = "", **where: object) -> None:
    removal = delete(staff_sign_ins).filter_by(**where).where(staff_sign_ins.c.digest != but)
    connection.execute(removal)


def drop_expired(connection: Connection, now: float) -> None:
    long_ago = ages.surely_past(connection, now)
    for table in (staff_sign_ins, staff_keys):
        connection.execute(delete(table).where(table.c.expires <= long_ago))


def is_on(connection: Connection, switch: str) -> bool:
    return connection.scalar(select(classroom_switches).filter_by(name=switch)) is not None


def turn(connection: Connection, switch: str, *, on: bool) -> None:
    connection.execute(delete(classroom_switches).filter_by(name=switch))
    if on:
        connection.execute(insert(classroom_switches).values(name=switch))


def count_guess(connection: Connection, teacher: Teacher, next_guess: float) -> bool:
    """False if another guess was counted since `teacher` was read."""
    unchanged = update(teachers).filter_by(id=teacher.id, guesses=teacher.guesses)
    counted = unchanged.values(guesses=teacher.guesses + 1, next_guess=next_guess)
    return bool(connection.execute(counted).rowcount)
