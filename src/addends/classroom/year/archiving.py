"""Putting a class away, and bringing it back."""

from sqlalchemy import Connection

from addends.classroom.rosters import enrolment
from addends.engine.errors import AddendsError
from addends.language import tr
from addends.store.school import classes, lessons, pupils, staff


def archive_class(connection: Connection, class_id: int, now: float) -> None:
    """Nobody can sign in to it. Its reports and credit can still be read."""
    classes.lock(connection, class_id)
    if lessons.running(connection, class_id):
        raise AddendsError(tr("This class has a lesson running. End that first."))
    classes.change(connection, class_id, archived=now, open_until=0)
    pupils.sign_out(connection, [pupil.id for pupil in pupils.ever_in(connection, class_id)])
    staff.remove_keys(connection, class_id=class_id, kind="pass")


def bring_class_back(connection: Connection, class_id: int, now: float) -> None:
    """Without those who have gone on to the next year."""
    classes.change(connection, class_id, archived=None)
    for pupil in pupils.of_class(connection, class_id):
        if pupil.departed:
            enrolment.archive(connection, pupil, now)
