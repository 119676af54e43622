"""Counting attempts and results. The database does the adding, so a year stays small here."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Final, NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Connection, Integer, Table, and_, case, cast, func, select

from addends.learning.attempts import Attempt
from addends.learning.evidence import Topic
from addends.store.learners import histories
from addends.store.schema.classroom import classes, pupils
from addends.store.schema.progress import attempts, results

_BETWEEN_SITTINGS: Final = 30 * 60

_a, _r = attempts.c, results.c


@dataclass(frozen=True)
class Scope:
    """Some learners, from `start` up to but not including `end`, in seconds since 1970."""

    learners: Collection[str]
    start: float = 0
    end: float = 1e11
    linked: bool = False
    """Counting what they did in their other classes too, as reports do and credit does not."""

    def over(
        self, connection: Connection, table: Table
    ) -> tuple[ColumnElement[str], ColumnElement[bool]]:
        """Which of these learners a row counts for, and whether it counts at all."""
        row = table.c
        others = histories.readers(connection, self.learners) if self.linked else {}
        whose = case(others, value=row.learner, else_=row.learner) if others else row.learner
        wanted = row.learner.in_([*self.learners, *others])
        return whose, and_(wanted, row.at >= self.start, row.at < self.end)


class Tally(msgspec.Struct, frozen=True, gc=False):
    right: int = 0
    tries: int = 0
    """First tries with no help."""
    helped_right: int = 0
    helped: int = 0
    """Second tries, and tries with a hint, guidance or Summing Help."""
    missed: int = 0
    """Chances let go by. Not noticing is not the same as adding wrongly."""

    @property
    def sums(self) -> int:
        return self.tries + self.helped

    @property
    def all_right(self) -> int:
        return self.right + self.helped_right

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.right + other.right,
            self.tries + other.tries,
            self.helped_right + other.helped_right,
            self.helped + other.helped,
            self.missed + other.missed,
        )


class TopicTally(NamedTuple):
    """One learner's attempts on one topic, in one class."""

    topic: Topic
    judged: bool
    tally: Tally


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


_TOPIC: Final = tuple(_a[name] for name in Topic._fields)
_TALLY: Final = tuple(
    func.count().filter(counted)
    for counted in (_a.unaided & _a.correct, _a.unaided, ~_a.unaided & _a.correct, ~_a.unaided)
)


def by_topic(
    connection: Connection, scope: Scope, helped_only: bool = False
) -> dict[str, list[TopicTally]]:
    whose, covered = scope.over(connection, attempts)
    query = select(whose, _a.judged, *_TOPIC, *_TALLY).where(covered)
    if helped_only:
        query = query.where(_a.judged, ~_a.unaided)
    # The fact comes last in a topic, and first here: it settles most comparisons of the sort.
    query = query.group_by(_a.learner, *reversed(_TOPIC), _a.judged)
    found: dict[str, list[TopicTally]] = {learner: [] for learner in scope.learners}
    for row in connection.execute(query).all():
        topic, tally = Topic(*row[2 : -len(_TALLY)]), Tally(*row[-len(_TALLY) :])
        found[row[0]].append(TopicTally(topic, row[1], tally))
    return found


def by_week(
    connection: Connection, scope: Scope, monday: float
) -> dict[str, list[tuple[int, Tally]]]:
    """Each learner's sums, by weeks since `monday`."""
    weeks = (_a.at - monday) / (7 * 86400)
    # SQLite's cast rounds down and it may lack floor(); PostgreSQL's cast rounds to nearest.
    week = cast(weeks if connection.dialect.name == "sqlite" else func.floor(weeks), Integer)
    whose, covered = scope.over(connection, attempts)
    query = select(whose, week.label("week"), *_TALLY).where(covered, _a.judged)
    query = query.group_by(_a.learner, "week")
    found: dict[str, list[tuple[int, Tally]]] = {learner: [] for learner in scope.learners}
    for learner, number, *counts in connection.execute(query).all():
        found[learner].append((number, Tally(*counts)))
    return found


