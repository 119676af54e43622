"""The teacher's own table: one strategy, a worked sum, and six for a few children to answer."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import cycle, islice
from random import Random
from typing import Final, Self

from sqlalchemy import Connection

from addends.classroom.reports.findings import TEACHING_ORDER, Findings, findings_of
from addends.classroom.reports.subjects import FACT_SKILLS
from addends.language import ENGLISH, reading
from addends.learning.asking.questions import Question
from addends.learning.asking.sum_sets import every_sum, range_to_ask
from addends.learning.skills import Skill
from addends.store.learners import teacher_marks
from addends.store.learners.teacher_marks import TeacherMark
from addends.sums.explain import explain

SUMS: Final = 6
_KIND: Final = "table"
_SITTING_SECONDS: Final = 3600
_LEAST_SHARE: Final = 0.15
"""Of a skill's sums, for a strategy to have sets of its own."""


@dataclass(frozen=True)
class SumSet:
    """It is the same on any day, so a page that was printed can be marked on screen later."""

    skill: Skill
    within: int
    number: int

    @classmethod
    def from_key(cls, key: str) -> Self:
        _, skill, within, number = key.split(".")
        return cls(Skill(skill), int(within), int(number))

    @property
    def key(self) -> str:
        return f"{_KIND}.{self.skill}.{self.within}.{self.number}"

    @property
    def worked(self) -> Question:
        """The one that shows most of the strategy."""
        return max(self._dealt(), key=lambda question: len(explain(question).steps))

    @property
    def sums(self) -> list[Question]:
        others = self._dealt()
        others.remove(self.worked)
        return others

    def _dealt(self) -> list[Question]:
        """Sets take the skill's strategies in turn, and go on through each one's sums."""
        packs = _by_strategy(self.skill, self.within)
        visit, turn = divmod(self.number - 1, len(packs))
        first = visit * (SUMS + 1) % len(packs[turn])
        return list(islice(cycle(packs[turn]), first, first + SUMS + 1))


@dataclass(frozen=True)
class SmallGroup:
    sum_set: SumSet
    following: SumSet
    """The next that has no marks from an earlier sitting."""
    needing: int
    """How many of the children need practice in its skill."""
    marks: dict[str, dict[int, TeacherMark]]


def small_group(
    connection: Connection,
    learners: Sequence[str],
    now: float,
    skill: Skill | None = None,
    asked_for: SumSet | None = None,
) -> SmallGroup:
    """Unless a set is asked for: the one that is being marked, or else one that is new to all."""
    findings = list(findings_of(connection, learners).values())
    marked = teacher_marks.last_marked(connection, learners)
    in_hand = [key for key, at in marked.items() if abs(now - at) < _SITTING_SECONDS]
    sum_set = asked_for or _set_for(findings, skill, in_hand, marked)
    following = _first_unused(replace(sum_set, number=sum_set.number + 1), {*marked} - {*in_hand})
    needing = sum(sum_set.skill in each.needing_practice() for each in findings)
    marks = teacher_marks.on_sheet(connection, learners, sum_set.key)
    return SmallGroup(sum_set, following, needing, marks)


def was_marked_before(
    connection: Connection, learners: Collection[str], sum_set: SumSet, moment: float
) -> bool:
    """In a sitting that was over by then."""
    last = teacher_marks.last_marked(connection, learners).get(sum_set.key, moment)
    return last < moment - _SITTING_SECONDS


def mark_answer(
    connection: Connection,
    learner: str,
    sum_set: SumSet,
    place: int,
    mark: TeacherMark | None,
    now: float,
    lesson: str | None,
) -> dict[int, TeacherMark]:
    """Gives all of the child's marks on the set, as another device may have made some."""
    teacher_marks.save(connection, learner, sum_set.key, sum_set.sums, {place: mark}, now, lesson)
    return teacher_marks.on_sheet(connection, [learner], sum_set.key)[learner]


def _set_for(
    findings: Sequence[Findings], skill: Skill | None, in_hand: Sequence[str], used: Collection[str]
) -> SumSet:
    for key in reversed(in_hand):
        if key.startswith(f"{_KIND}.") and skill in (None, SumSet.from_key(key).skill):
            return SumSet.from_key(key)
    skill = skill or _most_needed(findings)
    within = range_to_ask(skill, min(each.within for each in findings))
    return _first_unused(SumSet(skill, within, 1), used)


def _first_unused(sum_set: SumSet, used: Collection[str]) -> SumSet:
    while sum_set.key in used:
        sum_set = replace(sum_set, number=sum_set.number + 1)
    return sum_set


def _most_needed(findings: Sequence[Findings]) -> Skill:
    """Weak skills, then weak facts, then what is not clear. If all is secure, the hardest."""
    weak = Counter(skill for each in findings for skill in each.to_work_on())
    facts = Counter(FACT_SKILLS[fact] for each in findings for fact in each.weak_facts)
    unclear = Counter(skill for each in findings for skill in each.unsettled())
    for wanted in (weak, facts, unclear):
        if wanted:
            return max(TEACHING_ORDER, key=lambda skill: wanted[skill])
    return [skill for skill in TEACHING_ORDER if all(each.reaches(skill) for each in findings)][-1]


@cache
def _by_strategy(skill: Skill, within: int) -> list[list[Question]]:
    """The commonest first. A fact family is one strategy."""
    sums = list(every_sum(skill, within))
    Random(skill).shuffle(sums)
    packs = defaultdict(list)
    with reading(ENGLISH):
        for question in sums:
            packs["" if skill.is_family else explain(question).title].append(question)
    least = max(SUMS + 1, _LEAST_SHARE * len(sums))
    large = [pack for pack in packs.values() if len(pack) >= least]
    return sorted(large, key=len, reverse=True) or [sums]
