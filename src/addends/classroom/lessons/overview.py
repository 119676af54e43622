"""A running lesson as its teacher sees it: every table, and who needs attention."""

import asyncio
from dataclasses import dataclass
from typing import Final, Literal

from sqlalchemy import Connection

from addends.classroom.lessons import activities, working_alone
from addends.classroom.lessons.chart import Chart
from addends.classroom.lessons.seating import MovePupil, Swap, allows
from addends.classroom.lessons.snapshot import Snapshot
from addends.learning.tutoring.tutor import STUCK_SECONDS
from addends.store.database import Database
from addends.store.learners import tallies
from addends.store.school.pupils import Pupil
from addends.store.school.staff import Staff
from addends.tables.model import Overview, Seat
from addends.tables.registry import Tables

Situation = Literal[
    "hand", "stuck", "split", "offline", "awaited", "signed_out", "break", "kept", "turn", "here"
]
_NEEDY: Final[tuple[Situation, ...]] = ("hand", "stuck", "split", "offline", "awaited")
_PATIENCE_SECONDS: Final = 60
"""How long a table waits for a pupil before the teacher is told."""


@dataclass(frozen=True)
class PupilStatus:
    pupil: Pupil
    situation: Situation
    table: int = 0
    why_stuck: str | None = None
    seat: Seat | None = None


@dataclass(frozen=True)
class TableStatus:
    group: int
    number: int
    pupils: list[PupilStatus]
    live: Overview | None
    clash: bool
    """Two pupils who should be kept apart are here."""

    @property
    def bots(self) -> list[Seat]:
        return [seat for seat in self.live.setup.seats if seat.bot] if self.live else []

    @property
    def is_playing(self) -> bool:
        return self.live is not None and self.live.setup.phase == "playing"


@dataclass(frozen=True)
class SharingNote:
    """A pupil who changed tables by signing in on a classmate's tablet."""

    pupil: Pupil
    left: int
    others: list[Pupil]


@dataclass(frozen=True)
class LessonStatus:
    sums: int
    tables: list[TableStatus]
    absent: list[Pupil]
    taken_out: list[Pupil]
    sharing: list[SharingNote]

    @property
    def present(self) -> dict[int, PupilStatus]:
        return {status.pupil.id: status for table in self.tables for status in table.pupils}

    @property
    def needing_attention(self) -> list[PupilStatus]:
        needy = (status for status in self.present.values() if status.situation in _NEEDY)
        return sorted(needy, key=lambda status: _NEEDY.index(status.situation))


async def lesson_status(
    db: Database, tables: Tables, snapshot: Snapshot, member: Staff, now: float
) -> LessonStatus:
    """A substitute is not told who is kept apart."""
    chart, codes = snapshot.chart, list(snapshot.setups)
    overviews = dict(zip(codes, await asyncio.gather(*map(tables.overview, codes)), strict=True))
    stuck = await db.read(working_alone.who_is_stuck, snapshot, now)
    answering: set[str] = set()
    if any("waiting" in overview.stuck for overview in overviews.values()):
        answering = await db.read(_answering, snapshot.lesson.key, now)
    for overview in overviews.values():
        overview.stuck = tuple(
            None if why == "waiting" and seat.learner in answering else why
            for why, seat in zip(overview.stuck, overview.setup.seats, strict=False)
        )
    statuses = []
    for group in chart.rota.groups:
        for number, table in chart.tables_of(group).items():
            live = overviews.get(chart.games[number].code or "") if number in chart.games else None
            seated = [_status(snapshot, pupil, live, stuck.get(pupil), now) for pupil in table]
            clash = member.teacher is not None and any(chart.clashes(p, number) for p in table)
            statuses.append(TableStatus(group, number, seated, live, clash))
    away = [pupil for pupil in snapshot.pupils.values() if pupil.id not in chart.present]
    return LessonStatus(
        sums=await db.read(tallies.sums_in_lesson, snapshot.lesson.key),
        tables=statuses,
        absent=[pupil for pupil in away if pupil.id not in chart.positions],
        taken_out=[pupil for pupil in away if pupil.id in chart.positions],
        sharing=_sharing(snapshot),
    )


def possible_moves(chart: Chart, pupil: int) -> dict[str, set[int | None]]:
    """The tables that a pupil could join (None is a new one), and whom they could swap with.

    Keep-apart is left out of it, or the buttons on a substitute's page would give it away.
    """
    numbers = (*chart.tables, None)
    return {
        "tables": {n for n in numbers if allows(chart, MovePupil(pupil, n, keep_apart=False))},
        "swaps": {p for p in chart.present if allows(chart, Swap(pupil, p, keep_apart=False))},
    }


def _answering(connection: Connection, lesson: str, now: float) -> set[str]:
    """A table does not see a round of sums, so it takes a child who is busy with one for idle."""
    latest = tallies.last_tries(connection, lesson, 1)
    return {learner for learner, (last,) in latest.items() if now - last.at < STUCK_SECONDS}


def _sharing(snapshot: Snapshot) -> list[SharingNote]:
    """One note for each tablet, however many of its pupils moved."""
    chart, notes = snapshot.chart, {}
    for pupil, position in chart.positions.items():
        if position.moved_from:
            others = [snapshot.pupils[other] for other in chart.on_tablet_with(pupil)]
            note = SharingNote(snapshot.pupils[pupil], position.moved_from, others)
            notes[chart.devices.get(pupil, pupil)] = note
    return list(notes.values())


def _status(
    snapshot: Snapshot, pupil_id: int, live: Overview | None, stuck: str | None, now: float
) -> PupilStatus:
    chart, pupil, at = snapshot.chart, snapshot.pupils[pupil_id], snapshot.placements[pupil_id]
    seats = live.setup.seats if live else []
    index = next((i for i, seat in enumerate(seats) if seat.learner == pupil.learner), None)
    seat = None if index is None else seats[index]
    centre = chart.rota.centre_of(pupil_id)
    signed_in = pupil_id in chart.devices or not activities.needs_tablets(centre)
    situation: Situation
    if at.hand_raised or (seat and seat.hand_raised):
        situation = "hand"
    elif seat and any(chart.present[p] != at.table_number for p in chart.on_tablet_with(pupil_id)):
        situation = "split"
    elif live and index is not None and live.setup.phase == "playing":
        situation, stuck = _in_game(live, index, signed_in)
    elif not signed_in:
        situation = "signed_out"
    elif activities.page_of(centre) and not working_alone.is_connected(at, now):
        situation = "offline"
    else:
        situation = "stuck" if stuck else "here"
    why_stuck = stuck if situation == "stuck" else None
    return PupilStatus(pupil, situation, at.table_number, why_stuck, seat)


def _in_game(live: Overview, index: int, signed_in: bool) -> tuple[Situation, str | None]:
    seats, stuck = live.setup.seats, live.stuck[index]
    if stand_in := seats[index].stand_in:
        return "break" if stand_in == "break" else "kept", None
    if not signed_in:
        others_here = any(live.present[i] for i, seat in enumerate(seats) if seat.learner)
        overdue = index in live.waiting and live.idle_seconds > _PATIENCE_SECONDS
        return "awaited" if overdue and others_here else "signed_out", None
    if not live.present[index]:
        return "offline", None
    if stuck:
        return "stuck", stuck
    return "turn" if index in live.waiting else "here", None
