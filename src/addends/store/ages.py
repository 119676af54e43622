"""How old a stored date is, on a computer whose clock may be wrong.

A server cannot tell a holiday from a clock that has jumped ahead. So it notes what the clock shows
as it runs, and whatever deletes by age asks `recent`, which counts the time that it saw pass.
"""

import math
from collections.abc import Callable, Iterator
from typing import Final, NamedTuple

from sqlalchemy import Column, ColumnElement, Connection, insert, select, update

from addends.store.schema.classroom import (
    classes,
    lessons,
    pupil_sign_ins,
    staff_keys,
    staff_sign_ins,
)
from addends.store.schema.clock import clock_spans

DAY: Final = 24 * 3600
LONGEST_BREAK: Final = 7 * DAY
"""A longer break counts as this much, and none counts until its date has held for a day."""
DRIFT: Final = 120
"""Seconds by which the clock may stray before it has jumped."""

_DEADLINES: Final = (
    staff_sign_ins.c.expires,
    pupil_sign_ins.c.expires,
    classes.c.open_until,
    lessons.c.busy_until,
)
_FURTHEST_DEADLINE: Final = DAY + 3600


class DateRange(NamedTuple):
    earliest: float
    latest: float

    def has(self, date: float) -> bool:
        return self.earliest <= date <= self.latest


class _Span(NamedTuple):
    began: float
    ended: float
    reached: float
    """The latest date shown before it. If that is later still, the clock was behind."""


def _spans(connection: Connection, now: float) -> Iterator[_Span]:
    reached = 0.0
    for _, began, ended in connection.execute(select(clock_spans).order_by(clock_spans.c.id)):
        yield _Span(began, ended, reached)
        if ended <= now:
            reached = max(reached, ended)


def recent(connection: Connection, seconds: float, now: float) -> DateRange:
    """Every date that the clock has shown in the last `seconds`. Any other is surely older."""
    earliest = latest = resumed = now
    for span in reversed(list(_spans(connection, now))):
        if now - resumed >= DAY and span.reached <= span.ended < resumed:
            seconds -= min(resumed - span.ended, LONGEST_BREAK)
        latest = max(latest, span.ended)
        if seconds <= span.ended - span.began:
            return DateRange(min(earliest, span.ended - seconds), latest + DAY)
        seconds -= span.ended - span.began
        earliest, resumed = min(earliest, span.began), span.began
    return DateRange(-math.inf, math.inf)


def surely_past(connection: Connection, now: float) -> float:
    """What expired before this would not be of use again if the clock were corrected."""
    return recent(connection, 2 * LONGEST_BREAK, now).earliest


def corrector(connection: Connection, now: float) -> Callable[[float], float]:
    """What was dated while the clock was behind is no older than the dates shown before that."""
    behind = [span for span in _spans(connection, now) if span.began < span.reached]
    return lambda date: max(
        [date, *(span.reached for span in behind if span.began <= date <= span.ended + DRIFT)]
    )


def note_clock(connection: Connection, now: float, passed: float | None) -> None:
    """`passed` is the true time since this process last did so, and None as it starts."""
    last = connection.execute(
        select(clock_spans).order_by(clock_spans.c.id.desc()).limit(1)
    ).first()
    if last and -DRIFT <= now - last.ended <= (passed or 0) + DRIFT:
        grown = update(clock_spans).filter_by(id=last.id).values(ended=max(now, last.ended))
        connection.execute(grown)
        return
    connection.execute(insert(clock_spans).values(began=now, ended=now))
    if last and passed is not None:
        _move_deadlines(connection, last.ended, now - last.ended - passed)
        _move_keys(connection, now - last.ended - passed)
    elif last and now < last.ended:
        _move_deadlines(connection, last.ended, now - last.ended)
    _set(connection, lessons.c.started, now, lessons.c.started > now, lessons.c.ended.is_(None))


def _move_deadlines(connection: Connection, since: float, jump: float) -> None:
    """Sign-ins, open classes and lessons keep the time that they had left."""
    for column in _DEADLINES:
        # Those that the wrong clock both set and saw run out must not come back.
        _set(connection, column, 0, column.between(since + jump + _FURTHEST_DEADLINE, since))
        _set(connection, column, column + jump, column.between(since, since + _FURTHEST_DEADLINE))
    _set(connection, lessons.c.started, lessons.c.started + jump, lessons.c.ended.is_(None))


def _move_keys(connection: Connection, jump: float) -> None:
    """A pass is for a day of the calendar. Other keys last for a time from when they were made."""
    for column in (staff_keys.c.starts, staff_keys.c.expires):
        _set(connection, column, column + jump, staff_keys.c.kind != "pass")


def _set(
    connection: Connection, column: Column[float], value: object, *where: ColumnElement[bool]
) -> None:
    connection.execute(update(column.table).where(*where).values({column: value}))
