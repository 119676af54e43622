"""Giving, changing and withdrawing an assignment, and who has done it."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone
from typing import Final, NamedTuple

from sqlalchemy import Connection

from addends.engine.errors import FieldError
from addends.games import GAMES
from addends.language import tr
from addends.store.school import homework, pupils
from addends.store.school.homework import MY_SUMS, Assignment, Homework
from addends.store.school.pupils import Pupil

ACTIVITIES: Final = (MY_SUMS, *GAMES)
_ROUNDS_OF_SUMS: Final = 2
_FURTHEST: Final = timedelta(days=366)


class Wanted(NamedTuple):
    activity: str
    pupil_ids: Collection[int]
    day: date
    minutes_from_utc: int | None
    """The school's zone, which may not be the server's."""


@dataclass(frozen=True)
class Checklist:
    assignment: Assignment
    rows: list[tuple[Pupil, Homework]]
    """Those who have it, and those who had it and may have something to show for it.

    That includes a pupil who has left the class since their sheet was printed.
    """

    @property
    def given_to(self) -> list[Pupil]:
        return [pupil for pupil, work in self.rows if _has_it(pupil, work)]

    @property
    def done(self) -> int:
        return sum(work.is_done and _has_it(pupil, work) for pupil, work in self.rows)


def _has_it(pupil: Pupil, work: Homework) -> bool:
    return not (work.withdrawn or pupil.archived)


def title_of(activity: str) -> str:
    return GAMES[activity].title if activity in GAMES else tr("My sums")


def steps_in(activity: str) -> int:
    return _ROUNDS_OF_SUMS if activity == MY_SUMS else 1


def assign(connection: Connection, class_id: int, wanted: Wanted, now: float) -> int:
    """One activity for one day is one assignment, so a form that is sent twice does no harm."""
    pupil_ids, ends = _pupils_in(connection, class_id, wanted), _end_of_day(wanted, now)
    what = {"activity": wanted.activity, "day": wanted.day}
    if same := homework.of_class(connection, class_id, **what):
        number = same[0].id
    else:
        number = homework.add(connection, class_id=class_id, ends=ends, created=now, **what)
    homework.give(connection, number, pupil_ids, steps_in(wanted.activity))
    return number


def revise(connection: Connection, old: Assignment, wanted: Wanted, now: float) -> None:
    """What has been done stays done, and printed sheets stay as they are."""
    pupil_ids, steps = _pupils_in(connection, old.class_id, wanted), steps_in(wanted.activity)
    ends = old.ends if wanted.day == old.day else _end_of_day(wanted, now)
    homework.change(connection, old.id, activity=wanted.activity, day=wanted.day, ends=ends)
    if wanted.activity != old.activity:
        homework.change_for_all(connection, old.id, to_go=steps)
    unticked = {pupil.id for pupil in pupils.of_class(connection, old.class_id)} - pupil_ids
    for work in homework.under(connection, [old.id]):
        if work.pupil_id in unticked:  # The form has no tick for a pupil who is archived.
            homework.change_for(connection, work, withdrawn=True)
    homework.give(connection, old.id, pupil_ids, steps)


def withdraw(connection: Connection, assignment: Assignment) -> None:
    homework.change_for_all(connection, assignment.id, withdrawn=True)


def _pupils_in(connection: Connection, class_id: int, wanted: Wanted) -> set[int]:
    members = {pupil.id for pupil in pupils.of_class(connection, class_id)}
    if chosen := members.intersection(wanted.pupil_ids):
        return chosen
    raise FieldError("pupil", tr("Choose at least one pupil."))


def _end_of_day(wanted: Wanted, now: float) -> float:
    minutes = wanted.minutes_from_utc
    zone = None if minutes is None else timezone(timedelta(minutes=minutes))
    today = datetime.fromtimestamp(now, zone).date()
    if not today <= wanted.day <= today + _FURTHEST:
        raise FieldError("day", tr("Choose today, or a day within the next year."))
    return datetime.combine(wanted.day + timedelta(days=1), time(), zone).timestamp()


def checklists(connection: Connection, class_id: int, /, **which: object) -> list[Checklist]:
    assigned = homework.of_class(connection, class_id, **which)
    members = pupils.ever_in(connection, class_id)
    here = {pupil.id for pupil in members if not pupil.archived}
    shares: dict[int, dict[int, Homework]] = defaultdict(dict)
    for work in homework.under(connection, [each.id for each in assigned]):
        if work.sheet or (work.pupil_id in here and (work.is_done or not work.withdrawn)):
            shares[work.assignment.id][work.pupil_id] = work
    return [
        Checklist(each, [(p, shares[each.id][p.id]) for p in members if p.id in shares[each.id]])
        for each in assigned
    ]


class HomeworkTile(NamedTuple):
    activity: str
    title: str
    day: date
    steps: int
    steps_done: int


def tiles_for(
    connection: Connection, signed_in: Sequence[Pupil], now: float
) -> dict[int, list[HomeworkTile]]:
    """By pupil, one for each activity: the assignment that doing it now would count toward."""
    found = {}
    for pupil in signed_in:
        tiles: dict[str, HomeworkTile] = {}
        for work in homework.current(connection, pupil.id, now):
            tiles.setdefault(work.assignment.activity, _tile(work))
        found[pupil.id] = list(tiles.values())
    return found


def _tile(work: Homework) -> HomeworkTile:
    activity, steps = work.assignment.activity, steps_in(work.assignment.activity)
    done = steps if work.is_done else steps - work.to_go
    return HomeworkTile(activity, title_of(activity), work.assignment.day, steps, done)
