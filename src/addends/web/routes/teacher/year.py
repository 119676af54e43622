"""A class's side of the year: sending pupils on, starting the next year, and the archive."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response
from pydantic import BaseModel, Field

from addends.classroom.year import archiving, moving, offers
from addends.classroom.year.offers import Destination
from addends.learning.child.ranges import YEARS
from addends.store.school import staff
from addends.store.school.classes import SchoolClass
from addends.store.school.transfers import Transfer
from addends.web.access.guards import AccountDep, ClassPupilDep, KeptClassDep, as_id
from addends.web.access.lessons import RunnerDep
from addends.web.forms import IdField, concerning, go_to
from addends.web.routes.teacher.classes import ClassName, class_path
from addends.web.services import ServicesDep
from addends.web.templating import render

router = APIRouter(prefix="/teacher/classes/{class_id}")


class SendingForm(BaseModel):
    kind: Literal["move", "share", "year"]
    pupils: list[int] = []
    to: str = Field(pattern=r"^(new|(class|teacher)\.[1-9][0-9]{0,16})$")
    name: ClassName = ""
    year: int | None = Field(None, ge=0, lt=len(YEARS))

    def chosen(self, what: str) -> int:
        return as_id(self.to.removeprefix(f"{what}."))


@router.get("/move")
@router.get("/new-year")
async def sending_page(
    request: Request, services: ServicesDep, school_class: KeptClassDep, teacher: AccountDep
) -> Response:
    db = services.db
    return render(
        request,
        "year/send.html",
        new_year=request.url.path.endswith("new-year"),
        pupils=await db.read(offers.movable, school_class.id),
        ticked=as_id(request.query_params.get("pupil")),
        own=await db.read(offers.destinations, teacher.id, school_class.id),
        colleagues=[each for each in await db.read(staff.all_teachers) if each.id != teacher.id],
        years=YEARS,
    )


@router.post("/move")
async def send(
    services: ServicesDep,
    runner: RunnerDep,
    school_class: KeptClassDep,
    teacher: AccountDep,
    form: Annotated[SendingForm, Form()],
) -> Response:
    to = Destination(form.chosen("class") or None, form.name, form.year)
    receiver = form.chosen("teacher") or teacher.id
    sending = (form.kind, school_class.id, form.pupils, teacher, receiver, to, services.now())
    with concerning("to"):
        outcome = await services.db.write(offers.propose, *sending)
    await runner.submit_if_running(school_class.id)
    if not isinstance(outcome, Transfer):
        return go_to(arrivals_path(outcome, form.kind))
    if receiver == teacher.id:
        return go_to(f"/teacher/offers/{outcome.id}?to={to.class_id}")
    return go_to(class_path(school_class, "pupils"))


def arrivals_path(class_id: int, kind: str) -> str:
    return f"/teacher/classes/{class_id}/pupils?arrived={kind}"


@router.post("/withdraw-offer")
async def withdraw_offer(
    services: ServicesDep, school_class: KeptClassDep, offer: IdField
) -> Response:
    await services.db.write(offers.withdraw, offer, school_class.id)
    return _to_pupils(school_class)


@router.post("/pupils/{pupil_id}/end-sharing")
async def end_sharing(
    services: ServicesDep,
    runner: RunnerDep,
    school_class: KeptClassDep,
    pupil: ClassPupilDep,
    teacher: AccountDep,
    leaving: IdField,
) -> Response:
    left = await services.db.write(moving.end_sharing, teacher, pupil, leaving, services.now())
    await runner.submit_if_running(left.class_id)
    return go_to(class_path(school_class, f"pupils/{pupil.id}"))


@router.post("/archive")
async def archive(services: ServicesDep, school_class: KeptClassDep) -> Response:
    await services.db.write(archiving.archive_class, school_class.id, services.now())
    return _to_pupils(school_class)


@router.post("/bring-back")
async def bring_back(services: ServicesDep, school_class: KeptClassDep) -> Response:
    await services.db.write(archiving.bring_class_back, school_class.id, services.now())
    return _to_pupils(school_class)


def _to_pupils(school_class: SchoolClass) -> Response:
    return go_to(class_path(school_class, "pupils"))
