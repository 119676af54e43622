"""How often a child gets one kind of sum right, and how sure we are. See docs/reports.md."""

import math
from enum import StrEnum
from typing import Final

import msgspec

from addends.language import Phrase

_RATES: Final = (0.15, 0.35, 0.5, 0.65, 0.8, 0.9, 0.97)
"""The shares of right answers that a child might truly have."""
_PRIOR: Final = (0.02, 0.04, 0.09, 0.05, 0.1, 0.35, 0.35)
_BELOW_THE_BAR: Final = 4
"""How many of the rates are below four in five."""
_CHANGE: Final = 0.004
"""The chance, at each answer, that the child has changed. It makes recent answers weigh more."""
_SURE_OF_NEED: Final = 0.75
_STILL_IN_NEED: Final = 0.35
"""A flag stays down to this, so that a few lucky answers do not lift it."""
_SURE_OF_SKILL: Final = 0.95
_FEWEST_FOR_NEED: Final = 5
_FEWEST_FOR_SECURE: Final = 8
_SURE_IN_STRUGGLE: Final = 0.4
_FEWEST_IN_STRUGGLE: Final = 2.5


class Verdict(StrEnum):
    SECURE = "secure"
    UNCLEAR = "unclear"
    NEEDS_PRACTICE = "needs_practice"
    NOT_MET = "not_met"

    @property
    def label(self) -> str:
        return str(_LABELS[self])


_LABELS: Final = {
    Verdict.SECURE: Phrase("Secure"),
    # 6 of 6 is here too, so the words must not suggest a weakness.
    Verdict.UNCLEAR: Phrase("Not clear yet"),
    Verdict.NEEDS_PRACTICE: Phrase("Needs practice"),
    Verdict.NOT_MET: Phrase("Not met yet"),
}


class Belief(msgspec.Struct, frozen=True, array_like=True, gc=False):
    chances: tuple[float, ...] = _PRIOR
    """Of each of the rates."""
    answers: float = 0
    """Each counted at its weight."""
    estimate: float = math.fsum(map(math.prod, zip(_PRIOR, _RATES, strict=True)))
    need: float = math.fsum(_PRIOR[:_BELOW_THE_BAR])
    """The chance that the child is right less than four times in five."""
    is_flagged: bool = False

    def after(self, right: bool, weight: float) -> "Belief":
        change = _CHANGE * weight
        chances = [
            (chance + change * (prior - chance)) * (rate if right else 1 - rate) ** weight
            for chance, prior, rate in zip(self.chances, _PRIOR, _RATES, strict=True)
        ]
        whole = sum(chances)
        chances = [chance / whole for chance in chances]
        estimate = sum(chance * rate for chance, rate in zip(chances, _RATES, strict=True))
        need = sum(chances[:_BELOW_THE_BAR])
        answers, enough = (
            self.answers + weight,
            _STILL_IN_NEED if self.is_flagged else _SURE_OF_NEED,
        )
        is_flagged = need >= enough and answers >= _FEWEST_FOR_NEED
        return Belief(tuple(chances), answers, estimate, need, is_flagged)

    @property
    def uncertainty(self) -> float:
        """The standard deviation about `estimate`."""
        spread = zip(self.chances, _RATES, strict=True)
        return math.sqrt(sum(chance * (rate - self.estimate) ** 2 for chance, rate in spread))

    @property
    def verdict(self) -> Verdict:
        if self.is_flagged:
            return Verdict.NEEDS_PRACTICE
        if 1 - self.need >= _SURE_OF_SKILL and self.answers >= _FEWEST_FOR_SECURE:
            return Verdict.SECURE
        return Verdict.UNCLEAR if self.answers else Verdict.NOT_MET

    @property
    def verdict_in_struggle(self) -> Verdict:
        """Where most skills are weak, so is the next one likely to be, and less need be seen."""
        is_weak = self.need >= _SURE_IN_STRUGGLE and self.answers >= _FEWEST_IN_STRUGGLE
        return Verdict.NEEDS_PRACTICE if is_weak else self.verdict
