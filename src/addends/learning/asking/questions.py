"""Choosing a child's next sum: settle the uncertain, practise the weak, revisit the rest."""

from functools import cache
from random import Random
from typing import Final

from addends.learning.attempts import Attempt
from addends.learning.child.belief import Verdict
from addends.learning.child.fact_memory import FactMemory
from addends.learning.child.model import ChildModel
from addends.learning.evidence import SUBTRACTING, Form, evidence_of, skill_of_fact
from addends.learning.skills import Skill, skills_within
from addends.sums.facts import FACTS, Fact
from addends.sums.problems import Problem

_FAMILY_SHARE: Final = 0.3
_SLIP_RETURNS: Final = range(2, 5)
"""How many questions come between a slip and its return."""
_MOST_WITHOUT_SUBTRACTING: Final = 5
_TOO_SOON: Final = 3
"""Questions. A fact that was asked within these is passed over."""

# A skill's share of the questions is in proportion to the sum of these.
_IF_SECURE: Final = 0.3
_IF_NOT_SECURE: Final = 0.8
_FOR_EACH_UNMET_FACT: Final = 0.035
_FOR_NEED: Final = 11
_MOST_NEED: Final = 0.5
_IF_TWO_DIGIT: Final = 0.5

# Of a skill's facts, the one with the most of these is asked, give or take a point of chance.
_IF_UNMET: Final = 3
_IF_NEVER_RIGHT: Final = 3
_MOST_FOR_WAITING: Final = 1.5
_FIRST_WAIT: Final = 8
"""Questions. Each right answer in a row doubles it."""
_FOR_SMALLNESS: Final = 0.15
"""For each 1 less in the total, while the skill is hard."""

_EASY_CANDIDATES: Final = 8
_TINY_FACTS: Final = 18
"""Those within 5, in their three forms."""
_HARDER_FOR_EACH_ONE: Final = 0.02
_HARD_BELOW: Final = 0.6
_CROSS_TENS_FROM: Final = 0.7
_FORMS: Final[tuple[Form, ...]] = ("add", "subtract", "missing")
_TWO_DIGIT: Final = (Skill.ADD_TWO_DIGIT, Skill.SUBTRACT_TWO_DIGIT)
_NEVER_ASKED: Final = FactMemory()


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
    if slip := _returning_slip(model, within, random):
        return slip
    if random.random() < model.easy_share:
        return _easy_question(model, within, random)
    skills, struggles = skills_within(within), model.is_struggling
    if not struggles and model.asked - model.subtracted_at >= _MOST_WITHOUT_SUBTRACTING:
        subtracting = [skill for skill in skills if skill in SUBTRACTING.values()]
        return _question_in(model, random.choice(subtracting), within, random)
    if not struggles and random.random() < _FAMILY_SHARE and (relative := _relative(model, within)):
        return relative
    interests = [_interest(model, skill, within, struggles) for skill in skills]
    [skill] = random.choices(skills, interests)
    return _question_in(model, skill, within, random)


def _returning_slip(model: ChildModel, within: int, random: Random) -> Question | None:
    """Never straight after another slip."""
    for slip in () if model.last_was_wrong else model.slips:
        problem = slip.problem
        is_due = model.asked - slip.asked_at >= random.choice(_SLIP_RETURNS)
        if is_due and _can_be_asked(problem, within):
            return Question(problem.kind, problem.addends, problem.total)
    return None


def _can_be_asked(problem: Problem, within: int) -> bool:
    """A game's own questions take other shapes too, such as 9 + 8 − ? = 13."""
    first, *rest = problem.addends
    if problem.kind == "missing":
        return not rest and 0 < first < problem.total <= within
    is_plain = len(rest) == 1 or min(rest) > 0
    return is_plain and problem.total >= 0 and max(first, problem.total) <= within


