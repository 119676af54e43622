"""Sums of one skill that are set beforehand, and do not bend to how the child is doing."""

from functools import cache
from itertools import product
from random import Random

from addends.learning.asking.questions import Question
from addends.learning.skills import RANGES, Skill, skills_within
from addends.sums.combinations import DIGITS


def questions_in(skill: Skill, within: int, count: int, random: Random) -> list[Question]:
    """Each is dealt once before any comes again, and none comes twice running."""
    pack = every_sum(skill, within)
    dealt: list[Question] = []
    while len(dealt) < count:
        more = random.sample(pack, min(count, len(pack)))
        dealt += more[::-1] if more[:1] == dealt[-1:] else more
    return dealt[:count]


def range_to_ask(skill: Skill, within: int) -> int:
    """The range of a skill's sums, for a child who works `within` one that may not suit it."""
    first = next(top for top in RANGES if skill in skills_within(top))
    return max(first, min(within, 20))


@cache
def every_sum(skill: Skill, within: int) -> tuple[Question, ...]:
    if skill is Skill.LONG_SUMS:
        triples = (three for three in product(DIGITS, repeat=3) if sum(three) <= min(within, 20))
        return tuple(Question("total", three, sum(three)) for three in triples)
    if skill in (Skill.ADD_TWO_DIGIT, Skill.SUBTRACT_TWO_DIGIT):
        pairs = [(a, b) for a in range(12, 90) for b in range(2, min(a, 50)) if 20 < a + b <= 100]
    else:
        pairs = [(a, b) for a, b in product(DIGITS, repeat=2) if a + b <= within]
    missing = [Question("missing", (a,), a + b) for a, b in pairs]
    if skill is Skill.MISSING_ADDENDS:
        return tuple(missing)
    sums = [Question("total", (a, b), a + b) for a, b in pairs]
    differences = [Question("total", (a + b, -b), a) for a, b in pairs]
    found = [question for question in sums + differences if question.skill is skill]
    if skill is Skill.PAIRS_TO_TEN:  # Or every answer would be 10.
        found += [question for question in missing if question.total == 10]
    return tuple(found)
