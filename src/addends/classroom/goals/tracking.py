"""How a goal is going: its points, its aim line, and what they say."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Final, NamedTuple

from sqlalchemy import Connection

from addends.classroom.goals.probes import PROBE_SUMS, is_whole, monday_of
from addends.language import date_text, tr
from addends.store.school import goals
from addends.store.school.goals import Probe, PupilGoal

_RUNNING_TO_REACH: Final = 2
"""Probes. One of ten sums can be lucky."""
_RUNNING_TO_RETHINK: Final = 4


class Point(NamedTuple):
    day: date
    alone: int
    helped: int


@dataclass(frozen=True)
class Track:
    goal: PupilGoal
    points: list[Point]
    """The first is the baseline."""
    today: date

    @property
    def first_day(self) -> date:
        return self.points[0].day if self.points else self._started

    @property
    def last_day(self) -> date:
        """Of those on which a probe could have been asked so far."""
        ended = date.fromtimestamp(self.goal.ended) if self.goal.ended else self.today
        return min(self.today, ended, self.goal.aim.due)

    @property
    def _started(self) -> date:
        return min(date.fromtimestamp(self.goal.started), self.today)

    @property
    def is_overdue(self) -> bool:
        return self.goal.ended is None and self.today > self.goal.aim.due

    def aimed_at(self, day: date) -> float:
        """On the straight line from the baseline to the target."""
        baseline, aim = self.points[0], self.goal.aim
        share = (day - baseline.day).days / max((aim.due - baseline.day).days, 1)
        return baseline.alone + (aim.target - baseline.alone) * min(share, 1)

    def is_below_aim(self, point: Point) -> bool:
        """A score is whole, so less than half a sum short is on the line."""
        return point.alone < self.aimed_at(point.day) - 0.5

    @property
    def is_reached(self) -> bool:
        latest = [point.alone for point in self.points[-_RUNNING_TO_REACH:]]
        return len(latest) == _RUNNING_TO_REACH and min(latest) >= self.goal.aim.target

    @property
    def missed_weeks(self) -> list[date]:
        """Their Mondays. The week that is under way is not missed yet."""
        first = monday_of(self.first_day)
        weeks = (monday_of(self.last_day) - first).days // 7 if self.points else 0
        probed = {monday_of(point.day) for point in self.points}
        return [day for n in range(weeks) if (day := first + timedelta(weeks=n)) not in probed]

    @property
    def aim_in_words(self) -> str:
        aim = self.goal.aim
        slots = {"target": aim.target, "sums": PROBE_SUMS, "date": date_text(aim.due)}
        return tr("{target} of {sums} right without help, by {date}", **slots)

    @property
    def standing(self) -> tuple[str, str]:
        """A kind of notice, and its words."""
        if self.is_reached:
            return "good", tr("Reached: the last two probes met the target.")
        if self.goal.ended:
            return "info", tr("Finished before the target was met twice running.")
        if self.is_overdue:
            return "warning", tr("The date has passed, so probes have stopped.")
        if not self.points:
            return "info", tr("Waiting for the baseline, which is this pupil’s next ten sums.")
        if self.points[-1].alone >= self.goal.aim.target:
            return "good", tr("At the target. Once more, and the goal is reached.")
        if len(self.points) == 1:
            return "info", tr("The baseline is taken. A probe follows each week.")
        below = [self.is_below_aim(point) for point in self.points[-_RUNNING_TO_RETHINK:]]
        if all(below):
            return "warning", tr("Four probes running are below the aim line. Try another way.")
        if below[-1]:
            return "info", tr("The latest probe is below the aim line.")
        return "good", tr("On or above the aim line.")


def tracks_of(connection: Connection, pupil_ids: Collection[int], today: date) -> list[Track]:
    """The open goals first, and then the newest."""
    return [
        Track(goal, _points(goal, goals.probes_of(connection, goal.id), today), today)
        for goal in goals.of_pupils(connection, pupil_ids)
    ]


def _points(goal: PupilGoal, probes: Sequence[Probe], today: date) -> list[Point]:
    """A date before the goal or after today came from a wrong clock, and takes the one before."""
    started = date.fromtimestamp(goal.started)
    latest = today if today >= started else max(goal.aim.due, started)
    day, points = started, []
    for probe in filter(is_whole, probes):
        dated = date.fromtimestamp(probe.at)
        day = dated if started <= dated <= latest else day
        points.append(Point(day, probe.alone, probe.helped))
    return sorted(points, key=lambda point: point.day)
