"""A teacher's classes, and what belongs to a class as a whole."""

from typing import Annotated

from fastapi import APIRouter, Form, HTTPException, Request, Response
from pydantic import StringConstraints
from sqlalchemy import Connection

from addends.classroom.accounts import admission, news, teachers
from addends.classroom.privacy import retention
from addends.classroom.rosters import enrolment
from addends.classroom.year import offers
from addends.language import tr
from addends.learning.child.ranges import YEARS
from addends.store.school import classes, lessons, pupils, staff
from addends.store.school.classes import SchoolClass
from addends.web.access.guards import (
    AccountDep,
    AdministratorDep,
    ClassDep,
    KeptClassDep,
    LessonClassDep,
    StaffDep,
    TeacherDep,
)
from addends.web.forms import IdField, go_to
from addends.web.routes.teacher.account import show_key
from addends.web.services import ServicesDep
from addends.web.templating import render

ClassName = Annotated[str, StringConstraints(max_length=enrolment.LONGEST_CLASS_NAME)]
_Word = Annotated[str, Form(max_length=20)]

router = APIRouter(prefix="/teacher")


def class_path(school_class: SchoolClass, page: str) -> str:
    return f"/teacher/classes/{school_class.id}/{page}"


def _back(school_class: SchoolClass, page: str) -> Response:
    known = page in ("pupils", "lesson/groups", "lesson/ended", "lesson/saved/pass", "projector")
    return go_to(class_path(school_class, page if known else "lesson"))


@router.get("")
async def classes_page(request: Request, services: ServicesDep, member: StaffDep) -> Response:
    if member.substitute_pass:
        return go_to(f"/teacher/classes/{member.substitute_pass.class_id}/lesson")
    db, teacher_id = services.db, member.teacher.id if member.teacher else 0
    taught = await db.read(_with_sizes, teacher_id)
    expiries = [
        (each, await db.read(retention.expiring, each.id, services.now())) for each, _, _ in taught
    ]
    return render(
        request,
        "teacher/classes.html",
        taught=[each for each in taught if not each[0].archived],
        archived=[each for each, _, _ in taught if each.archived],
        expiries=expiries,
        offered=await db.read(offers.open_transfers, receiver_id=teacher_id),
        news=await db.read(news.news_for, teacher_id, unseen=True),
    )


def _with_sizes(connection: Connection, teacher_id: int) -> list[tuple[SchoolClass, int, bool]]:
    return [
        (
            each,
            len(pupils.of_class(connection, each.id)),
            bool(lessons.running(connection, each.id)),
        )
        for each in classes.of_teacher(connection, teacher_id)
    ]


@router.get("/classes/{class_id}")
async def class_page(school_class: LessonClassDep) -> Response:
    return go_to(class_path(school_class, "pupils" if school_class.archived else "lesson"))


@router.post("/classes/{class_id}/open")
async def open_or_close(
    services: ServicesDep,
    school_class: LessonClassDep,
    is_open: Annotated[bool, Form(alias="open")] = False,
    back: _Word = "",
) -> Response:
    until = services.now() + admission.OPEN_SECONDS if is_open else 0
    await services.db.write(classes.change, school_class.id, open_until=until)
    return _back(school_class, back)


@router.post("/classes/{class_id}/share")
async def share(
    request: Request, services: ServicesDep, school_class: LessonClassDep, back: _Word = ""
) -> Response:
    if not services.network.can_share(request):
        raise HTTPException(403, tr("Sharing is turned on at the computer that runs Addends."))
    await services.network.share(True)
    return _back(school_class, back)


@router.post("/classes/{class_id}/sign-out-pupils")
async def sign_out_pupils(
    services: ServicesDep, school_class: LessonClassDep, back: _Word = ""
) -> Response:
    signed_in = await services.db.read(pupils.devices, school_class.id, services.now())
    await services.db.write(pupils.sign_out, list(signed_in))
    return _back(school_class, back)


@router.post("/classes/{class_id}/rename")
async def rename(
    services: ServicesDep,
    school_class: ClassDep,
    teacher: TeacherDep,
    name: Annotated[ClassName, Form()],
) -> Response:
    await services.db.write(enrolment.rename_class, school_class.id, teacher.id, name)
    return go_to(class_path(school_class, "pupils"))


@router.post("/classes/{class_id}/year")
async def set_year(
    services: ServicesDep, school_class: ClassDep, year: Annotated[int, Form(ge=0, lt=len(YEARS))]
) -> Response:
    await services.db.write(classes.change, school_class.id, year=year)
    return Response(status_code=204)


@router.post("/classes/{class_id}/my-sums")
async def switch_my_sums(
    services: ServicesDep, school_class: ClassDep, on: Annotated[bool, Form()] = False
) -> Response:
    await services.db.write(classes.change, school_class.id, my_sums=on)
    return Response(status_code=204)


@router.post("/classes/{class_id}/new-code")
async def new_code(services: ServicesDep, school_class: ClassDep) -> Response:
    await services.db.write(enrolment.renew_code, school_class.id)
    return go_to(class_path(school_class, "pupils"))


@router.post("/classes/{class_id}/teachers/invite")
async def invite_co_teacher(
    request: Request, services: ServicesDep, school_class: ClassDep, teacher: AdministratorDep
) -> Response:
    belongs = {"teacher_id": teacher.id, "class_id": school_class.id}
    key = await services.db.write(teachers.issue_key, "invitation", services.now(), **belongs)
    return show_key(request, services, "invitation", key)


@router.post("/classes/{class_id}/teachers/add")
async def add_co_teacher(
    services: ServicesDep, school_class: KeptClassDep, _: AccountDep, teacher: IdField
) -> Response:
    colleague = await services.db.read(staff.find_teacher, id=teacher)
    if colleague is None:
        raise HTTPException(404, tr("There is no such teacher."))
    await services.db.write(classes.add_teacher, school_class.id, colleague.id)
    return go_to(class_path(school_class, "pupils#teachers"))


@router.post("/classes/{class_id}/teachers/remove")
async def remove_co_teacher(
    services: ServicesDep, school_class: KeptClassDep, account: AccountDep, teacher: IdField
) -> Response:
    await services.db.write(teachers.remove_from_class, school_class.id, teacher)
    has_left = teacher == account.id
    return go_to("/teacher" if has_left else class_path(school_class, "pupils#teachers"))
