"""The dates that a report covers. Days are those of the server's own time zone."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Final

from addends.classroom.reports.subjects import Subject
from addends.engine.errors import FieldError, excerpt
from addends.language import date_text, tr, trc, trn
from addends.store.learners.tallies import Scope

_YEARS: Final = range(2000, 2200)


@dataclass(frozen=True)
class Period:
    """Both days are included. None leaves that end open."""

    first: date | None = None
    last: date | None = None

    @classmethod
    def parse(cls, first: str = "", last: str = "") -> "Period":
        period = cls(_day("from", first), _day("to", last))
        if period.first and period.last and period.first > period.last:
            raise FieldError("to", tr("The first date is after the last."))
        return period

    def scope(self, learners: Collection[str]) -> Scope:
        return Scope(
            learners,
            midnight(self.first) if self.first else Scope.start,
            midnight(self.last + timedelta(days=1)) if self.last else Scope.end,
            linked=True,
        )

    @property
    def query(self) -> str:
        """To carry the dates along a link."""
        return f"?from={self.first or ''}&to={self.last or ''}" if self.first or self.last else ""

    def query_about(self, subject: Subject | None) -> str:
        return (
            f"?about={subject.name.lower()}{self.query.replace('?', '&')}"
            if subject
            else self.query
        )

    @property
    def meaning(self) -> str:
        """What the dates do to a verdict."""
        if self.last:
            return tr("Counts are for these dates. Verdicts are as they stood on the last day.")
        return tr("Counts are for these dates. Verdicts are today’s.") if self.first else ""

    @property
    def label(self) -> str:
        if self.first and self.last:
            return tr("{first} to {last}", first=date_text(self.first), last=date_text(self.last))
        if self.first:
            return tr("Since {first}", first=date_text(self.first))
        return tr("Up to {last}", last=date_text(self.last)) if self.last else tr("All play so far")


ALL_DATES: Final = Period()


def usual_periods(today: date) -> dict[str, Period]:
    recent = {
        trn("Last {count} day", "Last {count} days", days): Period(today - timedelta(days - 1))
        for days in (7, 30)
    }
    return {tr("Today"): Period(today), **recent, trc("dates", "All"): ALL_DATES}


def midnight(day: date) -> float:
    return datetime.combine(day, time()).timestamp()


def _day(field: str, text: str) -> date | None:
    if not text.strip():
        return None
    try:
        day = date.fromisoformat(text.strip())
    except ValueError:
        problem = tr("{text} is not a date such as 2026-09-30.", text=excerpt(text))
        raise FieldError(field, problem) from None
    if day.year not in _YEARS:
        years = {"year": day.year, "first": _YEARS[0], "last": _YEARS[-1]}
        raise FieldError(field, tr("The year {year} is not between {first} and {last}.", **years))
    return day
