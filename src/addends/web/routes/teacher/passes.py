"""Saved lessons, and the one-day pass with which a substitute runs one."""

from datetime import date
from typing import Annotated, Final

from fastapi import APIRouter, Form, Request, Response
from pydantic import BaseModel, Field

from addends.classroom.accounts import teachers
from addends.classroom.lessons import saved
from addends.language.typed_names import clean_name
from addends.store.school import lessons, staff
from addends.web.access.guards import AccountDep, ClassDep
from addends.web.access.lessons import join_address
from addends.web.forms import go_to, with_cookie
from addends.web.routes.teacher.access import KEY_PAGE
from addends.web.routes.teacher.classes import class_path
from addends.web.routes.teacher.lesson_forms import Id
from addends.web.services import ServicesDep
from addends.web.templating import render

_PASS_COOKIE: Final = "addends_pass"
"""Only a digest of a pass is stored, so the browser holds its code until it has been printed."""
_PASS_SECONDS: Final = 15 * 60

router = APIRouter(prefix="/teacher/classes/{class_id}/lesson/saved")


_Name = Annotated[str, Field(max_length=saved.LONGEST_NAME)]


class SavedForm(BaseModel):
    saved: Id
    name: _Name = ""


class PassForm(BaseModel):
    saved: Id
    day: date
    label: _Name = ""
    zone: int | None = Field(None, gt=-24 * 60, lt=24 * 60)


@router.get("")
async def saved_page(request: Request, services: ServicesDep, school_class: ClassDep) -> Response:
    now = services.now()
    return render(
        request,
        "teacher/saved.html",
        kept=await services.db.read(lessons.saved_for, school_class.id),
        passes=await services.db.read(staff.find_keys, now, class_id=school_class.id, kind="pass"),
        now=now,
        date_at=date.fromtimestamp,
        saved=saved,
    )


@router.post("/rename")
async def rename(
    services: ServicesDep, school_class: ClassDep, form: Annotated[SavedForm, Form()]
) -> Response:
    await services.db.write(
        lessons.rename_saved, school_class.id, form.saved, clean_name(form.name)
    )
    return go_to(class_path(school_class, "lesson/saved"))


@router.post("/delete")
async def delete(
    services: ServicesDep, school_class: ClassDep, form: Annotated[SavedForm, Form()]
) -> Response:
    await services.db.write(lessons.unsave, school_class.id, form.saved)
    return go_to(class_path(school_class, "lesson/saved"))


@router.post("/pass")
async def make_pass(
    request: Request,
    services: ServicesDep,
    school_class: ClassDep,
    teacher: AccountDep,
    form: Annotated[PassForm, Form()],
) -> Response:
    starts = saved.start_of(form.day, form.zone, services.now())
    code = await services.db.write(
        saved.make_pass, school_class.id, form.saved, teacher.id, starts, clean_name(form.label)
    )
    onward = go_to(class_path(school_class, "lesson/saved/pass"))
    return with_cookie(onward, request, _PASS_COOKIE, code, _PASS_SECONDS)


@router.get("/pass")
async def pass_page(
    request: Request, services: ServicesDep, school_class: ClassDep, _: AccountDep
) -> Response:
    code, network = request.cookies.get(_PASS_COOKIE, ""), services.network
    key = await services.db.read(teachers.find_key, code, services.now())
    if key is None or key.kind != "pass" or key.class_id != school_class.id:
        return go_to(class_path(school_class, "lesson/saved"))
    return render(
        request,
        "teacher/pass.html",
        key=key,
        code=code,
        day=saved.day_of(key),
        lesson=await services.db.read(saved.find, school_class.id, key.saved_lesson_id),
        address=join_address(request, services, school_class),
        local_base=network.local_url if network.is_host_machine(request) else None,
        key_page=KEY_PAGE,
    )


@router.post("/withdraw")
async def withdraw(
    services: ServicesDep, school_class: ClassDep, key: Annotated[Id, Form()]
) -> Response:
    await services.db.write(staff.remove_keys, id=key, class_id=school_class.id, kind="pass")
    return go_to(class_path(school_class, "lesson/saved"))
