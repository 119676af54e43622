"""How much a child did in some dates. Counts stand beside verdicts, and never make one."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Final

from addends.classroom.reports.subjects import Subject, subjects_of
from addends.learning.evidence import is_chance_missed
from addends.store.learners.tallies import Tally, TopicTally

FIRST_MONDAY: Final = date(2000, 1, 3)
_MOST_STRETCHES: Final = 10


def by_subject(topics: Iterable[TopicTally]) -> Mapping[Subject, Tally]:
    """Any subject can be looked up."""
    found: dict[Subject, Tally] = defaultdict(Tally)
    for topic, judged, tally in topics:
        if is_chance_missed(topic):
            tally = Tally(missed=tally.sums)
        elif not judged:
            continue
        for subject in subjects_of(topic):
            found[subject] += tally
    return found


@dataclass(frozen=True)
class Trend:
    weeks: int
    """The length of each stretch."""
    stretches: Mapping[date, Tally]


def trend(weeks: Iterable[tuple[int, Tally]]) -> Trend:
    """Weeks are counted from `FIRST_MONDAY`."""
    rows = list(weeks)
    if not rows:
        return Trend(1, {})
    first, last = min(week for week, _ in rows), max(week for week, _ in rows)
    length = math.ceil((last - first + 1) / _MOST_STRETCHES)
    sums = {start: Tally() for start in range(first, last + 1, length)}
    for week, tally in rows:
        sums[week - (week - first) % length] += tally
    return Trend(length, {FIRST_MONDAY + timedelta(weeks=start): sums[start] for start in sums})
