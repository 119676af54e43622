"""Joins the classroom to the server: who may come to a lesson's table, and from what address."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request
from sqlalchemy import Connection
from starlette.requests import HTTPConnection

from addends.classroom.lessons.conductor import TEACHING, Conductor
from addends.store import lessons
from addends.store.classes import SchoolClass
from addends.tables.model import Summary, Visitor
from addends.web.guards import as_id, class_run_by, pupils_of, staff_of
from addends.web.services import Services, ServicesDep, device_of


async def conductor_of(services: ServicesDep) -> Conductor:
    return Conductor(services.db, services.tables, services.now)


ConductorDep = Annotated[Conductor, Depends(conductor_of)]


async def identify(services: Services, browser: HTTPConnection, table: Summary) -> Visitor | None:
    """A table is for those who sit at it and whoever runs their class. Nobody else may watch."""
    signed_in = {pupil.learner for pupil in await pupils_of(browser, services)}
    seated = frozenset(signed_in.intersection(seat.learner for seat in table.setup.seats))
    supervises = False
    if member := await staff_of(browser, services):
        class_id = await services.db.read(_class_of, table.setup.lesson or "")
        supervises = await services.db.read(class_run_by, member, class_id) is not None
    return Visitor(device_of(browser), seated, supervises) if seated or supervises else None


def _class_of(connection: Connection, lesson_key: str) -> int:
    if lesson_key.startswith(TEACHING):
        return as_id(lesson_key.removeprefix(TEACHING))
    lesson = lessons.by_id(connection, as_id(lesson_key))
    return lesson.class_id if lesson else 0


@dataclass(frozen=True)
class WayIn:
    """How pupils' devices reach a class."""

    base: str
    shared: bool
    can_share: bool
    old_base: str | None
    """What is on the printed cards, if that is something else."""

    @property
    def address(self) -> str:
        return f"{self.base.removeprefix('http://')}/class"


def base_url(request: Request, services: Services) -> str:
    return services.network.base_url(request).rstrip("/")


def way_in(request: Request, services: Services, school_class: SchoolClass) -> WayIn:
    network, base = services.network, base_url(request, services)
    shared = network.shared or not network.is_host_machine(request)
    moved = shared and school_class.cards_address not in (None, base)
    return WayIn(
        base, shared, network.can_share(request), school_class.cards_address if moved else None
    )
