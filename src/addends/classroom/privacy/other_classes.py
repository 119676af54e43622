"""What erasing a pupil means for the other classes that the child is in, or has left."""

from collections.abc import Iterable
from typing import Literal

from sqlalchemy import Connection

from addends.classroom.year.moving import other_classes
from addends.engine.errors import FieldError
from addends.language import tr
from addends.store.learners import histories
from addends.store.school import notices, pupils
from addends.store.school.pupils import Pupil
from addends.store.school.staff import Teacher

Fate = Literal["hand-on", "erase"]
"""Of the sums and games that a child did in this class, which their other classes read."""


def ever_elsewhere(connection: Connection, members: Iterable[Pupil]) -> set[int]:
    return {pupil.id for pupil in members if other_classes(connection, pupil)}


def now_elsewhere(connection: Connection, members: Iterable[Pupil]) -> set[int]:
    return {
        pupil.id
        for pupil in members
        if any(each.is_current for each in histories.elsewhere(connection, pupil.learner))
    }


def prepare_for_pupil(
    connection: Connection, teacher: Teacher, pupil: Pupil, fate: Fate | None, now: float
) -> list[int]:
    """Tells the colleagues concerned, and gives the child's pupil in each class to erase from."""
    others = other_classes(connection, pupil)
    if others and fate is None:
        raise FieldError("history", tr("This pupil has other classes. Choose how much to erase."))
    own = [each.pupil_id for each in others if teacher.id in (t.id for t in each.teachers)]
    erased = [pupil.id, *(own if fate == "erase" else ())]
    _tell(connection, teacher, [pupil], fate, now, but=erased)
    return erased


def prepare_for_class(
    connection: Connection, teacher: Teacher, class_id: int, fate: Fate | None, now: float
) -> None:
    members = pupils.ever_in(connection, class_id)
    if fate is None and now_elsewhere(connection, members):
        raise FieldError("history", tr("Some pupils have other classes. Choose how much to erase."))
    _tell(connection, teacher, members, fate, now, but=[])


def _tell(
    connection: Connection,
    teacher: Teacher,
    erased: list[Pupil],
    fate: Fate | None,
    now: float,
    but: list[int],
) -> None:
    """Nobody loses anything when the work is handed on, so nobody is told."""
    handed_on = now_elsewhere(connection, erased) if fate == "hand-on" else ()
    for pupil in erased:
        for other in () if pupil.id in handed_on else other_classes(connection, pupil):
            about, told = {"class_name": other.school_class.name}, other.teachers
            if other.pupil_id in but:
                notices.tell(connection, told, "erased_here", teacher, now, **about)
            else:
                notices.tell(connection, told, "erased", teacher, now, other.pupil_id, **about)
