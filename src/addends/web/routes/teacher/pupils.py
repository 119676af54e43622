"""The pupils of a class, and what is saved for each."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, HTTPException, Request, Response

from addends.classroom.accounts import admission
from addends.classroom.accounts.pictures import PICTURES
from addends.classroom.privacy import retention
from addends.classroom.rosters import MAX_FULL_NAME, enrolment
from addends.classroom.year import moving, offers
from addends.engine.errors import FieldError
from addends.language import tr
from addends.learning.child.ranges import YEARS, range_of
from addends.learning.skills import RANGES
from addends.learning.support import HELP_LEVELS, READ_ALOUD, HelpLevel, ReadAloud
from addends.store.learners.child_models import model_of
from addends.store.school import pupils, staff
from addends.web.access.guards import ClassDep, ClassPupilDep
from addends.web.access.lessons import RunnerDep, join_address
from addends.web.forms import IdField, concerning, go_to
from addends.web.routes.teacher.classes import class_path
from addends.web.services import ServicesDep
from addends.web.templating import render

_NamePart = Annotated[str, Form(max_length=MAX_FULL_NAME)]
_Switch = Annotated[bool, Form()]

router = APIRouter(prefix="/teacher/classes/{class_id}")


@router.get("/pupils")
async def pupils_page(request: Request, services: ServicesDep, school_class: ClassDep) -> Response:
    db, now = services.db, services.now()
    members = await db.read(pupils.ever_in, school_class.id)
    teachers = await db.read(staff.teachers_of, school_class.id)
    teaching = {teacher.id for teacher in teachers}
    return render(
        request,
        "teacher/pupils.html",
        pupils={pupil.id: pupil for pupil in members if pupil.archived is None},
        archived=[pupil for pupil in members if pupil.archived is not None],
        signed_in=await db.read(pupils.devices, school_class.id, now),
        apart=await db.read(pupils.apart_in, school_class.id),
        teachers=teachers,
        colleagues=[each for each in await db.read(staff.all_teachers) if each.id not in teaching],
        address=join_address(request, services, school_class),
        expiry=await db.read(retention.expiring, school_class.id, now),
        offered=await db.read(offers.open_transfers, class_id=school_class.id),
        help_levels=HELP_LEVELS,
        years=YEARS,
        now=now,
    )


@router.post("/apart")
async def keep_apart(
    services: ServicesDep,
    school_class: ClassDep,
    one: IdField,
    other: IdField,
    undo: _Switch = False,
) -> Response:
    members = await services.db.read(pupils.of_class, school_class.id)
    if not {one, other} <= {pupil.id for pupil in members}:
        raise HTTPException(404, tr("This class has no such pupil."))
    if one == other:
        raise FieldError("other", tr("Choose two different pupils to keep apart."))
    await services.db.write(pupils.keep_apart, one, other, apart=not undo)
    return go_to(class_path(school_class, "pupils#apart"))


@router.get("/pupils/{pupil_id}")
async def pupil_page(
    request: Request, services: ServicesDep, school_class: ClassDep, pupil: ClassPupilDep
) -> Response:
    model = await services.db.read(model_of, pupil.learner)
    return render(
        request,
        "teacher/pupil.html",
        pupil=pupil,
        others=await services.db.read(moving.other_classes, pupil),
        pictures=PICTURES,
        ranges=RANGES,
        automatic=range_of(model, year=school_class.year),
        now=services.now(),
    )


@router.post("/pupils/{pupil_id}/range")
async def set_range(
    services: ServicesDep,
    pupil: ClassPupilDep,
    within: Annotated[Literal["automatic", "10", "20", "100"], Form()],
) -> Response:
    chosen = None if within == "automatic" else int(within)
    await services.db.write(pupils.change, pupil.id, within=chosen)
    return Response(status_code=204)


@router.post("/pupils/{pupil_id}/support")
async def set_support(
    services: ServicesDep,
    runner: RunnerDep,
    pupil: ClassPupilDep,
    level: Annotated[HelpLevel, Form(alias="help")],
    read_aloud: Annotated[ReadAloud, Form()] = "automatic",
) -> Response:
    await services.db.write(pupils.change, pupil.id, help=level, read_aloud=READ_ALOUD[read_aloud])
    await runner.submit_if_running(pupil.class_id)
    return Response(status_code=204)


@router.post("/pupils/{pupil_id}/rename")
async def rename(
    services: ServicesDep,
    runner: RunnerDep,
    school_class: ClassDep,
    pupil: ClassPupilDep,
    given: _NamePart,
    family: _NamePart = "",
) -> Response:
    with concerning("given"):
        given, family = enrolment.name_parts(given, family)
    await services.db.write(enrolment.rename, pupil, given, family)
    await runner.submit_if_running(pupil.class_id)
    return go_to(class_path(school_class, "pupils"))


@router.post("/pupils/{pupil_id}/archive")
async def archive(
    services: ServicesDep, runner: RunnerDep, school_class: ClassDep, pupil: ClassPupilDep
) -> Response:
    await services.db.write(enrolment.archive, pupil, services.now())
    await runner.submit_if_running(school_class.id)
    return go_to(class_path(school_class, "pupils?archived=1"))


@router.post("/pupils/{pupil_id}/bring-back")
async def bring_back(
    services: ServicesDep, school_class: ClassDep, pupil: ClassPupilDep
) -> Response:
    await services.db.write(enrolment.bring_back, pupil)
    return go_to(class_path(school_class, "pupils"))


@router.post("/pupils/{pupil_id}/new-card")
async def new_card(services: ServicesDep, school_class: ClassDep, pupil: ClassPupilDep) -> Response:
    await services.db.write(admission.replace_card, pupil.id)
    return go_to(class_path(school_class, f"pupils/{pupil.id}?done=card"))


@router.post("/pupils/{pupil_id}/forgive")
async def forgive(services: ServicesDep, school_class: ClassDep, pupil: ClassPupilDep) -> Response:
    await services.db.write(admission.forgive_guesses, pupil.id)
    return go_to(class_path(school_class, f"pupils/{pupil.id}"))
