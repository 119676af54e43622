"""Who is disconnected or stuck among those who work alone, who have no table to say.

Every page of a pupil's asks where it should be, every two seconds. That shows that it is there.
"""

from collections.abc import Sequence
from typing import Final

from sqlalchemy import Connection

from addends.classroom.lessons import activities
from addends.classroom.lessons.following import DeviceStatus
from addends.classroom.lessons.snapshot import Snapshot
from addends.learning.tutoring.tutor import STUCK_AFTER, Stuck
from addends.store.learners import tallies
from addends.store.learners.tallies import Try
from addends.store.school import lessons
from addends.store.school.lessons import Placement

_NOTED_EVERY: Final = 10
"""Seconds. Noting every call would be a write for each pupil every two."""
_GONE_AFTER: Final = 25
_TRIES_READ: Final = 20
_IDLE_SECONDS: Final = 180
"""Longer than at a table, since a puzzle takes thought and nobody is kept waiting."""


def is_connected(place: Placement, now: float) -> bool:
    return place.seen is not None and 0 <= now - place.seen < _GONE_AFTER


def is_due(device: DeviceStatus, now: float) -> bool:
    """Whether this device's call should be noted."""
    if not any(map(activities.page_of, device.centres.values())):
        return False
    return not all(
        0 <= now - (place.seen or 0) < _NOTED_EVERY for place in device.placements.values()
    )


def call_in(connection: Connection, device: DeviceStatus, now: float) -> None:
    """Time spent away, paused or waiting for a turn on a shared tablet is not time spent stuck."""
    if (lesson := device.lesson) is None:
        return
    for pupil_id, place in device.placements.items():
        at_work = (
            is_connected(place, now) and not lesson.paused and pupil_id == device.pupils[-1].id
        )
        since = place.working_since if at_work else now
        lessons.change_placement(connection, lesson.id, pupil_id, seen=now, working_since=since)


def who_is_stuck(connection: Connection, snapshot: Snapshot, now: float) -> dict[int, Stuck | None]:
    lesson, centre_of = snapshot.lesson, snapshot.chart.rota.centre_of
    places = [
        at for pupil, at in snapshot.placements.items() if activities.page_of(centre_of(pupil))
    ]
    if not places:
        return {}
    tries = tallies.last_tries(connection, lesson.key, _TRIES_READ)
    worked = lessons.last_puzzled(connection, [place.pupil_id for place in places])
    stuck = {}
    for place in places:
        own = tries.get(snapshot.pupils[place.pupil_id].learner, [])
        moments = (place.working_since or now, worked.get(place.pupil_id, 0), *(t.at for t in own))
        stuck[place.pupil_id] = _why(own, 0 if lesson.paused else now - max(moments))
    return stuck


def _why(tries: Sequence[Try], idle_seconds: float) -> Stuck | None:
    """`tries` are newest first, and only those since the last right one count."""
    since_right = tries[: next((n for n, one in enumerate(tries) if one.right), len(tries))]
    # One check of a puzzle is one try, however many runs it finds wrong.
    if len({one.at for one in since_right if one.kind != "hint"}) >= STUCK_AFTER:
        return "tries"
    if sum(one.kind == "hint" for one in since_right) >= STUCK_AFTER:
        return "hints"
    return "waiting" if idle_seconds >= _IDLE_SECONDS else None
