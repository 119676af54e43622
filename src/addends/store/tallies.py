"""Counting attempts and results. The database does the adding, so a year stays small here."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Connection, Integer, Table, and_, cast, func, select

from addends.learning.attempts import Attempt
from addends.learning.evidence import Topic
from addends.store.schema.progress import attempts, results

_a, _r = attempts.c, results.c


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
    """One learner's attempts on one topic."""

    topic: Topic
    judged: bool
    number: int
    right: int
    unaided: int
    unaided_right: int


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


def _count(condition: ColumnElement[bool]) -> ColumnElement[int]:
    return func.count().filter(condition)


def groups(connection: Connection, scope: Scope) -> dict[str, list[Group]]:
    topic = [_a[name] for name in Topic._fields]
    keys = (_a.learner, *topic, _a.judged)
    counts = (func.count(), _count(_a.correct), _count(_a.unaided), _count(_a.unaided & _a.correct))
    # The fact comes last in a topic, and first here: it settles most comparisons of the sort.
    query = select(*keys, *counts).where(scope.covers(attempts))
    query = query.group_by(_a.learner, *reversed(topic), _a.judged)
    found: dict[str, list[Group]] = {learner: [] for learner in scope.learners}
    after_topic = 1 + len(topic)
    for row in connection.execute(query).all():
        found[row[0]].append(Group(Topic(*row[1:after_topic]), *row[after_topic:]))
    return found


def by_week(
    connection: Connection, scope: Scope, monday: float
) -> list[tuple[str, int, int, int, int]]:
    """Learner, weeks since `monday`, sums, those unaided, and those unaided and right."""
    weeks = (_a.at - monday) / (7 * 86400)
    # SQLite's cast rounds down and it may lack floor(); PostgreSQL's cast rounds to nearest.
    week = cast(weeks if connection.dialect.name == "sqlite" else func.floor(weeks), Integer)
    keys = (_a.learner, week.label("week"))
    query = select(*keys, func.count(), _count(_a.unaided), _count(_a.unaided & _a.correct))
    query = query.where(scope.covers(attempts), _a.judged).group_by(*keys)
    return [(a, b, c, d, e) for a, b, c, d, e in connection.execute(query)]


def answer_seconds(connection: Connection, scope: Scope) -> dict[str, Counter[int]]:
    """For each learner, how many timed answers took each number of seconds."""
    keys = (_a.learner, _a.seconds)
    query = select(*keys, func.count()).where(scope.covers(attempts), _a.seconds.is_not(None))
    found: dict[str, Counter[int]] = {}
    for learner, seconds, number in connection.execute(query.group_by(*keys)):
        found.setdefault(learner, Counter())[seconds] = number
    return found


def combinations_made(
    connection: Connection, scope: Scope, except_in: Collection[str]
) -> dict[str, set[str]]:
    """Each learner's different combinations, leaving out some games."""
    made = select(_a.learner, _a.combination).where(
        scope.covers(attempts), _a.combination.is_not(None), _a.game.not_in(list(except_in))
    )
    # One row a learner: SQLite's driver gives up the interpreter lock, and queues for it, per row.
    different = made.distinct().subquery().c
    query = select(different.learner, func.aggregate_strings(different.combination, " "))
    rows = connection.execute(query.group_by(different.learner))
    return {learner: set(combinations.split()) for learner, combinations in rows}


def right_sums(connection: Connection, scope: Scope) -> dict[str, int]:
    """With or without help."""
    query = select(_a.learner, func.count()).where(scope.covers(attempts), _a.judged, _a.correct)
    return dict(connection.execute(query.group_by(_a.learner)).all())


def unaided_sums(connection: Connection, scope: Scope) -> dict[str, tuple[int, int]]:
    """Each learner's right answers and tries."""
    query = select(_a.learner, _count(_a.correct), func.count())
    query = query.where(scope.covers(attempts), _a.judged, _a.unaided).group_by(_a.learner)
    return {learner: (right, tries) for learner, right, tries in connection.execute(query)}


def sums_in_lesson(connection: Connection, lesson: str) -> int:
    """Right sums, with or without help, for the class's shared goal."""
    query = select(func.count()).where(_a.lesson == lesson, _a.judged, _a.correct)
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
        _a.lesson == lesson, _a.judged | (_a.kind == "missed"), ~_a.correct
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
