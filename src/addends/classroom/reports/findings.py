"""A child's model, read out for a teacher, and a class's children counted."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Final, NamedTuple

from sqlalchemy import Connection

from addends.classroom.reports.period import ALL_DATES, Period
from addends.classroom.reports.subjects import FACT_SKILLS, FactForm, Subject
from addends.learning.child.belief import Belief, Verdict
from addends.learning.child.model import ChildModel, Pace
from addends.learning.child.ranges import range_of
from addends.learning.skills import Skill
from addends.learning.standards import Standard, Strand
from addends.store.learners import guests, tallies
from addends.store.learners.child_models import models_of

_SLIPS_TO_NAME_A_FACT: Final = 2
"""Among so many facts, even a sound child sometimes slips twice on one."""

TEACHING_ORDER: Final = (
    *(Skill.COUNT_ON, Skill.DOUBLES, Skill.PAIRS_TO_TEN, Skill.SUBTRACT_TO_TEN),
    *(Skill.NEAR_DOUBLES, Skill.MISSING_ADDENDS, Skill.MAKING_TEN, Skill.LONG_SUMS),
    *(Skill.SUBTRACT_PAST_TEN, Skill.ADD_TWO_DIGIT, Skill.SUBTRACT_TWO_DIGIT),
)
_SKILLS_IN: Final = {
    Strand.ADD_WITHIN_20: [skill for skill in Skill if skill.is_family],
    Strand.SUBTRACT_WITHIN_20: [Skill.SUBTRACT_TO_TEN, Skill.SUBTRACT_PAST_TEN],
    Strand.UNKNOWN_IN_SUM: [Skill.MISSING_ADDENDS],
}
"""So that a part of a standard is not secure on its easy sums alone."""


class Finding(NamedTuple):
    verdict: Verdict
    pace: Pace | None = None


@dataclass(frozen=True)
class Findings:
    model: ChildModel
    within: int

    @property
    def is_guessing(self) -> bool:
        return self.model.is_guessing

    @cached_property
    def skills(self) -> Mapping[Skill, Finding]:
        """Those within the child's range."""
        return {
            skill: _paced(verdict, self.model.pace(skill))
            for skill, verdict in self.model.verdicts(self.within).items()
        }

    def reaches(self, subject: Subject | Standard) -> bool:
        return not isinstance(subject, Skill) or subject in self.skills

    def on(self, subject: Subject | Standard) -> Finding:
        match subject:
            case Skill():
                return self.skills.get(subject, Finding(Verdict.NOT_MET))
            case FactForm():
                memory = self.model.memory(*subject)
                verdict = self.model.fact_verdict(FACT_SKILLS[subject], memory)
                return _paced(verdict, self.model.pace_of(memory.seconds if memory else None))
            case Strand():
                own = self.model.strands.get(subject.name, Belief()).verdict
                if own is Verdict.NEEDS_PRACTICE and self.is_guessing:
                    own = Verdict.UNCLEAR
                skills = [self.on(skill).verdict for skill in _SKILLS_IN.get(subject, ())]
                return _weakest_link({own, *skills})
            case Standard():
                return _weakest_link({self.on(strand).verdict for strand in subject.strands})

    def skills_that_are(self, verdict: Verdict) -> list[Skill]:
        return [skill for skill in self.skills if self.skills[skill].verdict is verdict]

    @property
    def secure(self) -> list[Skill]:
        return self.skills_that_are(Verdict.SECURE)

    def needing_practice(self) -> list[Skill]:
        """The one to begin with comes first."""
        return sorted(self.skills_that_are(Verdict.NEEDS_PRACTICE), key=TEACHING_ORDER.index)

    @property
    def finds_most_hard(self) -> bool:
        """A list of weaknesses would then tell a teacher less than where to begin does."""
        return self.model.is_struggling and len(self.needing_practice()) > 1

    def to_work_on(self) -> list[Skill]:
        return self.needing_practice()[: 1 if self.finds_most_hard else None]

    def unsettled(self) -> list[Skill]:
        """A child who finds most sums hard has enough to be going on with."""
        unsure = self.skills_that_are(Verdict.UNCLEAR) + self.skills_that_are(Verdict.NOT_MET)
        return [] if self.finds_most_hard else unsure

    @property
    def is_too_early(self) -> bool:
        return not (self.skills_that_are(Verdict.SECURE) or self.needing_practice())

    @cached_property
    def weak_facts(self) -> list[FactForm]:
        return [
            fact
            for fact in FACT_SKILLS
            if (memory := self.model.memory(*fact))
            and memory.wrong > _SLIPS_TO_NAME_A_FACT
            and self.on(fact).verdict is Verdict.NEEDS_PRACTICE
        ]

    @property
    def fact_paces(self) -> Counter[Pace | None]:
        return Counter(self.on(fact).pace for fact in FACT_SKILLS)


def findings_of(
    connection: Connection, learners: Collection[str], period: Period = ALL_DATES
) -> dict[str, Findings]:
    """As they stood at the end of the period. When it began makes no difference."""
    models = models_of(connection, learners, period.scope(learners).end)
    ranges = ranges_of(connection, models)
    return {learner: Findings(model, ranges[learner]) for learner, model in models.items()}


def findings_on(connection: Connection, learner: str, period: Period = ALL_DATES) -> Findings:
    return findings_of(connection, [learner], period)[learner]


def ranges_of(connection: Connection, models: Mapping[str, ChildModel]) -> dict[str, int]:
    """The range that each of these learners works within."""
    settings, ranges = tallies.range_settings(connection, models), {}
    for learner, model in models.items():
        year, chosen = settings.get(learner, (None, None))
        age = None
        if guests.is_guest(learner) and (guest := guests.find(connection, learner)):
            age, chosen = guest.age, guest.within
        ranges[learner] = range_of(model, year=year, age=age, chosen=chosen).within
    return ranges


class Headcount(NamedTuple):
    """A class has no verdict of its own."""

    verdicts: Counter[Verdict]
    paces: Counter[Pace | None]


def headcount(pupils: Iterable[Findings], subject: Subject | Standard) -> Headcount:
    found = [each.on(subject) for each in pupils if each.reaches(subject)]
    return Headcount(Counter(f.verdict for f in found), Counter(f.pace for f in found))


def _paced(verdict: Verdict, pace: Pace | None) -> Finding:
    """Only right answers are timed, so a child who is often wrong may well look quick."""
    return Finding(verdict, pace if verdict is Verdict.SECURE else None)


def _weakest_link(parts: Collection[Verdict]) -> Finding:
    """A whole is secure only if each part is, and needs practice if any part does."""
    if Verdict.NEEDS_PRACTICE in parts:
        return Finding(Verdict.NEEDS_PRACTICE)
    return Finding(next(iter(parts)) if len(parts) == 1 else Verdict.UNCLEAR)