def _interest(model: ChildModel, skill: Skill, within: int, struggles: bool) -> float:
    belief = model.belief(skill)
    facts = len(_facts_in(skill, within)) if skill.is_family else 0
    unmet = max(facts - model.facts_asked.get(skill, 0), 0)
    # For a child who is weak at most things, finding out comes before practising the hardest.
    is_known_hard = struggles and belief.verdict_in_struggle is Verdict.NEEDS_PRACTICE
    return (
        (_IF_SECURE if belief.verdict is Verdict.SECURE else _IF_NOT_SECURE)
        + _FOR_EACH_UNMET_FACT * unmet
        + _FOR_NEED * (0 if is_known_hard else min(belief.need, _MOST_NEED))
        + _IF_TWO_DIGIT * (skill in _TWO_DIGIT)
    )


def _easy_question(model: ChildModel, within: int, random: Random) -> Question:
    """The likeliest to be right of a few, half of which are from the smallest facts."""
    facts = _facts_by_size(within)
    few = random.choices(facts, k=_EASY_CANDIDATES)
    few += random.choices(facts[:_TINY_FACTS], k=_EASY_CANDIDATES)

    def ease(choice: tuple[Skill, Form, Fact]) -> float:
        skill, form, pair = choice
        memory = model.memory(form, pair) or _NEVER_ASKED
        usual = (model.belief_by_size(form, pair).estimate + model.belief(skill).estimate) / 2
        chance = memory.estimate(usual) - _HARDER_FOR_EACH_ONE * sum(pair)
        return chance - _was_just_asked(model, memory)

    _, form, pair = max(few, key=ease)
    return _question_about(model, form, pair)


def _was_just_asked(model: ChildModel, memory: FactMemory) -> bool:
    return memory.asked_at is not None and model.asked - memory.asked_at < _TOO_SOON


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
            return _question_about(model, form, pair)
    return None


def _question_in(model: ChildModel, skill: Skill, within: int, random: Random) -> Question:
    """The sum of one kind that this child would gain most from."""
    usual = model.belief(skill).estimate
    if skill is Skill.LONG_SUMS:
        return _three_addends(min(within, 20), random)
    if skill in _TWO_DIGIT:
        return _two_digit(skill, usual, random)

    def urge(choice: tuple[Form, Fact]) -> tuple[bool, float]:
        memory = model.memory(*choice) or _NEVER_ASKED
        points = random.random() - _FOR_SMALLNESS * sum(choice[1]) * (usual < _HARD_BELOW)
        if memory.asked_at is None:
            return True, points + _IF_UNMET
        waited = (model.asked - memory.asked_at) / (_FIRST_WAIT << min(memory.streak, 8))
        points += min(waited, _MOST_FOR_WAITING) + _IF_NEVER_RIGHT * (1 - memory.estimate(usual))
        return not _was_just_asked(model, memory), points

    return _question_about(model, *max(_facts_in(skill, within), key=urge))


def _question_about(model: ChildModel, form: Form, pair: Fact) -> Question:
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
        total = larger + smaller
        is_too_hard = larger % 10 + smaller % 10 >= 10 and estimate < _CROSS_TENS_FROM
        if smaller <= larger and 20 < total <= 100 and not is_too_hard:
            if skill is Skill.ADD_TWO_DIGIT:
                return Question("total", (larger, smaller), total)
            return Question("total", (total, -smaller), larger)


@cache
def _facts_by_size(within: int) -> list[tuple[Skill, Form, Fact]]:
    """The 45 pairs of digits, in each form."""
    pairs = [pair for pair in FACTS if max(pair) < 10 and sum(pair) <= within]
    facts = [(skill_of_fact(form, pair), form, pair) for form in _FORMS for pair in pairs]
    sized = [(skill, form, pair) for skill, form, pair in facts if skill]
    return sorted(sized, key=lambda each: sum(each[2]))


@cache
def _facts_in(skill: Skill, within: int) -> list[tuple[Form, Fact]]:
    return [(form, pair) for owner, form, pair in _facts_by_size(within) if owner is skill]
