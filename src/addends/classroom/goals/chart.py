"""Where everything goes in a goal's chart, for the screen and for paper.

Places are percentages of the plot, from its left and from its top.
"""

from datetime import date, timedelta
from itertools import pairwise
from typing import Final

import msgspec

from addends.classroom.goals.probes import PROBE_SUMS, monday_of
from addends.classroom.goals.tracking import Track
from addends.language import date_text

_MOST_DATES: Final = 4
_MARGIN: Final = 3
_WEEK: Final = timedelta(weeks=1)

Spot = tuple[float, float]


class GoalChart(msgspec.Struct, frozen=True):
    scores: list[tuple[float, int]]
    dates: list[tuple[float, str]]
    points: list[Spot]
    joins: list[tuple[Spot, Spot]]
    """None crosses a week that was missed."""
    help: list[Spot]
    """The top of each bar."""
    target: Spot
    aim_from: Spot | None
    changes: list[float]


def chart_of(track: Track) -> GoalChart:
    aim, first = track.goal.aim, track.first_day
    last = max(aim.due, first + _WEEK, *(point.day for point in track.points))
    days = (last - first).days

    def across(day: date) -> float:
        return round(_MARGIN + (100 - 2 * _MARGIN) * (day - first).days / days, 2)

    def down(score: int) -> float:
        return 100 - 100 * score / PROBE_SUMS

    spots = {point: (across(point.day), down(point.alone)) for point in track.points}
    step = -(-days // (7 * (_MOST_DATES - 1))) * 7
    dates = [first + timedelta(n) for n in range(0, days - step // 2, step)] + [last]
    return GoalChart(
        scores=[(down(score), score) for score in range(0, PROBE_SUMS + 1, 2)],
        dates=[(across(day), date_text(day, "MMMd")) for day in dates],
        points=list(spots.values()),
        joins=[
            (spots[one], spots[following])
            for one, following in pairwise(track.points)
            if monday_of(following.day) - monday_of(one.day) <= _WEEK
        ],
        help=[(across(each.day), down(each.helped)) for each in track.points if each.helped],
        target=(across(max(aim.due, first)), down(aim.target)),
        aim_from=next(iter(spots.values()), None),
        changes=[across(each.until) for each in track.goal.earlier if first <= each.until <= last],
    )
