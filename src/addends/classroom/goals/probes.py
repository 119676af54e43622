"""Once a week, a child who has a goal is asked ten sums of its skill in place of their usual ones.

The ten are drawn evenly from the whole skill, so one week can be compared with the next.
"""

from datetime import date, timedelta
from random import Random
from typing import Final

from sqlalchemy import Connection

from addends.learning.asking.rounds import ProbeSum
from addends.learning.asking.sum_sets import questions_in
from addends.learning.attempts import Attempt
from addends.store import ages
from addends.store.learners import guests
from addends.store.school import goals
from addends.store.school.goals import Probe, PupilGoal

PROBE_SUMS: Final = 10
_LONGEST_PAUSE: Final = 7 * ages.DAY
"""A probe that was left for longer begins again, since it would show neither week."""


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def is_whole(probe: Probe) -> bool:
    return probe.answered >= PROBE_SUMS


def next_sum(connection: Connection, learner: str, now: float) -> ProbeSum | None:
    """Call it with the learner's round taken, so that no probe is begun twice."""
    goal = None if guests.is_guest(learner) else goals.open_for(connection, int(learner))
    probe = _probe_due(connection, goal, now) if goal else None
    if goal is None or probe is None:
        return None
    sums = questions_in(goal.skill, goal.within, PROBE_SUMS, Random(probe.id))
    return ProbeSum(probe.id, sums[probe.answered])


def count(connection: Connection, probe_id: int, last_try: Attempt, now: float) -> None:
    alone = last_try.right and last_try.unaided
    goals.count_answer(connection, probe_id, now, alone=alone, helped=not last_try.unaided)


def _probe_due(connection: Connection, goal: PupilGoal, now: float) -> Probe | None:
    """Only the latest probe is consulted, so one that a wrong clock dated holds up no other."""
    today = date.fromtimestamp(now)
    if today > goal.aim.due:
        return None
    for latest in goals.probes_of(connection, goal.id)[-1:]:
        if is_whole(latest):
            if monday_of(date.fromtimestamp(latest.at)) == monday_of(today):
                return None
        elif abs(now - latest.began) < _LONGEST_PAUSE:
            return latest
        else:
            goals.drop_probe(connection, latest.id)
    return goals.begin_probe(connection, goal.id, now)
