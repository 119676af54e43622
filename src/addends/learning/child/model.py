"""The one model of a child. It is their attempts, taken in order, so it can always be rebuilt."""

from bisect import bisect_left
from statistics import median
from typing import Final, Literal

import msgspec

from addends.learning.attempts import Attempt
from addends.learning.child.belief import Belief, Verdict
from addends.learning.child.fact_memory import FactMemory
from addends.learning.child.guessing import Guessing
from addends.learning.child.plants import Flower, Growth, Plant, plant_of
from addends.learning.evidence import Evidence, Form, Topic, evidence_of, weight_of
from addends.learning.skills import RANGES, Skill, skills_within
from addends.sums.facts import Fact
from addends.sums.problems import Problem

VERSION: Final = 4
"""Raise it when the same attempts would give another model. Stored snapshots are then rebuilt."""

Pace = Literal["by_heart", "works_it_out"]

_UNKNOWN: Final = Belief()
_SIZES: Final = (5, 10)
"""A fact is small, middling or large by its total."""
_STRUGGLING_BELOW: Final = 0.7
"""The mean estimate over the skills that have been met."""
_FEWEST_SKILLS_TO_STRUGGLE: Final = 4
_EASY_ABOVE: Final = 0.7
_SUCCESS: Final = 0.79
"""The share of right answers to steer toward, with a margin over three in four."""
_LEAST_SHORTFALL: Final = -4
_MOST_SHORTFALL: Final = 12
_EASY_FOR_SHORTFALL: Final = 0.12
_MOST_EASY: Final = 0.9
"""Even a child who finds everything hard is sometimes asked what we need to know."""
_SLIPS_KEPT: Final = 3
_FAMILY_LASTS: Final = 10
"""Questions."""
_TIMES_KEPT: Final = 9
_FEWEST_TIMES: Final = 3
_RECALL_SECONDS: Final = 2
"""The most that remembering a sum adds to the time that it takes to tap its answer."""


class Slip(msgspec.Struct, array_like=True, gc=False):
    problem: Problem
    asked_at: int


