"""The skills that reports speak of, and which of them a game gives practice in."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final

from addends.engine.options import OptionValues
from addends.learning.attempts import Attempt
from addends.sums.facts import Fact, fact


class Skill(StrEnum):
    """The first five are the fact families."""

    COUNT_ON = "count_on"
    DOUBLES = "doubles"
    NEAR_DOUBLES = "near_doubles"
    PAIRS_TO_TEN = "pairs_to_ten"
    MAKING_TEN = "making_ten"
    LONG_SUMS = "long_sums"
    MISSING_ADDENDS = "missing_addends"
    SUBTRACTION = "subtraction"

    @property
    def label(self) -> str:
        if self is Skill.LONG_SUMS:
            return "Three or more addends"
        return self.replace("_", " ").capitalize()

    @property
    def example(self) -> str:
        return _EXAMPLES[self]


_EXAMPLES: Final = {
    Skill.COUNT_ON: "6 + 2",
    Skill.DOUBLES: "4 + 4",
    Skill.NEAR_DOUBLES: "6 + 7",
    Skill.PAIRS_TO_TEN: "3 + 7",
    Skill.MAKING_TEN: "8 + 5",
    Skill.LONG_SUMS: "2 + 3 + 5",
    Skill.MISSING_ADDENDS: "9 + ? = 14",
    Skill.SUBTRACTION: "30 − 12",
}


@dataclass(frozen=True)
class Offer:
    """One way to set a game up, and what it is then good for."""

    skills: tuple[Skill, ...]
    why: str
    facts: tuple[Fact, ...] = ()
    """The pairs that a player may have to add."""
    options: OptionValues = field(default_factory=dict)


@dataclass(frozen=True)
class Skills:
    offers: tuple[Offer, ...] = ()
    combinations: bool = False
    """Its sums are Summing Help's combinations."""


def fact_tested(attempt: Attempt) -> Fact | None:
    """The fact that an attempt is evidence for or against.

    A wrong claim counts against the fact that was needed: 7 and 4 offered as ten is a slip on
    7 + 3. Were it filed under 7 + 4, a game of tens would show that fact only when it went wrong.
    """
    if attempt.fact is None or attempt.kind != "claim" or attempt.right:
        return attempt.fact
    usable = [addend for addend in attempt.addends if 1 <= attempt.total - addend <= 10]
    if not usable:
        return None
    held = usable[0] if attempt.given else max(usable)
    return fact(held, attempt.total - held)
