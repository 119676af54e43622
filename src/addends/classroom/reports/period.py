"""The dates that a report covers. Days are those of the server's own time zone."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Final

from addends.engine.errors import AddendsError, excerpt
from addends.store.tallies import Scope

_YEARS: Final = range(2000, 2200)


@dataclass(frozen=True)
class Period:
    """Both days are included. None leaves that end open."""

    first: date | None = None
    last: date | None = None

    @classmethod
    def parse(cls, first: str = "", last: str = "") -> "Period":
        period = cls(_day(first), _day(last))
        if period.first and period.last and period.first > period.last:
            raise AddendsError("The first date is after the last.")
        return period

    def scope(self, learners: Collection[str]) -> Scope:
        return Scope(
            learners,
            midnight(self.first) if self.first else Scope.start,
            midnight(self.last + timedelta(days=1)) if self.last else Scope.end,
        )

    @property
    def query(self) -> str:
        """To carry the dates along a link."""
        return f"?from={self.first or ''}&to={self.last or ''}" if self.first or self.last else ""

    @property
    def label(self) -> str:
        if self.first and self.last:
            return f"{long_date(self.first)} to {long_date(self.last)}"
        if self.first:
            return f"Since {long_date(self.first)}"
        return f"Up to {long_date(self.last)}" if self.last else "All play so far"


def midnight(day: date) -> float:
    return datetime.combine(day, time()).timestamp()


def long_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def _day(text: str) -> date | None:
    if not text.strip():
        return None
    try:
        day = date.fromisoformat(text.strip())
    except ValueError:
        raise AddendsError(f"{excerpt(text)} is not a date such as 2026-09-30.") from None
    if day.year not in _YEARS:
        raise AddendsError(f"The year {day.year} is not between {_YEARS[0]} and {_YEARS[-1]}.")
    return day