class ChildModel(msgspec.Struct):
    """Time is counted in questions asked, so a holiday or a wrong clock changes nothing."""

    asked: int = 0
    skills: dict[Skill, Belief] = {}
    strands: dict[str, Belief] = {}
    """The parts of the standards, by name."""
    sizes: dict[str, Belief] = {}
    """Facts by their form and size, for finding those that a child can do."""
    facts: dict[str, FactMemory] = {}
    facts_asked: dict[Skill, int] = {}
    """How many different ones."""
    slips: list[Slip] = []
    """Those that have yet to come back."""
    last_was_wrong: bool = False
    shortfall: float = _LEAST_SHORTFALL / 2
    """How many right answers the child is behind `_SUCCESS` by, or below 0 has in hand."""
    subtracted_at: int = 0
    arriving: Fact | None = None
    """The new fact whose family is being met."""
    arrived_at: int = 0
    mastered: int = 0
    """The largest range whose skills have all been secure at once."""
    tap_seconds: list[float] = []
    skill_seconds: dict[Skill, list[float]] = {}
    guessing: Guessing = msgspec.field(default_factory=Guessing)
    before_guessing: tuple[dict[Skill, Belief], dict[str, Belief]] | None = None
    """The skills and strands to go back to, if the latest answers prove to be random taps."""
    plants: dict[str, Growth] = {}

    def observe(self, attempt: Attempt) -> None:
        evidence = evidence_of(attempt)
        topic, skill = evidence.topic, evidence.topic.skill
        if attempt.kind == "copy" and attempt.right and attempt.millis is not None:
            _keep_latest(self.tap_seconds, attempt.millis / 1000)
        is_question = topic.is_asked and attempt.first_try
        if is_question and attempt.answer is not None:
            self._note_guessing(attempt.answer, attempt.problem.answer)
        if (weight := weight_of(attempt, evidence)) and not self.is_guessing:
            self._learn(evidence, attempt.right, weight)
        if skill and is_question:
            self._note_question(attempt, topic, skill)
        if evidence.judged and skill and (plant := plant_of(topic)):
            is_secure = self._is_secure(plant, topic, skill)
            self.plants.setdefault(plant.name, Growth()).note(attempt.right, is_secure)

    def _is_secure(self, plant: Plant, topic: Topic, skill: Skill) -> bool:
        if isinstance(plant, Flower):
            memory = self.memory(topic.form, plant.pair) if topic.form != "missing" else None
            return self.fact_verdict(skill, memory) is Verdict.SECURE
        return self.belief(skill).verdict is Verdict.SECURE

    def _note_guessing(self, answer: int, right_answer: int) -> None:
        self.guessing.note(answer, right_answer)
        if not self.guessing.suspicion:
            self.before_guessing = None
        elif self.is_guessing and self.before_guessing:
            (self.skills, self.strands), self.before_guessing = self.before_guessing, None
        elif not (self.is_guessing or self.before_guessing):
            self.before_guessing = dict(self.skills), dict(self.strands)

    def _learn(self, evidence: Evidence, right: bool, weight: float) -> None:
        topic = evidence.topic
        if topic.fact:
            memory = self._memory_of(topic.form, topic.fact)
            of_its_size = self.belief_by_size(topic.form, topic.fact)
            share = self._share_for_skill(memory, of_its_size)
            self.sizes[_size_key(topic.form, topic.fact)] = of_its_size.after(right, weight)
            memory.note(right, weight)
            weight *= share
        if skill := topic.skill:
            self.skills[skill] = self.belief(skill).after(right, weight)
        for strand in topic.strands if evidence.judged else ():
            self.strands[strand.name] = self.strands.get(strand.name, _UNKNOWN).after(right, weight)

    def _share_for_skill(self, memory: FactMemory, of_its_size: Belief) -> float:
        """A fact that was picked for being easy, or hard, says less about the rest of its skill."""
        if self.easy_share and of_its_size.estimate > _EASY_ABOVE:
            return (1 - self.easy_share) ** 2
        return 1 / (1 + memory.wrong**2)

    def _note_question(self, attempt: Attempt, topic: Topic, skill: Skill) -> None:
        self.asked += 1
        known = attempt.right and attempt.unaided
        self.last_was_wrong = not known
        self._note_slip(attempt.problem, known)
        shortfall = self.shortfall + _SUCCESS - known
        self.shortfall = min(max(shortfall, _LEAST_SHORTFALL), _MOST_SHORTFALL)
        if topic.operation == "subtract":
            self.subtracted_at = self.asked
        seconds = attempt.millis / 1000 if known and attempt.millis is not None else None
        if seconds is not None:
            _keep_latest(self.skill_seconds.setdefault(skill, []), seconds)
        if topic.fact:
            memory = self._memory_of(topic.form, topic.fact)
            if memory.asked_at is None:
                self.facts_asked[skill] = self.facts_asked.get(skill, 0) + 1
                if known and skill.is_family and not self.family_in_hand:
                    self.arriving, self.arrived_at = topic.fact, self.asked
            memory.streak = memory.streak + 1 if known else 0
            memory.asked_at, memory.seconds = self.asked, seconds
            memory.larger_first = attempt.addends[0] == topic.larger
        if known and self.mastered < RANGES[-1]:
            reach = self.reach(0)
            if all(self.belief(each).verdict is Verdict.SECURE for each in skills_within(reach)):
                self.mastered = reach

    def _note_slip(self, problem: Problem, known: bool) -> None:
        """A slip comes back once. After that it waits its turn with the other weak facts."""
        others = [slip for slip in self.slips if slip.problem != problem]
        is_new = not known and len(others) == len(self.slips)
        self.slips = [*others, Slip(problem, self.asked)][-_SLIPS_KEPT:] if is_new else others

    def _memory_of(self, form: Form, pair: Fact) -> FactMemory:
        return self.facts.setdefault(_fact_key(form, pair), FactMemory())

    @property
    def family_in_hand(self) -> Fact | None:
        return self.arriving if self.asked - self.arrived_at < _FAMILY_LASTS else None

    @property
    def easy_share(self) -> float:
        """How often to ask something easy, so that the child is right often enough."""
        return min(max(_EASY_FOR_SHORTFALL * self.shortfall, 0), _MOST_EASY)

    @property
    def is_guessing(self) -> bool:
        """The latest answers look like random taps, and count for nothing."""
        return self.guessing.is_likely

    @property
    def is_struggling(self) -> bool:
        """Most sums are hard for the child, and not just those of a skill or two."""
        met, total = len(self.skills), sum(belief.estimate for belief in self.skills.values())
        return met >= _FEWEST_SKILLS_TO_STRUGGLE and total < _STRUGGLING_BELOW * met

    def reach(self, start: int) -> int:
        """The range to work in, for a child who began in `start`."""
        return max(start, next((top for top in RANGES if top > self.mastered), RANGES[-1]))

    def belief(self, skill: Skill) -> Belief:
        return self.skills.get(skill, _UNKNOWN)

    def belief_by_size(self, form: Form, pair: Fact) -> Belief:
        return self.sizes.get(_size_key(form, pair), _UNKNOWN)

    def verdicts(self, within: int) -> dict[Skill, Verdict]:
        beliefs = {skill: self.belief(skill) for skill in skills_within(within)}
        struggles = self.is_struggling
        return {
            skill: self._unless_guessing(
                belief.verdict_in_struggle if struggles else belief.verdict
            )
            for skill, belief in beliefs.items()
        }

    def _unless_guessing(self, verdict: Verdict) -> Verdict:
        is_in_doubt = verdict is Verdict.NEEDS_PRACTICE and self.is_guessing
        return Verdict.UNCLEAR if is_in_doubt else verdict

    def growth(self, plant: Plant) -> Growth:
        return self.plants.get(plant.name) or Growth()

    def memory(self, form: Form, pair: Fact) -> FactMemory | None:
        return self.facts.get(_fact_key(form, pair))

    def fact_verdict(self, skill: Skill, memory: FactMemory | None) -> Verdict:
        if memory is None:
            return Verdict.NOT_MET
        return self._unless_guessing(memory.verdict(self.belief(skill).estimate))

    def pace(self, skill: Skill) -> Pace | None:
        """Beside the child's own time to tap a number. It never changes a verdict."""
        times = self.skill_seconds.get(skill, [])
        return self.pace_of(median(times)) if len(times) >= _FEWEST_TIMES else None

    def pace_of(self, seconds: float | None) -> Pace | None:
        if seconds is None or len(self.tap_seconds) < _FEWEST_TIMES:
            return None
        is_recalled = seconds <= median(self.tap_seconds) + _RECALL_SECONDS
        return "by_heart" if is_recalled else "works_it_out"


def _fact_key(form: Form, pair: Fact) -> str:
    return f"{form} {pair[0]} {pair[1]}"


def _size_key(form: Form, pair: Fact) -> str:
    return f"{form} {bisect_left(_SIZES, sum(pair))}"


def _keep_latest(times: list[float], seconds: float) -> None:
    times.append(seconds)
    del times[:-_TIMES_KEPT]
