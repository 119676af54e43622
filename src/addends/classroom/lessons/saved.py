"""Saved lessons and their groups, and the one-day pass with which a substitute runs one."""

from datetime import date, datetime, time, timedelta, timezone
from typing import Final, NamedTuple

from sqlalchemy import Connection

from addends.classroom.accounts import teachers
from addends.classroom.lessons.rota import name_of
from addends.engine.errors import AddendsError, FieldError
from addends.language import date_text, tr
from addends.store.school import lessons
from addends.store.school.lessons import LessonPlan, SavedLesson
from addends.store.school.staff import Key

MOST_SAVED: Final = 50
LONGEST_NAME: Final = 60


class NamedGroup(NamedTuple):
    title: str
    pupils: tuple[int, ...]


def save(connection: Connection, class_id: int, plan: LessonPlan, name: str, now: float) -> None:
    """A lesson that is saved under its name again is replaced, and its passes follow."""
    saved = lessons.saved_for(connection, class_id).values()
    for each in saved:
        if name and each.name.casefold() == name.casefold():
            return lessons.resave(connection, each.id, plan, now)
    if not name and any(each.plan == plan for each in saved):
        return None
    if len(saved) >= MOST_SAVED:
        raise AddendsError(
            tr("A class can keep {most} lessons. Delete one first.", most=MOST_SAVED)
        )
    return lessons.save(connection, class_id, plan, name, now)


def groups_of(connection: Connection, class_id: int) -> list[NamedGroup]:
    """Those of the latest lesson, and then the saved ones. The same pupils are listed once."""
    plans = [
        (
            each.name or tr("Saved on {date}", date=date_text(date.fromtimestamp(each.created))),
            each.plan,
        )
        for each in lessons.saved_for(connection, class_id).values()
    ]
    if latest := lessons.latest(connection, class_id):
        plans.insert(0, (tr("Last lesson") if latest.ended else tr("This lesson"), latest.plan))
    titles = {
        group.pupils: tr("{group} ({lesson})", group=name_of(group), lesson=lesson)
        for lesson, plan in plans
        for group in plan.groups
        if group.pupils
    }
    return [NamedGroup(title, pupils) for pupils, title in titles.items()]


def find(connection: Connection, class_id: int, saved_id: int | None) -> SavedLesson:
    if saved := lessons.saved_for(connection, class_id).get(saved_id or 0):
        return saved
    raise AddendsError(tr("That saved lesson has been deleted."))


def start_of(day: date, minutes_from_utc: int | None, now: float) -> float:
    """Midnight at the school, whose zone is the server's unless the browser says otherwise."""
    if abs(day - date.fromtimestamp(now)).days < 400:
        zone = None if minutes_from_utc is None else timezone(timedelta(minutes=minutes_from_utc))
        starts = datetime.combine(day, time(), zone).timestamp()
        if now - teachers.DAY < starts < now + 366 * teachers.DAY:
            return starts
    raise FieldError("day", tr("A pass must be for today, or for a day within the next year."))


def day_of(key: Key) -> date:
    # Midday is the same date here as at the school, though the server's zone may differ.
    return date.fromtimestamp(key.starts + teachers.DAY / 2)


def make_pass(
    connection: Connection, class_id: int, saved_id: int, teacher_id: int, starts: float, label: str
) -> str:
    return teachers.issue_key(
        connection,
        "pass",
        starts,
        teacher_id=teacher_id,
        class_id=class_id,
        saved_lesson_id=find(connection, class_id, saved_id).id,
        label=label,
    )
