"""The one model of a child. It is their attempts, taken in order, so it can always be rebuilt."""

import math
from statistics import median
from typing import Final, Literal

import msgspec

from addends.learning.attempts import Attempt
from addends.learning.belief import Belief, Verdict
from addends.learning.evidence import Evidence, Form, evidence_of, weight_of
from addends.learning.skills import RANGES, Skill, skills_within
from addends.sums.facts import Fact
from addends.sums.problems import Problem

VERSION: Final = 1
"""Raise it when the same attempts would give another model. Stored snapshots are then rebuilt."""

Pace = Literal["by_heart", "works_it_out"]

_UNKNOWN: Final = Belief()
_FACT_FADES: Final = 0.7
"""What is left of a fact's earlier answers after each new one."""
_SKILL_IS_WORTH: Final = 2
"""Answers. Until a fact has its own, it is taken to go as its skill does."""
_TIMES_KEPT: Final = 9
_FEWEST_TIMES: Final = 3
_RECALL_SECONDS: Final = 2
"""The most that remembering a sum adds to the time that it takes to tap its answer."""
_NEAR_MISS: Final = 2
_HABIT_FADES: Final = 0.93
_SLIPS_KEPT: Final = 3
_FAMILY_LASTS: Final = 8
"""Questions."""


class FactMemory(msgspec.Struct, array_like=True, gc=False):
    """One fact in one form, such as 5 and 8 as a subtraction."""

    right: float = 0
    tries: float = 0
    streak: int = 0
    """Asked and right, in a row."""
    asked_at: int | None = None
    larger_first: bool = False
    seconds: float | None = None


class Slip(msgspec.Struct, array_like=True, gc=False):
    problem: Problem
    asked_at: int


