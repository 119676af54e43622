"""Setting, changing and finishing a goal. A pupil has one at a time."""

from datetime import date, timedelta
from typing import Final

from sqlalchemy import Connection

from addends.classroom.goals.probes import is_whole
from addends.engine.errors import AddendsError, FieldError
from addends.language import date_text, tr
from addends.learning.asking.sum_sets import range_to_ask
from addends.learning.skills import Skill
from addends.store.school import goals, pupils
from addends.store.school.goals import Aim, FormerAim, PupilGoal

USUAL_TARGET: Final = 8
USUAL_LENGTH: Final = timedelta(weeks=8)
_SHORTEST: Final = timedelta(weeks=1)
_LONGEST: Final = timedelta(days=366)


def set_goal(
    connection: Connection, pupil_id: int, skill: Skill, within: int, aim: Aim, now: float
) -> None:
    """`within` is the pupil's range now. The goal keeps it, so that its probes stay alike."""
    _check_pupil(connection, pupil_id)
    if current := goals.open_for(connection, pupil_id):
        if (current.skill, current.aim) == (skill, aim):  # The form was sent twice.
            return
        raise _has_another()
    today = date.fromtimestamp(now)
    _check_date(aim.due, today + _SHORTEST, today + _LONGEST, today)
    goals.begin(connection, pupil_id, skill, range_to_ask(skill, within), aim, now)


def change_goal(connection: Connection, goal: PupilGoal, aim: Aim, now: float) -> None:
    """Its points stay. A goal that was finished is taken up again."""
    _check_pupil(connection, goal.pupil_id)
    current = goals.open_for(connection, goal.pupil_id)
    if current and current.id != goal.id:
        raise _has_another()
    today, started = date.fromtimestamp(now), goal.started
    if not _has_points(connection, goal):
        started = now
    elif aim != goal.aim:
        former = FormerAim(goal.aim.target, goal.aim.due, today)
        # A second change on one day only corrects the first.
        earlier = goal.earlier if today in (each.until for each in goal.earlier) else None
        earlier = earlier or [*goal.earlier, former]
        is_undone = (earlier[-1].target, earlier[-1].due) == (aim.target, aim.due)
        goal = goal._replace(earlier=earlier[:-1] if is_undone else earlier)
    _check_date(aim.due, today, date.fromtimestamp(started) + _LONGEST, today)
    goals.save(connection, goal._replace(aim=aim, started=started, ended=None))


def finish_goal(connection: Connection, goal: PupilGoal, now: float) -> None:
    """One with no points has nothing to keep."""
    if not _has_points(connection, goal):
        goals.remove(connection, goal.id)
    elif goal.ended is None:
        goals.save(connection, goal._replace(ended=max(now, goal.started)))


def _has_points(connection: Connection, goal: PupilGoal) -> bool:
    return any(map(is_whole, goals.probes_of(connection, goal.id)))


def _check_pupil(connection: Connection, pupil_id: int) -> None:
    if (pupil := pupils.by_id(connection, pupil_id)) and pupil.archived:
        raise AddendsError(tr("This pupil is archived. Bring them back first."))


def _has_another() -> AddendsError:
    return AddendsError(tr("This pupil has a goal already. Finish that one first."))


def _check_date(due: date, first: date, last: date, today: date) -> None:
    """Today's date is named, in case it is the computer that is wrong."""
    if first > last:
        raise FieldError("due", tr("A goal lasts a year at most. Please set a new one."))
    if not first <= due <= last:
        days = {"first": date_text(first), "last": date_text(last), "today": date_text(today)}
        raise FieldError(
            "due", tr("Choose a date from {first} to {last}. Today is {today}.", **days)
        )
