"""The pupils of a class, and what is saved for each."""

from fastapi import APIRouter, HTTPException, Request, Response

from addends.classroom.accounts import admission
from addends.classroom.privacy import retention
from addends.classroom.rosters import enrolment
from addends.engine.errors import AddendsError
from addends.learning.support import HELP_LEVELS
from addends.store import pupils, staff
from addends.web.forms import FormDep, go_to
from addends.web.guards import ClassDep, ClassPupilDep, as_id
from addends.web.lessons import ConductorDep, way_in
from addends.web.routes.teacher.classes import class_path
from addends.web.services import ServicesDep
from addends.web.templating import render

router = APIRouter(prefix="/teacher/classes/{class_id}")


@router.get("/pupils")
async def pupils_page(request: Request, services: ServicesDep, school_class: ClassDep) -> Response:
    db, now = services.db, services.now()
    members = {pupil.id: pupil for pupil in await db.read(pupils.of_class, school_class.id)}
    teachers = await db.read(staff.teachers_of, school_class.id)
    teaching = {teacher.id for teacher in teachers}
    return render(
        request,
        "teacher/pupils.html",
        pupils=members,
        signed_in=await db.read(pupils.devices, school_class.id, now),
        apart=await db.read(pupils.apart_in, school_class.id),
        teachers=teachers,
        colleagues=[each for each in await db.read(staff.all_teachers) if each.id not in teaching],
        way_in=way_in(request, services, school_class),
        expiry=await db.read(retention.expiring, school_class.id, now),
        help_levels=HELP_LEVELS,
        now=now,
    )


@router.post("/apart")
async def keep_apart(services: ServicesDep, school_class: ClassDep, form: FormDep) -> Response:
    one, other = as_id(form.text("one")), as_id(form.text("other"))
    members = await services.db.read(pupils.of_class, school_class.id)
    if not {one, other} <= {pupil.id for pupil in members}:
        raise HTTPException(404, "This class has no such pupil.")
    if one == other:
        raise AddendsError("Choose two different pupils to keep apart.")
    await services.db.write(pupils.keep_apart, one, other, apart="undo" not in form)
    return go_to(class_path(school_class, "pupils#apart"))


@router.get("/pupils/{pupil_id}")
async def pupil_page(request: Request, services: ServicesDep, pupil: ClassPupilDep) -> Response:
    return render(request, "teacher/pupil.html", pupil=pupil, now=services.now())


@router.post("/pupils/{pupil_id}/support")
async def set_support(
    services: ServicesDep, conductor: ConductorDep, pupil: ClassPupilDep, form: FormDep
) -> Response:
    level = form.text("help")
    if level not in HELP_LEVELS:
        raise AddendsError(f"The help level must be one of {', '.join(HELP_LEVELS)}.")
    await services.db.write(pupils.change, pupil.id, help=level, read_aloud="read_aloud" in form)
    await conductor.refresh_seat(pupil)
    return Response(status_code=204)


@router.post("/pupils/{pupil_id}/rename")
async def rename(
    services: ServicesDep,
    conductor: ConductorDep,
    school_class: ClassDep,
    pupil: ClassPupilDep,
    form: FormDep,
) -> Response:
    given, family = enrolment.name_parts(form.text("given"), form.text("family"))
    await services.db.write(enrolment.rename, pupil, given, family)
    await conductor.refresh_seat(pupil)
    return go_to(class_path(school_class, "pupils"))


@router.post("/pupils/{pupil_id}/new-card")
async def new_card(services: ServicesDep, school_class: ClassDep, pupil: ClassPupilDep) -> Response:
    await services.db.write(admission.replace_card, pupil.id)
    return go_to(class_path(school_class, f"pupils/{pupil.id}?done=card"))


@router.post("/pupils/{pupil_id}/forgive")
async def forgive(services: ServicesDep, school_class: ClassDep, pupil: ClassPupilDep) -> Response:
    await services.db.write(admission.forgive_guesses, pupil.id)
    return go_to(class_path(school_class, f"pupils/{pupil.id}"))