def history(connection: Connection, scope: Scope) -> list[tuple[int, Topic, bool]]:
    """Each attempt's number, its topic and whether it is judged. Newest first."""
    _, covered = scope.over(connection, attempts)
    query = select(_a.id, _a.judged, *_TOPIC).where(covered).order_by(_a.id.desc())
    return [(row[0], Topic(*row[2:]), row[1]) for row in connection.execute(query).all()]


def attempts_numbered(
    connection: Connection, numbers: Collection[int]
) -> list[tuple[Attempt, str, float]]:
    """Each with its game and its time. Newest first."""
    query = select(_a.evidence, _a.game, _a.at).where(_a.id.in_(numbers)).order_by(_a.id.desc())
    rows = connection.execute(query)
    return [(msgspec.json.decode(text, type=Attempt), game, at) for text, game, at in rows]


def range_settings(
    connection: Connection, learners: Collection[str]
) -> dict[str, tuple[int | None, int | None]]:
    """For those who are pupils: their class's year, and the range that a teacher chose."""
    ids = [int(learner) for learner in learners if learner.isdigit()]
    query = select(pupils.c.id, classes.c.year, pupils.c.within).join_from(pupils, classes)
    rows = connection.execute(query.where(pupils.c.id.in_(ids)))
    return {str(pupil): (year, within) for pupil, year, within in rows}


def combinations_made(
    connection: Connection, scope: Scope, except_in: Collection[str]
) -> dict[str, set[str]]:
    """Each learner's different combinations, leaving out some games."""
    whose, covered = scope.over(connection, attempts)
    made = select(whose.label("learner"), _a.combination).where(
        covered, _a.combination.is_not(None), _a.game.not_in(list(except_in))
    )
    # One row a learner: SQLite's driver gives up the interpreter lock, and queues for it, per row.
    different = made.distinct().subquery().c
    query = select(different.learner, func.aggregate_strings(different.combination, " "))
    rows = connection.execute(query.group_by(different.learner))
    return {learner: set(combinations.split()) for learner, combinations in rows}


def right_sums(connection: Connection, scope: Scope) -> dict[str, int]:
    """With or without help."""
    whose, covered = scope.over(connection, attempts)
    counted = select(whose.label("learner")).where(covered, _a.judged, _a.correct).subquery().c
    query = select(counted.learner, func.count()).group_by(counted.learner)
    return dict(connection.execute(query).all())


def sittings(connection: Connection, learner: str) -> int:
    theirs = _a.learner.in_(histories.sources(connection, learner))
    before = func.lag(_a.at).over(order_by=_a.at)
    rests = select((_a.at - before).label("rest")).where(theirs).subquery().c
    begins_one = rests.rest.is_(None) | (rests.rest > _BETWEEN_SITTINGS)
    return connection.execute(select(func.count()).where(begins_one)).scalar_one()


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
    whose, covered = scope.over(connection, results)
    query = select(*(whose if name == "learner" else _r[name] for name in Result._fields))
    query = query.where(covered)
    return [Result(*row) for row in connection.execute(query.order_by(_r.at, _r.match))]


def meetings(connection: Connection, scope: Scope) -> list[tuple[str, str, int, float]]:
    """Learner, partner, games together and the time of the first. Each pair comes both ways.

    Partners are classmates, so other classes never count.
    """
    other = results.alias("other")
    _, covered = replace(scope, linked=False).over(connection, results)
    query = (
        select(_r.learner, other.c.learner, func.count(), func.min(_r.at))
        .join(other, (other.c.match == _r.match) & (other.c.learner != _r.learner))
        .where(covered)
        .group_by(_r.learner, other.c.learner)
    )
    return [(a, b, games, first) for a, b, games, first in connection.execute(query)]
