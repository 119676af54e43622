"""The skills that reports speak of, and which of them a game gives practice in."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Final

from addends.language import Phrase
from addends.learning.standards import Strand
from addends.sums.facts import Family

RANGES: Final = (10, 20, 100)
"""A child works within one of these: it is the largest number in their sums."""


class Skill(StrEnum):
    """The first five are the fact families."""

    COUNT_ON = "count_on"
    DOUBLES = "doubles"
    NEAR_DOUBLES = "near_doubles"
    PAIRS_TO_TEN = "pairs_to_ten"
    MAKING_TEN = "making_ten"
    LONG_SUMS = "long_sums"
    MISSING_ADDENDS = "missing_addends"
    SUBTRACT_TO_TEN = "subtract_to_ten"
    SUBTRACT_PAST_TEN = "subtract_past_ten"
    ADD_TWO_DIGIT = "add_two_digit"
    SUBTRACT_TWO_DIGIT = "subtract_two_digit"

    @property
    def is_family(self) -> bool:
        return self in _FAMILIES

    @property
    def label(self) -> str:
        return str(_DESCRIBED[self][0])

    @property
    def example(self) -> str:
        return _DESCRIBED[self][1]


_DESCRIBED: Final = {
    Skill.COUNT_ON: (Phrase("Count on"), "6 + 2"),
    Skill.DOUBLES: (Phrase("Doubles"), "4 + 4"),
    Skill.NEAR_DOUBLES: (Phrase("Near doubles"), "6 + 7"),
    Skill.PAIRS_TO_TEN: (Phrase("Pairs to ten"), "3 + 7"),
    Skill.MAKING_TEN: (Phrase("Making ten"), "8 + 5"),
    Skill.LONG_SUMS: (Phrase("Three or more addends"), "2 + 3 + 5"),
    Skill.MISSING_ADDENDS: (Phrase("Missing addends"), "9 + ? = 14"),
    Skill.SUBTRACT_TO_TEN: (Phrase("Subtracting within ten"), "9 − 4"),
    Skill.SUBTRACT_PAST_TEN: (Phrase("Subtracting from teens"), "13 − 5"),
    Skill.ADD_TWO_DIGIT: (Phrase("Adding tens and ones"), "34 + 28"),
    Skill.SUBTRACT_TWO_DIGIT: (Phrase("Subtracting tens and ones"), "52 − 17"),
}
_FAMILIES: Final = frozenset(map(Skill, Family))
_FIRST_RANGE: Final = {
    Skill.MAKING_TEN: 20,
    Skill.SUBTRACT_PAST_TEN: 20,
    Skill.ADD_TWO_DIGIT: 100,
    Skill.SUBTRACT_TWO_DIGIT: 100,
}


@cache
def skills_within(within: int) -> tuple[Skill, ...]:
    return tuple(skill for skill in Skill if _FIRST_RANGE.get(skill, 10) <= within)


@dataclass(frozen=True)
class Skills:
    strands: tuple[Strand, ...] = ()
    """The parts of the standards that its sums exercise."""
    combinations: bool = False
    """Its sums are Summing Help's combinations."""
