"""The skills that reports speak of, and which of them a game gives practice in."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final

from addends.engine.options import OptionValues
from addends.language import Phrase
from addends.learning.standards import Strand
from addends.sums.facts import Fact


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
    Skill.SUBTRACTION: (Phrase("Subtraction"), "30 − 12"),
}


@dataclass(frozen=True)
class Offer:
    """One way to set a game up, and what it is then good for."""

    skills: tuple[Skill, ...]
    why: Phrase
    facts: tuple[Fact, ...] = ()
    """The pairs that a player may have to add."""
    options: OptionValues = field(default_factory=dict)


@dataclass(frozen=True)
class Skills:
    offers: tuple[Offer, ...] = ()
    strands: tuple[Strand, ...] = ()
    """The parts of the standards that its sums exercise."""
    combinations: bool = False
    """Its sums are Summing Help's combinations."""
