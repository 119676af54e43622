"""Choosing a child's next sum: settle the uncertain, practise the weak, revisit the rest."""

from functools import cache
from random import Random
from typing import Final

from addends.learning.attempts import Attempt
from addends.learning.belief import Verdict
from addends.learning.evidence import Form, evidence_of, skill_of_fact
from addends.learning.model import ChildModel
from addends.learning.skills import Skill, skills_within
from addends.sums.facts import FACTS, Fact
from addends.sums.problems import Problem

_SUCCESS: Final = 0.77
"""The share of right answers to aim at, with a margin over three in four."""
_MOST_EASY: Final = 0.8
"""Even a child who finds everything hard is sometimes asked what we need to know."""
_FAMILY_SHARE: Final = 0.3
_SLIP_RETURNS_AFTER: Final = 2
_FORMS: Final[tuple[Form, ...]] = ("add", "subtract", "missing")


class Question(Problem, frozen=True):
    """A sum that a child is asked."""

    @property
    def skill(self) -> Skill:
        skill = evidence_of(self.attempt(self.answer)).topic.skill
        assert skill
        return skill

    def attempt(self, answer: int, millis: int | None = None) -> Attempt:
        """An unaided first try."""
        right = answer == self.answer
        return Attempt(self.kind, self.addends, self.total, right, answer=answer, millis=millis)


def next_question(model: ChildModel, within: int, random: Random) -> Question:
    if not model.last_was_wrong:
        for slip in model.slips:
            problem = slip.problem
            is_due = model.asked - slip.asked_at >= _SLIP_RETURNS_AFTER
            if is_due and max(problem.total, *problem.addends) <= within:
                return Question(problem.kind, problem.addends, problem.total)
    weights = {skill: _interest(model, skill, within) for skill in skills_within(within)}
    if random.random() < _easy_share(model, weights):
        return _easiest(model, within, random)
    if random.random() < _FAMILY_SHARE and (relative := _relative(model, within)):
        return relative
    [skill] = random.choices([*weights], [*weights.values()])
    return question_in(model, skill, within, random)


def _interest(model: ChildModel, skill: Skill, within: int) -> float:
    belief = model.belief(skill)
    facts = _facts_in(skill, within) if skill.is_family else ()
    unmet = sum(model.memory(form, pair) is None for form, pair in facts)
    settled = belief.verdict is Verdict.SECURE
    return (0.3 if settled else 0.8) + 0.035 * unmet + 6 * min(belief.need, 0.6)


def _easy_share(model: ChildModel, weights: dict[Skill, float]) -> float:
    """How often to ask something easy, so that the child is right often enough."""
    expected = sum(model.belief(skill).estimate * weight for skill, weight in weights.items())
    expected /= sum(weights.values())
    if expected >= _SUCCESS:
        return 0
    return min(_MOST_EASY, (_SUCCESS - expected) / (0.95 - expected))


def _easiest(model: ChildModel, within: int, random: Random) -> Question:
    """The likeliest of a few to be right. Where nothing is known, that is the smallest."""
    facts = _facts_by_size(within)
    few = [*random.choices(facts, k=8), *random.choices(facts[:16], k=6)]

    def ease(choice: tuple[Skill, Form, Fact]) -> float:
        skill, form, pair = choice
        memory = model.memory(form, pair)
        just_asked = memory and memory.asked_at and model.asked - memory.asked_at < 4
        harder_when_larger = 0.12 * (1 - model.belief(skill).estimate) * sum(pair)
        return model.fact_estimate(skill, memory) - harder_when_larger - bool(just_asked)

    _, form, pair = max(few, key=ease)
    return question_about(model, form, pair)


def _relative(model: ChildModel, within: int) -> Question | None:
    """8 + 5 is followed by 5 + 8, 13 − 5 and 8 + ? = 13."""
    pair = model.family_in_hand
    if pair is None or sum(pair) > within:
        return None
    for form in _FORMS:
        memory = model.memory(form, pair)
        asked_at = (memory and memory.asked_at) or 0
        can_turn = form == "add" and asked_at == model.arrived_at and pair[0] != pair[1]
        if can_turn or asked_at < model.arrived_at:
            return question_about(model, form, pair)
    return None


def question_in(model: ChildModel, skill: Skill, within: int, random: Random) -> Question:
    """The sum of one kind that this child would gain most from."""
    if skill is Skill.LONG_SUMS:
        return _three_addends(min(within, 20), random)
    if skill in (Skill.ADD_TWO_DIGIT, Skill.SUBTRACT_TWO_DIGIT):
        return _two_digit(skill, model.belief(skill).estimate, random)
    finds_it_hard = model.belief(skill).estimate < 0.6

    def urge(choice: tuple[Form, Fact]) -> float:
        memory = model.memory(*choice)
        jitter = random.random() - 0.15 * sum(choice[1]) * finds_it_hard
        if memory is None or memory.asked_at is None:
            return 3 + jitter
        since = model.asked - memory.asked_at
        # Each right answer doubles the wait.
        due = min(since / (8 << min(memory.streak, 8)), 1.5)
        return due + 3 * (1 - model.fact_estimate(skill, memory)) + jitter - 9 * (since < 2)

    return question_about(model, *max(_facts_in(skill, within), key=urge))


def question_about(model: ChildModel, form: Form, pair: Fact) -> Question:
    """A fact turns round each time that it is asked."""
    memory = model.memory(form, pair)
    if form == "subtract":
        turned = bool(memory and memory.streak % 2)
        return Question("total", (sum(pair), -pair[turned]), pair[not turned])
    first, second = pair if memory and memory.larger_first else pair[::-1]
    if form == "missing":
        return Question("missing", (first,), first + second)
    return Question("total", (first, second), first + second)


def _three_addends(within: int, random: Random) -> Question:
    while True:
        addends = tuple(random.choices(range(1, 10), k=3))
        if sum(addends) <= within:
            return Question("total", addends, sum(addends))


def _two_digit(skill: Skill, estimate: float, random: Random) -> Question:
    """Crossing a ten waits until the child is mostly right without it."""
    while True:
        larger, smaller = random.randint(12, 89), random.randint(2, 49)
        crosses_ten = larger % 10 + smaller % 10 >= 10
        total = larger + smaller
        if smaller <= larger and 20 < total <= 100 and (estimate > 0.7 or not crosses_ten):
            if skill is Skill.ADD_TWO_DIGIT:
                return Question("total", (larger, smaller), total)
            return Question("total", (total, -smaller), larger)


@cache
def _facts_by_size(within: int) -> list[tuple[Skill, Form, Fact]]:
    """The 45 pairs of digits, in each form."""
    pairs = [pair for pair in FACTS if max(pair) < 10 and sum(pair) <= within]
    facts = [(skill_of_fact(form, pair), form, pair) for form in _FORMS for pair in pairs]
    sized = [(skill, form, pair) for skill, form, pair in facts if skill]
    return sorted(sized, key=lambda each: sum(each[2]) + 1.5 * (each[1] != "add"))


@cache
def _facts_in(skill: Skill, within: int) -> list[tuple[Form, Fact]]:
    return [(form, pair) for owner, form, pair in _facts_by_size(within) if owner is skill]
