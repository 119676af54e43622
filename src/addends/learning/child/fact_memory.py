"""How one fact has gone lately in one form, such as 5 and 8 as a subtraction."""

import math
from typing import Final

import msgspec

from addends.learning.child.belief import Verdict

_FADES: Final = 0.7
"""What is left of the earlier answers after each new one."""
_USUAL_IS_WORTH: Final = 2
"""Answers. Until a fact has its own, it is taken to go as others like it do."""
_SECURE_FROM: Final = 0.8
_SECURE_STREAK: Final = 2
_WEAK_BELOW: Final = 0.6
_MORE_THAN_ONE_SLIP: Final = 1.1


class FactMemory(msgspec.Struct, array_like=True, gc=False):
    right: float = 0
    tries: float = 0
    streak: int = 0
    """Asked and right, in a row."""
    asked_at: int | None = None
    larger_first: bool = False
    seconds: float | None = None

    @property
    def wrong(self) -> float:
        return self.tries - self.right

    def note(self, right: bool, weight: float) -> None:
        fade = _FADES**weight
        self.right = self.right * fade + weight * right
        self.tries = self.tries * fade + weight

    def estimate(self, usual: float) -> float:
        return (self.right + _USUAL_IS_WORTH * usual) / (self.tries + _USUAL_IS_WORTH)

    def uncertainty(self, usual: float) -> float:
        """The standard deviation about `estimate`."""
        estimate = self.estimate(usual)
        return math.sqrt(estimate * (1 - estimate) / (self.tries + _USUAL_IS_WORTH + 1))

    def verdict(self, usual: float) -> Verdict:
        estimate = self.estimate(usual)
        if self.streak >= _SECURE_STREAK and estimate >= _SECURE_FROM:
            return Verdict.SECURE
        is_weak = self.wrong > _MORE_THAN_ONE_SLIP and estimate < _WEAK_BELOW
        return Verdict.NEEDS_PRACTICE if is_weak else Verdict.UNCLEAR
