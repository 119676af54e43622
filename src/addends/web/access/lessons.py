"""Joins the classroom to the server: who may come to a table, and from what address."""

from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, Request
from sqlalchemy import Connection
from starlette.requests import HTTPConnection

from addends.classroom.lessons.runner import TEACHING, LessonRunner
from addends.classroom.lessons.snapshot import seat_for
from addends.store.school import lessons
from addends.store.school.classes import SchoolClass
from addends.tables.model import Seat, Summary, Visitor
from addends.web.access.at_home import household_of
from addends.web.access.guards import as_id, class_run_by, staff_of
from addends.web.services import Services, ServicesDep, device_of, services_of
from addends.web.serving.network import is_loopback


async def runner_of(services: ServicesDep) -> LessonRunner:
    return LessonRunner(services.db, services.tables, services.now)


RunnerDep = Annotated[LessonRunner, Depends(runner_of)]


async def own_seats(browser: HTTPConnection) -> list[Seat]:
    """For the pupils on this device, or else its children. Whoever's turn it is comes first."""
    return list((await visitor_of(browser)).players)


async def visitor_of(browser: HTTPConnection) -> Visitor:
    """Outside a lesson. A child keeps their seats while a sibling or a guest has a turn."""
    device, here = device_of(browser), await household_of(browser)
    players = [seat_for(pupil, device) for pupil in reversed(here.pupils)] or here.seats()
    learners = frozenset(each.learner for each in here.pupils or here.children)
    return Visitor(device, learners, players=tuple(players))


async def identify(browser: HTTPConnection, table: Summary) -> Visitor | None:
    """A lesson's table is for those who sit at it and whoever runs their class, and nobody else."""
    services, device, visitor = services_of(browser), device_of(browser), await visitor_of(browser)
    if table.setup.lesson is None:
        return visitor
    seated = visitor.learners.intersection(seat.learner for seat in table.setup.seats)
    member = await staff_of(browser, services)
    if member:
        class_id = await services.db.read(_class_of, table.setup.lesson)
        if await services.db.read(class_run_by, member, class_id):
            return Visitor(device, seated, supervisor=True, substitute=member.teacher is None)
    return Visitor(device, seated) if seated else None


def _class_of(connection: Connection, lesson_key: str) -> int:
    if lesson_key.startswith(TEACHING):
        return as_id(lesson_key.removeprefix(TEACHING))
    lesson = lessons.by_id(connection, as_id(lesson_key))
    return lesson.class_id if lesson else 0


@dataclass(frozen=True)
class JoinAddress:
    """How other devices reach a class."""

    base: str
    shared: bool
    can_share: bool
    old_base: str | None
    """What is on the printed cards, if that is something else."""

    @property
    def to_type(self) -> str:
        return f"{self.base.removeprefix('http://')}/class"

    @property
    def can_be_scanned(self) -> bool:
        """On the device that scans it, a loopback address would mean that device."""
        return not is_loopback(urlsplit(self.base).hostname or "")


def join_address(request: Request, services: Services, school_class: SchoolClass) -> JoinAddress:
    network = services.network
    base = network.base_url(request)
    shared = network.shared or not network.is_host_machine(request)
    moved = shared and school_class.cards_address not in (None, base)
    return JoinAddress(
        base, shared, network.can_share(request), school_class.cards_address if moved else None
    )
