"""What an administrator can do. Whatever could open a colleague's class is told to them."""

from typing import NamedTuple

from sqlalchemy import Connection

from addends.classroom.accounts import teachers
from addends.engine.errors import AddendsError, FieldError
from addends.language import tr
from addends.store.school import classes, notices, staff
from addends.store.school.classes import SchoolClass
from addends.store.school.staff import Teacher


class StaffAccount(NamedTuple):
    teacher: Teacher
    taught: list[SchoolClass]
    taught_alone: list[SchoolClass]


def accounts(connection: Connection) -> list[StaffAccount]:
    return [_account(connection, teacher) for teacher in staff.all_teachers(connection)]


def appoint(connection: Connection, actor: Teacher, teacher: Teacher, on: bool, now: float) -> None:
    if not on:
        _require_another_administrator(connection, teacher)
        staff.remove_keys(connection, teacher_id=teacher.id, kind="invitation")
    if on != teacher.administrator:
        staff.change_teacher(connection, teacher.id, administrator=on)
        notices.tell(connection, [teacher], "promoted" if on else "demoted", actor, now)


def reset_password(
    connection: Connection, actor: Teacher, teacher: Teacher, unknown_hash: str, now: float
) -> str:
    """The old password stops working. Gives the key with which the teacher chooses another."""
    if teacher.id == actor.id:
        raise AddendsError(tr("Change your own password under Account."))
    teachers.set_password(connection, teacher.id, unknown_hash)
    notices.tell(connection, [teacher], "reset", actor, now)
    return teachers.issue_key(connection, "reset", now, teacher_id=teacher.id)


def hand_on(
    connection: Connection,
    actor: Teacher,
    teacher: Teacher,
    class_id: int,
    heir_id: int,
    now: float,
) -> None:
    school_class = classes.if_taught_by(connection, class_id, teacher.id)
    if school_class is None:
        raise AddendsError(tr("{name} no longer teaches that class.", name=teacher.name))
    _hand_on(connection, actor, teacher, school_class, _heir(connection, teacher, heir_id), now)


def remove(
    connection: Connection, actor: Teacher, teacher: Teacher, heir_id: int, now: float
) -> None:
    """Only a class that would be left with no teacher goes to the heir."""
    _require_another_administrator(connection, teacher)
    for school_class in _account(connection, teacher).taught_alone:
        _hand_on(connection, actor, teacher, school_class, _heir(connection, teacher, heir_id), now)
    administrators = staff.administrators(connection)
    notices.tell(connection, administrators, "removed", actor, now, colleague=teacher.name)
    staff.remove_teacher(connection, teacher.id)


def note_download(connection: Connection, actor: Teacher, now: float) -> None:
    notices.tell(connection, staff.all_teachers(connection), "downloaded", actor, now)


def _account(connection: Connection, teacher: Teacher) -> StaffAccount:
    taught = classes.of_teacher(connection, teacher.id)
    alone = [each for each in taught if len(staff.teachers_of(connection, each.id)) == 1]
    return StaffAccount(teacher, taught, alone)


def _require_another_administrator(connection: Connection, teacher: Teacher) -> None:
    if all(each.id == teacher.id for each in staff.administrators(connection, locking=True)):
        raise AddendsError(tr("A school needs an administrator. Name another first."))


def _heir(connection: Connection, teacher: Teacher, heir_id: int) -> Teacher:
    heir = staff.find_teacher(connection, id=heir_id)
    if heir is None or heir.id == teacher.id:
        raise FieldError("heir", tr("Choose the teacher who takes over."))
    return heir


def _hand_on(
    connection: Connection,
    actor: Teacher,
    teacher: Teacher,
    school_class: SchoolClass,
    heir: Teacher,
    now: float,
) -> None:
    classes.add_teacher(connection, school_class.id, heir.id)
    told = [*staff.teachers_of(connection, school_class.id), *staff.administrators(connection)]
    about = {"class_name": school_class.name, "colleague": heir.name}
    notices.tell(connection, told, "handed", actor, now, **about)
    teachers.remove_from_class(connection, school_class.id, teacher.id)
