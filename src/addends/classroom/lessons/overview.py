"""A running lesson as its teacher sees it: every table, and who needs attention."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Final, Literal

from addends.classroom.lessons import grouping, planning, working_alone
from addends.classroom.lessons.seating import Chart, seat_of
from addends.store import pupils, tallies
from addends.store.database import Database
from addends.store.pupils import Pupil
from addends.tables.model import Overview, Seat
from addends.tables.registry import Tables

State = Literal[
    "hand", "stuck", "offline", "awaited", "signed_out", "break", "kept", "turn", "here"
]
_NEEDY: Final[tuple[State, ...]] = ("hand", "stuck", "offline", "awaited")
_PATIENCE_SECONDS: Final = 60
"""How long a table waits for someone who has not signed in before the teacher is told."""
_WHY_STUCK: Final = {
    "tries": "several wrong tries",
    "hints": "has used every hint",
    "waiting": "has not moved for a while",
}


@dataclass(frozen=True)
class PupilStatus:
    pupil: Pupil
    name: str
    state: State
    why: str = ""
    table: int = 0
    seat: Seat | None = None
    score: int | None = None


@dataclass(frozen=True)
class TableStatus:
    number: int
    pupils: list[PupilStatus]
    live: Overview | None
    clash: bool
    """Two pupils who should be kept apart are here."""

    @property
    def bots(self) -> list[Seat]:
        return [seat for seat in self.live.setup.seats if seat.bot] if self.live else []

    @property
    def is_over(self) -> bool:
        return self.live is not None and self.live.setup.phase != "playing"


@dataclass(frozen=True)
class Sharing:
    """A pupil who changed tables by signing in on a classmate's tablet."""

    pupil_id: int
    name: str
    left: int
    others: list[str]


@dataclass(frozen=True)
class LessonStatus:
    sums: int
    tables: list[TableStatus] = field(default_factory=list)
    absent: list[PupilStatus] = field(default_factory=list)
    sharing: list[Sharing] = field(default_factory=list)

    @property
    def present(self) -> list[PupilStatus]:
        return [status for table in self.tables for status in table.pupils]

    @property
    def needing_attention(self) -> list[PupilStatus]:
        needy = (status for status in self.present if status.state in _NEEDY)
        return sorted(needy, key=lambda status: _NEEDY.index(status.state))


async def lesson_status(db: Database, tables: Tables, chart: Chart, now: float) -> LessonStatus:
    lesson = chart.lesson
    signed_in = await db.read(pupils.devices, lesson.class_id, now)
    alone = planning.game_of(lesson.plan) is None
    needs_device = alone or not lesson.plan.real_cards
    codes = [table.code for table in await tables.of_lesson(lesson.key)]
    overviews = dict(zip(codes, await asyncio.gather(*map(tables.overview, codes)), strict=True))
    statuses = []
    for number, table in chart.tables.items():
        live = overviews.get(chart.code_of(number) or "")
        seated = [
            _status(chart, pupil_id, live, pupil_id in signed_in or not needs_device)
            for pupil_id in chart.pupils
            if pupil_id in table
        ]
        if alone:
            seated = await _at_work(db, chart, seated, now)
        clash = number > 0 and any(grouping.clashes(p, table, chart.apart) for p in table)
        statuses.append(TableStatus(number, seated, live, clash))
    absent = [
        PupilStatus(pupil, chart.names[pupil.id], "signed_out")
        for pupil in chart.pupils.values()
        if pupil.id not in chart.places
    ]
    sums = await db.read(tallies.sums_in_lesson, lesson.key)
    return LessonStatus(sums, statuses, absent, _sharing(chart, signed_in))


def _sharing(chart: Chart, devices: Mapping[int, str]) -> list[Sharing]:
    """One note for each tablet, however many of its pupils moved."""

    def others(pupil_id: int) -> list[str]:
        beside = (p for p, device in devices.items() if device == devices.get(pupil_id))
        return sorted(chart.names[p] for p in beside if p != pupil_id and p in chart.names)

    notes: dict[str | int, Sharing] = {}
    for pupil_id, place in chart.places.items():
        if place.moved_from and pupil_id in chart.names:
            note = Sharing(pupil_id, chart.names[pupil_id], place.moved_from, others(pupil_id))
            notes.setdefault(devices.get(pupil_id, pupil_id), note)
    return list(notes.values())


async def _at_work(
    db: Database, chart: Chart, statuses: list[PupilStatus], now: float
) -> list[PupilStatus]:
    places = list(chart.places.values())
    stuck = await db.read(working_alone.who_is_stuck, chart.lesson, places, now)

    def looked_at(status: PupilStatus) -> PupilStatus:
        if status.state != "here":
            return status
        if not working_alone.is_connected(chart.places[status.pupil.id], now):
            return replace(status, state="offline")
        why = stuck[status.pupil.id]
        return replace(status, state="stuck", why=_WHY_STUCK[why]) if why else status

    return list(map(looked_at, statuses))


def _status(chart: Chart, pupil_id: int, live: Overview | None, signed_in: bool) -> PupilStatus:
    pupil, name, place = chart.pupils[pupil_id], chart.names[pupil_id], chart.places[pupil_id]
    index = seat_of(live.setup, pupil_id) if live else None
    state: State
    if live is None or index is None:
        state = "hand" if place.hand_raised else "here" if signed_in else "signed_out"
        return PupilStatus(pupil, name, state, table=place.table_number)
    seat, playing = live.setup.seats[index], live.setup.phase == "playing"
    stuck = live.stuck[index] if live.stuck and playing else None
    if seat.hand_raised or place.hand_raised:
        state = "hand"
    elif seat.stand_in and playing:
        state = "break" if seat.stand_in == "break" else "kept"
    elif not signed_in:
        others_here = any(live.present[i] for i, s in enumerate(live.setup.seats) if s.learner)
        overdue = playing and index in live.waiting and live.idle_seconds > _PATIENCE_SECONDS
        state = "awaited" if overdue and others_here else "signed_out"
    elif playing and not live.present[index]:
        state = "offline"
    elif stuck:
        state = "stuck"
    else:
        state = "turn" if playing and index in live.waiting else "here"
    why = _WHY_STUCK.get(stuck or "", "") if state == "stuck" else ""
    score = live.scores[index] if live.scores else None
    return PupilStatus(pupil, name, state, why, place.table_number, seat, score)
