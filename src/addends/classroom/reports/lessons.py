"""What a lesson needs from the evidence: whom to seat together, and what to talk about."""

from collections import Counter, defaultdict
from collections.abc import Collection
from typing import Final

from sqlalchemy import Connection

from addends.learning.evidence import problem_behind
from addends.store import tallies
from addends.sums.problems import Problem

_RECENT: Final = 60 * 86400
_PRIOR_RIGHT, _PRIOR_TRIES = 8, 10


def levels(connection: Connection, learners: Collection[str], now: float) -> dict[str, float]:
    """Recent unaided accuracy from 0 to 1, for seating only. Little evidence leaves it near 0.8."""
    sums = tallies.unaided_sums(connection, tallies.Scope(learners, start=now - _RECENT))
    counts = {learner: sums.get(learner, (0, 0)) for learner in learners}
    return {
        learner: (right + _PRIOR_RIGHT) / (tries + _PRIOR_TRIES)
        for learner, (right, tries) in counts.items()
    }


def times_together(connection: Connection, learners: Collection[str]) -> Counter[frozenset[str]]:
    pairs = tallies.meetings(connection, tallies.Scope(learners))
    return Counter({frozenset((one, other)): games for one, other, games, _ in pairs})


class DiscussionSum(Problem, frozen=True):
    """A sum to put to the class. It carries nobody's name and nobody's wrong answer."""

    pupils: int = 0
    """How many slipped on it, for the teacher's preview."""


def sums_to_discuss(connection: Connection, lesson: str, count: int = 3) -> list[DiscussionSum]:
    """The sums that most pupils slipped on. There are fewer if the class made few mistakes."""
    slips: dict[Problem, list[str]] = defaultdict(list)
    for learner, attempt in tallies.lesson_mistakes(connection, lesson):
        if problem := problem_behind(attempt):
            slips[problem].append(learner)
    ranked = sorted(slips, key=lambda p: (-len(set(slips[p])), -len(slips[p]), len(p.addends)))
    chosen: dict[frozenset[int], DiscussionSum] = {}
    for problem in ranked:
        # 7 + ? = 10, 3 + ? = 10 and 10 − 3 = ? are one conversation.
        numbers = frozenset(map(abs, (*problem.addends, problem.total, problem.answer)))
        pupils = len(set(slips[problem]))
        chosen.setdefault(
            numbers, DiscussionSum(problem.kind, problem.addends, problem.total, pupils)
        )
    return list(chosen.values())[:count]
