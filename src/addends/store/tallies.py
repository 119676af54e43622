"""Counting attempts and results. The database does the adding, so a year stays small here."""

import math
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import Final, NamedTuple

import msgspec
from sqlalchemy import (
    ColumnElement,
    Connection,
    Integer,
    Table,
    Text,
    and_,
    case,
    cast,
    func,
    select,
)

from addends.learning.attempts import Attempt
from addends.store.schema.progress import attempts, results

QUESTIONS: Final = ("missing", "total", "difference")
"""Kinds that are answered on a number pad."""
SUMS: Final = ("claim", "challenge", *QUESTIONS)
"""Kinds in which the pupil gave a sum or an answer that could be judged."""
SLOWEST: Final = 60
"""Seconds. Longer answers are counted as this long."""

_a, _r = attempts.c, results.c
_IS_SUM = and_(_a.kind.in_(SUMS), (_a.terms > 1) | (_a.kind == "missing"))
"""A lone 10 is a ten, but no sum."""


@dataclass(frozen=True)
class Scope:
    """Some learners, from `start` up to but not including `end`, in seconds since 1970."""

    learners: Collection[str]
    start: float = 0
    end: float = 1e11

    def covers(self, table: Table) -> ColumnElement[bool]:
        row = table.c
        return and_(row.learner.in_(list(self.learners)), row.at >= self.start, row.at < self.end)


class Group(NamedTuple):
    """`number` attempts by one learner that are alike."""

    learner: str
    kind: str
    fact: int | None
    terms: int
    """Four stands for four or more."""
    within: int
    """20, 100, or 0 for larger numbers."""
    unaided: bool
    number: int
    right: int


class Result(NamedTuple):
    match: str
    learner: str
    source: str
    game: str
    at: float
    finished: bool
    won: bool


class Try(NamedTuple):
    kind: str
    right: bool
    at: float


def _ones(condition: ColumnElement[bool]) -> ColumnElement[int]:
    return func.sum(case((condition, 1), else_=0))


def groups(connection: Connection, scope: Scope) -> list[Group]:
    keys = (
        _a.learner,
        _a.kind,
        _a.fact,
        case((_a.terms > 4, 4), else_=_a.terms).label("few_terms"),
        case((_a.largest <= 20, 20), (_a.largest <= 100, 100), else_=0).label("within"),
        _a.unaided,
    )
    query = select(*keys, func.count(), _ones(_a.correct)).where(scope.covers(attempts))
    return [Group(*row) for row in connection.execute(query.group_by(*keys))]


def by_week(
    connection: Connection, scope: Scope, monday: float
) -> list[tuple[str, int, int, int, int]]:
    """Learner, weeks since `monday`, sums, those unaided, and those unaided and right."""
    weeks = (_a.at - monday) / (7 * 86400)
    # SQLite's cast rounds down and it may lack floor(); PostgreSQL's cast rounds to nearest.
    week = cast(weeks if connection.dialect.name == "sqlite" else func.floor(weeks), Integer)
    keys = (_a.learner, week.label("week"))
    query = select(*keys, func.count(), _ones(_a.unaided), _ones(_a.unaided & _a.correct))
    query = query.where(scope.covers(attempts), _IS_SUM).group_by(*keys)
    return [(a, b, c, d, e) for a, b, c, d, e in connection.execute(query)]


def answer_seconds(connection: Connection, scope: Scope) -> dict[str, Counter[int]]:
    """For each learner, how many right, unaided answers within 20 took each number of seconds."""
    millis = case((_a.millis > 1000 * SLOWEST, 1000 * SLOWEST), else_=_a.millis)
    keys = (_a.learner, ((millis + 999) // 1000).label("seconds"))
    query = select(*keys, func.count()).where(
        scope.covers(attempts),
        _a.kind.in_(QUESTIONS) & _a.correct & _a.unaided,
        _a.millis.is_not(None) & (_a.largest <= 20),
    )
    found: dict[str, Counter[int]] = {}
    for learner, seconds, number in connection.execute(query.group_by(*keys)):
        found.setdefault(learner, Counter())[math.ceil(seconds)] = number
    return found


def combinations_made(
    connection: Connection, scope: Scope, games: Collection[str]
) -> dict[str, set[int]]:
    """Each learner's different combinations, 1 + 2 + 4 + 7 being 1247."""
    made = select(_a.learner, _a.digits).where(
        scope.covers(attempts),
        (_a.kind == "claim") & _a.correct & _a.digits.is_not(None) & _a.game.in_(list(games)),
    )
    # One row a learner: SQLite's driver gives up the interpreter lock, and queues for it, per row.
    different = made.distinct().subquery().c
    query = select(different.learner, func.aggregate_strings(cast(different.digits, Text), " "))
    rows = connection.execute(query.group_by(different.learner))
    return {learner: set(map(int, digits.split())) for learner, digits in rows}


def right_sums(connection: Connection, scope: Scope) -> dict[str, int]:
    """With or without help."""
    query = select(_a.learner, func.count()).where(scope.covers(attempts), _IS_SUM, _a.correct)
    return dict(connection.execute(query.group_by(_a.learner)).all())


def unaided_sums(connection: Connection, scope: Scope) -> dict[str, tuple[int, int]]:
    """Each learner's right answers and tries."""
    query = select(_a.learner, _ones(_a.correct), func.count())
    query = query.where(scope.covers(attempts), _IS_SUM, _a.unaided).group_by(_a.learner)
    return {learner: (right, tries) for learner, right, tries in connection.execute(query)}


def sums_in_lesson(connection: Connection, lesson: str) -> int:
    """Right sums, with or without help, for the class's shared goal."""
    query = select(func.count()).where(_a.lesson == lesson, _IS_SUM, _a.correct)
    return connection.execute(query).scalar_one()


def last_tries(connection: Connection, lesson: str, most: int) -> dict[str, list[Try]]:
    """Each learner's latest attempts in a lesson, newest first."""
    age = func.row_number().over(partition_by=_a.learner, order_by=_a.id.desc()).label("age")
    aged = select(_a.learner, _a.kind, _a.correct, _a.at, age).where(_a.lesson == lesson).subquery()
    found: dict[str, list[Try]] = {}
    for row in connection.execute(select(aged).where(aged.c.age <= most).order_by(aged.c.age)):
        found.setdefault(row.learner, []).append(Try(row.kind, row.correct, row.at))
    return found


def lesson_mistakes(connection: Connection, lesson: str) -> list[tuple[str, Attempt]]:
    """Wrong sums and missed tens, each with its learner."""
    query = select(_a.learner, _a.evidence).where(
        _a.lesson == lesson, _a.kind.in_((*SUMS, "missed")), ~_a.correct
    )
    return [
        (learner, msgspec.json.decode(evidence, type=Attempt))
        for learner, evidence in connection.execute(query.order_by(_a.id))
    ]


def results_of(connection: Connection, scope: Scope) -> list[Result]:
    """Oldest first."""
    query = select(*(_r[name] for name in Result._fields)).where(scope.covers(results))
    return [Result(*row) for row in connection.execute(query.order_by(_r.at, _r.match))]


def meetings(connection: Connection, scope: Scope) -> list[tuple[str, str, int, float]]:
    """Learner, partner, games together and the time of the first. Each pair comes both ways."""
    other = results.alias("other")
    query = (
        select(_r.learner, other.c.learner, func.count(), func.min(_r.at))
        .join(other, (other.c.match == _r.match) & (other.c.learner != _r.learner))
        .where(scope.covers(results))
        .group_by(_r.learner, other.c.learner)
    )
    return [(a, b, games, first) for a, b, games, first in connection.execute(query)]
