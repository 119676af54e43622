"""The addition facts to 10 + 10, and the families in which they are taught."""

from enum import StrEnum
from functools import cached_property
from typing import Final

Fact = tuple[int, int]
"""Two addends, the smaller first."""

FACTS: Final[tuple[Fact, ...]] = tuple((a, b) for a in range(1, 11) for b in range(a, 11))


class Family(StrEnum):
    COUNT_ON = "count_on"
    DOUBLES = "doubles"
    NEAR_DOUBLES = "near_doubles"
    PAIRS_TO_TEN = "pairs_to_ten"
    MAKING_TEN = "making_ten"

    @cached_property
    def facts(self) -> tuple[Fact, ...]:
        return tuple(pair for pair in FACTS if family(*pair) is self)


def fact(a: int, b: int) -> Fact:
    return (a, b) if a <= b else (b, a)


def family(a: int, b: int) -> Family | None:
    """The one family that a fact counts toward, so that no evidence is counted twice.

    Every pair of digits has one. Adding to 10 is place value, and has none.
    """
    small, large = fact(a, b)
    if small < 1 or large > 9:
        return None
    if small + large == 10:
        return Family.PAIRS_TO_TEN
    if small == large:
        return Family.DOUBLES
    if small <= 2:
        return Family.COUNT_ON
    if large - small == 1:
        return Family.NEAR_DOUBLES
    return Family.MAKING_TEN if small + large > 10 else Family.COUNT_ON
