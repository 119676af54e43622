"""Sums of one skill that are set beforehand, and do not bend to how the child is doing."""

from collections.abc import Iterator
from functools import cache
from itertools import islice, product
from random import Random

from addends.learning.questions import Question
from addends.learning.skills import Skill
from addends.sums.combinations import DIGITS


def sums_of(skill: Skill, within: int, random: Random) -> Iterator[Question]:
    """Without end. Each is dealt once before any comes again, and none comes twice running."""
    pack, last = list(_every_sum(skill, within)), None
    while True:
        random.shuffle(pack)
        if pack[0] == last:
            pack.reverse()
        yield from pack
        last = pack[-1]


def questions_in(skill: Skill, within: int, count: int, random: Random) -> list[Question]:
    """They are all different, unless the skill has too few."""
    return list(islice(sums_of(skill, within, random), count))


@cache
def _every_sum(skill: Skill, within: int) -> tuple[Question, ...]:
    if skill is Skill.LONG_SUMS:
        triples = (three for three in product(DIGITS, repeat=3) if sum(three) <= min(within, 20))
        return tuple(Question("total", three, sum(three)) for three in triples)
    if skill in (Skill.ADD_TWO_DIGIT, Skill.SUBTRACT_TWO_DIGIT):
        pairs = [(a, b) for a in range(12, 90) for b in range(2, min(a, 50)) if 20 < a + b <= 100]
    else:
        pairs = [(a, b) for a, b in product(DIGITS, repeat=2) if a + b <= within]
    if skill is Skill.MISSING_ADDENDS:
        return tuple(Question("missing", (a,), a + b) for a, b in pairs)
    sums = [Question("total", (a, b), a + b) for a, b in pairs]
    differences = [Question("total", (a + b, -b), a) for a, b in pairs]
    return tuple(question for question in sums + differences if question.skill is skill)
