"""Whether a child works within 10, 20 or 100, and why."""

from typing import Final, NamedTuple

from addends.language import Phrase
from addends.learning.child.model import ChildModel

USUAL_RANGE: Final = 20


class Year(NamedTuple):
    name: Phrase
    ages: Phrase
    oldest: int | None
    within: int


YEARS: Final = (
    Year(Phrase("Kindergarten"), Phrase("Ages 5–6"), 6, 10),
    Year(Phrase("Grade 1"), Phrase("Ages 6–7"), 7, 20),
    Year(Phrase("Grade 2"), Phrase("Ages 7–8"), 8, 20),
    Year(Phrase("Grade 3 and up"), Phrase("Ages 8 and up"), None, 100),
)
"""A class's `year` is its place in this list."""

_CHOSEN: Final = Phrase("Sums within {within}, as a teacher chose.")
_MOVED_UP: Final = Phrase("Sums within {within}: moved up, once every skill below was secure.")
_BY_YEAR: Final = Phrase("Sums within {within}, from the class’s year.")
_BY_AGE: Final = Phrase("Sums within {within}, from the child’s age.")
_USUAL: Final = Phrase("Sums within {within}, since the class’s year is not set.")


class Range(NamedTuple):
    within: int
    reason: Phrase

    @property
    def why(self) -> str:
        return self.reason.format(within=self.within)


def range_of(
    model: ChildModel, *, year: int | None = None, age: int | None = None, chosen: int | None = None
) -> Range:
    """An adult's choice stands. If none, a child starts by year or age, and moves up when ready."""
    if chosen:
        return Range(chosen, _CHOSEN)
    if year is not None:
        start = Range(YEARS[year].within, _BY_YEAR)
    elif age is not None:
        start = Range(next(each.within for each in YEARS if age <= (each.oldest or age)), _BY_AGE)
    else:
        start = Range(USUAL_RANGE, _USUAL)
    reach = model.reach(start.within)
    return start if reach == start.within else Range(reach, _MOVED_UP)
