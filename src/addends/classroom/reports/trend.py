"""Change over time."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import NormalDist
from typing import Final, Literal

from addends.classroom.reports.verdicts import FEWEST_TO_JUDGE

FIRST_MONDAY: Final = date(2000, 1, 3)
_MOST_STRETCHES: Final = 10
_FEWEST_A_HALF: Final = 30
_FLUKE: Final = 0.01

Week = tuple[int, int, int, int]
"""Weeks since `FIRST_MONDAY`, sums, unaided tries, and those of them that were right."""


@dataclass(frozen=True)
class Stretch:
    start: date
    sums: int
    tries: int
    right: int

    @property
    def percent(self) -> int | None:
        return 100 * self.right // self.tries if self.tries >= FEWEST_TO_JUDGE else None


@dataclass(frozen=True)
class Trend:
    weeks: int = 1
    """The length of each stretch."""
    stretches: tuple[Stretch, ...] = ()
    halves: tuple[Stretch, Stretch] | None = None
    """Earlier and later, if each has enough tries to compare."""

    @property
    def direction(self) -> Literal["up", "down", "level"] | None:
        if self.halves is None:
            return None
        early, late = self.halves
        share = (early.right + late.right) / (early.tries + late.tries)
        error = math.sqrt(share * (1 - share) * (1 / early.tries + 1 / late.tries))
        change = late.right / late.tries - early.right / early.tries
        if abs(change) <= NormalDist().inv_cdf(1 - _FLUKE / 2) * error:
            return "level"
        return "up" if change > 0 else "down"


def trend(weeks: Iterable[Week]) -> Trend:
    rows = list(weeks)
    if not rows:
        return Trend()
    first, last = min(row[0] for row in rows), max(row[0] for row in rows)

    def stretch(start: int, end: int) -> Stretch:
        inside = [row for row in rows if start <= row[0] < end]
        sums, tries, right = (sum(row[column] for row in inside) for column in (1, 2, 3))
        return Stretch(FIRST_MONDAY + timedelta(weeks=start), sums, tries, right)

    length = math.ceil((last - first + 1) / _MOST_STRETCHES)
    middle = (first + last + 1) // 2
    halves = stretch(first, middle), stretch(middle, last + 1)
    return Trend(
        length,
        tuple(stretch(start, start + length) for start in range(first, last + 1, length)),
        halves if min(half.tries for half in halves) >= _FEWEST_A_HALF else None,
    )