class ChildModel(msgspec.Struct):
    """Time is counted in questions asked, so a holiday or a wrong clock changes nothing."""

    asked: int = 0
    skills: dict[Skill, Belief] = {}
    strands: dict[str, Belief] = {}
    """The parts of the standards, by name."""
    facts: dict[str, FactMemory] = {}
    slips: list[Slip] = []
    """Those that have yet to come back."""
    last_was_wrong: bool = False
    arriving: Fact | None = None
    """The new fact whose family is being met."""
    arrived_at: int = 0
    mastered: int = 0
    """The largest range whose skills have all been secure at once."""
    tap_seconds: list[float] = []
    skill_seconds: dict[Skill, list[float]] = {}
    wild_answers: float = 0
    """The recent share that were nowhere near right."""

    def observe(self, attempt: Attempt) -> None:
        evidence = evidence_of(attempt)
        if attempt.kind == "copy" and attempt.right and attempt.millis is not None:
            _keep_latest(self.tap_seconds, attempt.millis / 1000)
        skill, weight = evidence.topic.skill, weight_of(attempt, evidence)
        if skill and weight:
            self.skills[skill] = self.belief(skill).after(attempt.right, weight)
        for strand in evidence.topic.strands if weight and evidence.judged else ():
            before = self.strands.get(strand.name, _UNKNOWN)
            self.strands[strand.name] = before.after(attempt.right, weight)
        memory = self._memory_of(evidence) if weight or evidence.topic.is_asked else None
        if memory and weight:
            fade = _FACT_FADES**weight
            memory.right = memory.right * fade + weight * attempt.right
            memory.tries = memory.tries * fade + weight
        if skill and evidence.topic.is_asked and attempt.first_try:
            self._note_question(attempt, evidence, skill, memory)

    def _memory_of(self, evidence: Evidence) -> FactMemory | None:
        pair = evidence.topic.fact
        return pair and self.facts.setdefault(_key(evidence.topic.form, pair), FactMemory())

    def _note_question(
        self, attempt: Attempt, evidence: Evidence, skill: Skill, memory: FactMemory | None
    ) -> None:
        self.asked += 1
        known = attempt.right and attempt.unaided
        self.last_was_wrong = not known
        far_off = attempt.answer is not None and abs(attempt.answer - attempt.problem.answer)
        self.wild_answers += (1 - _HABIT_FADES) * ((far_off > _NEAR_MISS) - self.wild_answers)
        others = [slip for slip in self.slips if slip.problem != attempt.problem]
        # A second slip waits its turn with the other weak facts, and does not come straight back.
        is_new_slip = not known and len(others) == len(self.slips)
        self.slips = [*others, Slip(attempt.problem, self.asked)] if is_new_slip else others
        del self.slips[:-_SLIPS_KEPT]
        seconds = attempt.millis / 1000 if known and attempt.millis is not None else None
        if seconds is not None:
            _keep_latest(self.skill_seconds.setdefault(skill, []), seconds)
        if memory:
            if memory.asked_at is None and known and skill.is_family and not self.family_in_hand:
                self.arriving, self.arrived_at = evidence.topic.fact, self.asked
            memory.streak = memory.streak + 1 if known else 0
            memory.asked_at, memory.seconds = self.asked, seconds
            memory.larger_first = attempt.addends[0] == evidence.topic.larger
        if known and self.mastered < RANGES[-1]:
            self._note_mastery()

    def _note_mastery(self) -> None:
        reach = next(top for top in RANGES if top > self.mastered)
        if all(self.belief(skill).verdict is Verdict.SECURE for skill in skills_within(reach)):
            self.mastered = reach

    @property
    def family_in_hand(self) -> Fact | None:
        return self.arriving if self.asked - self.arrived_at < _FAMILY_LASTS else None

    @property
    def is_guessing(self) -> bool:
        """A child who does not know is usually one or two out. This one taps anything."""
        return self.wild_answers > 0.55

    def reach(self, start: int) -> int:
        """The range to work in, for a child who began in `start`."""
        return max(start, next((top for top in RANGES if top > self.mastered), RANGES[-1]))

    def belief(self, skill: Skill) -> Belief:
        return self.skills.get(skill, _UNKNOWN)

    def verdicts(self, within: int) -> dict[Skill, Verdict]:
        verdicts = {skill: self.belief(skill).verdict for skill in skills_within(within)}
        if self.is_guessing:
            needs = [skill for skill in verdicts if verdicts[skill] is Verdict.NEEDS_PRACTICE]
            verdicts |= dict.fromkeys(needs, Verdict.UNCLEAR)
        return verdicts

    def memory(self, form: Form, pair: Fact) -> FactMemory | None:
        return self.facts.get(_key(form, pair))

    def fact_estimate(self, skill: Skill, memory: FactMemory | None) -> float:
        usual = self.belief(skill).estimate
        if memory is None:
            return usual
        return (memory.right + _SKILL_IS_WORTH * usual) / (memory.tries + _SKILL_IS_WORTH)

    def fact_uncertainty(self, skill: Skill, memory: FactMemory | None) -> float:
        estimate, tries = self.fact_estimate(skill, memory), memory.tries if memory else 0
        return math.sqrt(estimate * (1 - estimate) / (tries + _SKILL_IS_WORTH + 1))

    def fact_verdict(self, skill: Skill, memory: FactMemory | None) -> Verdict:
        if memory is None:
            return Verdict.NOT_MET
        estimate = self.fact_estimate(skill, memory)
        if memory.streak >= 2 and estimate >= 0.8:
            return Verdict.SECURE
        is_weak = memory.tries - memory.right > 1.1 and estimate < 0.6 and not self.is_guessing
        return Verdict.NEEDS_PRACTICE if is_weak else Verdict.UNCLEAR

    def pace(self, skill: Skill) -> Pace | None:
        """Beside the child's own time to tap a number. It never changes a verdict."""
        times = self.skill_seconds.get(skill, [])
        return self.pace_of(median(times)) if len(times) >= _FEWEST_TIMES else None

    def pace_of(self, seconds: float | None) -> Pace | None:
        if seconds is None or len(self.tap_seconds) < _FEWEST_TIMES:
            return None
        return (
            "by_heart" if seconds <= median(self.tap_seconds) + _RECALL_SECONDS else "works_it_out"
        )


def _key(form: Form, pair: Fact) -> str:
    return f"{form} {pair[0]} {pair[1]}"


def _keep_latest(times: list[float], seconds: float) -> None:
    times.append(seconds)
    del times[:-_TIMES_KEPT]
