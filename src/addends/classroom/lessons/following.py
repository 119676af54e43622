"""Keeps a pupil's device with the lesson. Each of its pages asks here, every two seconds."""

from dataclasses import dataclass
from functools import cached_property
from typing import Final, Self

from sqlalchemy import Connection

from addends.classroom.lessons import activities
from addends.classroom.lessons.rota import Rota
from addends.store.school import lessons, pupils
from addends.store.school.lessons import Centre, Lesson, Placement
from addends.store.school.pupils import Pupil
from addends.tables.model import Setup
from addends.tables.registry import Tables

HOME: Final = "/class"
_TABLE: Final = "/t/"
_SIGNING_IN: Final = tuple(
    f"{HOME}/{page}" for page in ("code", "names", "pictures", "card", "sharing")
)


@dataclass(frozen=True)
class DeviceStatus:
    pupils: list[Pupil]
    """Those who are signed in. It is the last one's turn at a puzzle."""
    lesson: Lesson | None
    placements: dict[int, Placement]
    """Of those of `pupils` who are in the lesson."""

    @classmethod
    def read(cls, connection: Connection, device: str, now: float) -> Self:
        signed_in = pupils.on_device(connection, device, now)
        lesson = lessons.running(connection, signed_in[0].class_id) if signed_in else None
        present = lessons.places_in(connection, lesson.id) if lesson else {}
        return cls(signed_in, lesson, {p.id: present[p.id] for p in signed_in if p.id in present})

    @cached_property
    def centres(self) -> dict[int, Centre]:
        """Of those who are in the lesson."""
        rota = self.lesson and Rota.of(self.lesson)
        return {pupil: rota.centre_of(pupil) for pupil in self.placements} if rota else {}

    @property
    def stint(self) -> str | None:
        """Changes when a lesson begins or ends, and when these pupils go to another centre."""
        doing = sorted({centre.activity for centre in self.centres.values()})
        return (
            " ".join([self.lesson.key, str(self.lesson.turn), *doing])
            if self.lesson and doing
            else None
        )

    def page_of(self, pupil_id: int) -> str | None:
        if (at := self.placements.get(pupil_id)) is None:
            return None
        return (
            _TABLE + at.table_code if at.table_code else activities.page_of(self.centres[pupil_id])
        )

    @property
    def pages(self) -> set[str]:
        return set(filter(None, map(self.page_of, self.placements)))

    @property
    def next_page(self) -> str:
        """Pupils who must take turns on the device, or sit apart, choose from their home page."""
        page, *others = self.pages or {HOME}
        taking_turns = len(self.placements) > 1 and not page.startswith(_TABLE)
        return HOME if others or taking_turns else page


@dataclass(frozen=True)
class PupilDirections:
    go: str | None = None
    paused: bool = False
    stay: bool = False
    """Even when a lesson begins or ends."""


async def directions(tables: Tables, device: DeviceStatus, at: str) -> PupilDirections:
    """For a device that shows the path `at`."""
    paused = bool(device.lesson and device.lesson.paused)
    table = await _table_at(tables, at)
    if table and table.lesson:
        if at not in device.pages:
            return PupilDirections(device.next_page)
        # A game under way shows its own pause.
        return PupilDirections(paused=paused and table.phase != "playing", stay=True)
    if at.startswith(_SIGNING_IN):
        return PupilDirections(paused=paused, stay=True)
    called = at != device.next_page and await is_called(tables, device, at)
    return PupilDirections(device.next_page if called else None, paused)


async def is_called(tables: Tables, device: DeviceStatus, at: str = HOME) -> bool:
    """A table calls its players while its game is on. After that they may do something else."""
    if any(centre.activity == activities.WITH_TEACHER for centre in device.centres.values()):
        return True
    for page in device.pages:
        if not page.startswith(_TABLE):
            return at.split("/")[1:2] != page.split("/")[1:2]
        if (table := await _table_at(tables, page)) and table.phase == "playing":
            return True
    return False


async def is_waiting_for_seat(tables: Tables, device: DeviceStatus) -> bool:
    """As while the groups move on, or after a crash in the middle of a change."""
    if device.lesson and device.lesson.rotating:
        return True
    for pupil in device.pupils:
        if pupil.id in device.centres and activities.has_live_tables(device.centres[pupil.id]):
            table = await _table_at(tables, device.page_of(pupil.id) or "")
            if table is None or all(seat.learner != pupil.learner for seat in table.seats):
                return True
    return False


async def _table_at(tables: Tables, page: str) -> Setup | None:
    table = await tables.find(page.removeprefix(_TABLE)) if page.startswith(_TABLE) else None
    return table.setup if table else None
