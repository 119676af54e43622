"""The skills that reports speak of, and which of them a game gives practice in."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import cast

from addends.engine.evidence import Attempt
from addends.engine.game import Game
from addends.engine.options import OptionValues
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
    """A game's `SKILLS`, in its `skills.py`."""

    offers: tuple[Offer, ...] = ()
    combinations: bool = False
    """Its sums are Summing Help's combinations."""


def skills_of(game: Game) -> Skills:
    return cast(Skills | None, game.part("skills")) or Skills()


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
