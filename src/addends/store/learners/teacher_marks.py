"""Answers that a teacher has marked. They are kept as attempts, one for each sum of a sheet."""

from collections.abc import Collection, Mapping, Sequence
from typing import Final, Literal

import msgspec
from sqlalchemy import Connection, select

from addends.learning.attempts import Attempt, MarkedAs
from addends.store.learners import child_models, progress
from addends.store.schema.progress import attempts
from addends.sums.problems import Problem

TeacherMark = Literal["right", "wrong", "helped"]

ACTIVITY: Final = "marked"
"""Stands where a game's name does, in a stored attempt."""

_a = attempts.c


def save(
    connection: Connection,
    learner: str,
    sheet: str,
    problems: Sequence[Problem],
    marks: Mapping[int, TeacherMark | None],
    now: float,
    lesson: str | None = None,
    marked: MarkedAs = "spoken",
) -> None:
    """`marks` go by place in `problems`. Marking a sum again corrects it, and None unmarks it."""
    progress.stop_new_attempts(connection, learner)
    theirs = select(_a.match, _a.id).filter_by(learner=learner, game=ACTIVITY)
    earlier = dict(connection.execute(theirs).all())
    for place, mark in sorted(marks.items()):
        match = f"{sheet}#{place}"
        attempt = _attempt(problems[place], mark, marked) if mark else None
        if match in earlier:
            progress.correct_attempt(connection, earlier[match], attempt)
            child_models.forget_from(connection, learner, earlier[match])
        elif attempt:
            progress.save_attempts(connection, [(learner, lesson, ACTIVITY, match, now, attempt)])


def on_sheet(
    connection: Connection, learners: Collection[str], sheet: str
) -> dict[str, dict[int, TeacherMark]]:
    query = select(_a.learner, _a.match, _a.evidence).where(
        _a.learner.in_(learners),
        _a.game == ACTIVITY,
        _a.match.startswith(f"{sheet}#", autoescape=True),
    )
    found: dict[str, dict[int, TeacherMark]] = {learner: {} for learner in learners}
    for learner, match, evidence in connection.execute(query):
        place = int(match.rpartition("#")[2])
        found[learner][place] = _mark(msgspec.json.decode(evidence, type=Attempt))
    return found


def last_marked(connection: Connection, learners: Collection[str]) -> dict[str, float]:
    """When each sheet last had a new mark for any of them. The latest comes last."""
    query = select(_a.match, _a.at).where(_a.learner.in_(learners), _a.game == ACTIVITY)
    found: dict[str, float] = {}
    for match, at in connection.execute(query.order_by(_a.id.desc())):
        found.setdefault(match.rpartition("#")[0], at)
    return dict(reversed(found.items()))


def _attempt(problem: Problem, mark: TeacherMark, marked: MarkedAs) -> Attempt:
    """Nobody has noted what a wrong answer was."""
    right = mark != "wrong"
    return Attempt(
        problem.kind,
        problem.addends,
        problem.total,
        right,
        answer=problem.answer if right else None,
        guided=mark == "helped",
        marked=marked,
    )


def _mark(attempt: Attempt) -> TeacherMark:
    if not attempt.right:
        return "wrong"
    return "right" if attempt.unaided else "helped"
