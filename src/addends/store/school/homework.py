"""Assignments, and each pupil's share of one."""

from collections.abc import Collection
from dataclasses import dataclass, fields
from datetime import date
from typing import Any, Final

import msgspec
from sqlalchemy import ColumnElement, Connection, Row, case, func, insert, select, update

from addends.engine.options import OptionValues
from addends.learning.skills import Skill
from addends.store.ages import DAY
from addends.store.database import upsert
from addends.store.schema.homework import assignments, homework
from addends.sums.problems import Problem

MY_SUMS: Final = "sums"
"""The one activity that is not a game's name."""
_TO_CATCH_UP: Final = 7 * DAY
"""How long after its day a pupil can still catch up on screen."""

_a, _h = assignments.c, homework.c
_DONE_AT: Final = case(
    (_h.returned < _h.finished, _h.returned), else_=func.coalesce(_h.finished, _h.returned)
)


@dataclass(frozen=True)
class Assignment:
    id: int
    class_id: int
    activity: str
    day: date
    ends: float

    @property
    def catch_up_ends(self) -> float:
        return self.ends + _TO_CATCH_UP


class HomeSheet(msgspec.Struct, frozen=True):
    """All that was chosen for one pupil's paper, so that a reprint and the marking match it."""

    sums: list[Problem]
    game: str
    options: OptionValues
    skill: Skill
    """What the line for the parent is about."""


@dataclass(frozen=True)
class Homework:
    assignment: Assignment
    pupil_id: int
    withdrawn: bool
    to_go: int
    finished: float | None
    sheet: HomeSheet | None
    marked: bool
    played: bool
    returned: float | None

    @property
    def is_done(self) -> bool:
        return self.finished is not None or self.returned is not None

    @property
    def is_late(self) -> bool:
        """Paper never is: the time that is known is the teacher's, in marking it."""
        return self.returned is None and (self.finished or 0) >= self.assignment.ends


_ASSIGNMENT: Final = [_a[each.name] for each in fields(Assignment)]
_HOMEWORK: Final = select(*_ASSIGNMENT, homework).join_from(homework, assignments)


def _read(row: Row[*tuple[Any, ...]]) -> Homework:
    own = {each.name: getattr(row, each.name) for each in fields(Homework)[1:]}
    own["sheet"] = row.sheet and msgspec.json.decode(row.sheet, type=HomeSheet)
    return Homework(Assignment(*row[: len(_ASSIGNMENT)]), **own)


def add(connection: Connection, /, **values: object) -> int:
    return int(connection.scalars(insert(assignments).values(values).returning(_a.id)).one())


def change(connection: Connection, assignment_id: int, /, **values: object) -> None:
    connection.execute(update(assignments).filter_by(id=assignment_id).values(values))


def of_class(connection: Connection, class_id: int, **which: object) -> list[Assignment]:
    """The latest day first."""
    query = select(*_ASSIGNMENT).filter_by(class_id=class_id, **which)
    rows = connection.execute(query.order_by(_a.day.desc(), _a.id.desc()))
    return [Assignment(*row) for row in rows]


def give(
    connection: Connection, assignment_id: int, pupil_ids: Collection[int], to_go: int
) -> None:
    """Those who had it before keep what they did."""
    fresh = {"withdrawn": False, "to_go": to_go, "marked": False, "played": False}
    row = upsert(connection, homework).on_conflict_do_update(
        index_elements=["assignment_id", "pupil_id"], set_={"withdrawn": False}
    )
    connection.execute(
        row, [fresh | {"assignment_id": assignment_id, "pupil_id": each} for each in pupil_ids]
    )


def change_for_all(connection: Connection, assignment_id: int, /, **values: object) -> None:
    connection.execute(update(homework).filter_by(assignment_id=assignment_id).values(values))


def change_for(connection: Connection, work: Homework, /, **values: object) -> None:
    connection.execute(update(homework).where(_is(work)).values(values))


def keep_sheet(connection: Connection, work: Homework, sheet: HomeSheet) -> None:
    """Unless a colleague has just printed one."""
    unprinted = update(homework).where(_is(work), _h.sheet.is_(None))
    connection.execute(unprinted.values(sheet=msgspec.json.encode(sheet).decode()))


def _is(work: Homework) -> ColumnElement[bool]:
    return (_h.assignment_id == work.assignment.id) & (_h.pupil_id == work.pupil_id)


def take(connection: Connection, assignment: Assignment, pupil_id: int) -> Homework:
    """Until the transaction ends, a colleague who is marking the same sheet waits."""
    theirs = _HOMEWORK.where(_a.id == assignment.id, _h.pupil_id == pupil_id)
    return _read(connection.execute(theirs.with_for_update(of=homework)).one())


def under(connection: Connection, assignment_ids: Collection[int]) -> list[Homework]:
    return list(map(_read, connection.execute(_HOMEWORK.where(_a.id.in_(assignment_ids)))))


def current(connection: Connection, pupil_id: int, now: float) -> list[Homework]:
    """What is still to do, most pressing first, and then what was done for a day yet to end."""
    is_late, is_done = _a.ends <= now, _DONE_AT.is_not(None)
    query = _HOMEWORK.where(
        _h.pupil_id == pupil_id,
        ~_h.withdrawn,
        _a.ends > now - _TO_CATCH_UP,
        ~is_late | ~is_done | (_h.finished > now - DAY),
    )
    return list(map(_read, connection.execute(query.order_by(is_done, is_late, _a.ends, _a.id))))


def next_in(connection: Connection, learner: str, activity: str, now: float) -> Homework | None:
    """A child at home is no pupil, and has none."""
    theirs = current(connection, int(learner), now) if learner.isdigit() else []
    return next((w for w in theirs if w.assignment.activity == activity and not w.is_done), None)


def count_toward(connection: Connection, learner: str, activity: str, now: float) -> None:
    """A finished game, or round of sums, counts toward one assignment at most."""
    if work := next_in(connection, learner, activity, now):
        to_go = work.to_go - 1
        change_for(connection, work, to_go=to_go, finished=None if to_go else now)


def done_counts(
    connection: Connection, pupil_ids: Collection[int], start: float, end: float
) -> dict[int, int]:
    query = select(_h.pupil_id, func.count()).where(
        _h.pupil_id.in_(pupil_ids), start <= _DONE_AT, end > _DONE_AT
    )
    return dict(connection.execute(query.group_by(_h.pupil_id)).all())
