"""What a lesson needs from the evidence: whom to seat together, and what to talk about."""

from collections import Counter, defaultdict
from collections.abc import Collection
from statistics import fmean

from sqlalchemy import Connection

from addends.classroom.reports.findings import findings_of
from addends.learning.evidence import evidence_of, problem_behind
from addends.learning.skills import Skill
from addends.store.learners import tallies
from addends.store.learners.child_models import models_of
from addends.sums.problems import Problem


def levels(connection: Connection, learners: Collection[str]) -> dict[str, float]:
    """From 0 to 1, for seating only: how likely a right answer is, over every skill.

    A skill beyond a child's range counts 0, since being right within 10 is the easier feat.
    """
    return {
        learner: fmean(each.model.belief(skill).estimate * each.reaches(skill) for skill in Skill)
        for learner, each in findings_of(connection, learners).items()
    }


def times_together(connection: Connection, learners: Collection[str]) -> Counter[frozenset[str]]:
    pairs = tallies.meetings(connection, tallies.Scope(learners))
    return Counter({frozenset((one, other)): games for one, other, games, _ in pairs})


class DiscussionSum(Problem, frozen=True):
    """A sum to put to the class. It carries nobody's name and nobody's wrong answer."""

    pupils: int = 0
    """How many slipped on it, for the teacher's preview."""


def sums_to_discuss(connection: Connection, lesson: str, count: int = 3) -> list[DiscussionSum]:
    """The sums that most pupils slipped on. There are fewer if the class made few mistakes.

    A slip counts for more where the child's model says that it was no accident, and a random
    tap does not count.
    """
    mistakes = tallies.lesson_mistakes(connection, lesson)
    models = models_of(connection, {learner for learner, _ in mistakes})
    slips: dict[Problem, dict[str, float]] = defaultdict(dict)
    for learner, attempt in mistakes:
        model, skill = models[learner], evidence_of(attempt).topic.skill
        if (problem := problem_behind(attempt)) and not model.is_guessing:
            slips[problem][learner] = 1 + (model.belief(skill).need if skill else 0)
    ranked = sorted(slips, key=lambda p: (-sum(slips[p].values()), len(p.addends)))
    chosen: dict[frozenset[int], DiscussionSum] = {}
    for problem in ranked:
        # 7 + ? = 10, 3 + ? = 10 and 10 − 3 = ? are one conversation.
        numbers = frozenset(map(abs, (*problem.addends, problem.total, problem.answer)))
        pupils = len(slips[problem])
        chosen.setdefault(
            numbers, DiscussionSum(problem.kind, problem.addends, problem.total, pupils)
        )
    return list(chosen.values())[:count]
