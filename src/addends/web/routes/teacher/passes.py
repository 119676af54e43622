"""Saved lessons, and the one-day pass with which a substitute runs one."""

from datetime import date, datetime, time, timedelta, timezone

from fastapi import APIRouter, HTTPException, Request, Response

from addends.classroom.accounts import teachers
from addends.classroom.lessons import planning
from addends.engine.errors import AddendsError
from addends.store import lessons, staff
from addends.web.forms import Fields, FormDep, go_to
from addends.web.guards import AccountDep, ClassDep, as_id
from addends.web.lessons import way_in
from addends.web.routes.teacher.access import KEY_PAGE
from addends.web.routes.teacher.classes import class_path
from addends.web.services import ServicesDep
from addends.web.templating import render

router = APIRouter(prefix="/teacher/classes/{class_id}/lesson/saved")


@router.get("")
async def saved_page(request: Request, services: ServicesDep, school_class: ClassDep) -> Response:
    now = services.now()
    passes = await services.db.read(staff.find_keys, now, class_id=school_class.id, kind="pass")
    return render(
        request,
        "teacher/saved.html",
        saved=await services.db.read(lessons.saved_for, school_class.id),
        # Midday is the same date here as at the school, though the server's zone may differ.
        passes=[(key, date.fromtimestamp(key.starts + teachers.DAY / 2)) for key in passes],
        today=date.fromtimestamp(now),
        planning=planning,
    )


@router.post("/delete")
async def delete(services: ServicesDep, school_class: ClassDep, form: FormDep) -> Response:
    await services.db.write(lessons.unsave, school_class.id, as_id(form.text("saved")))
    return go_to(class_path(school_class, "lesson/saved"))


@router.post("/pass")
async def make_pass(
    request: Request,
    services: ServicesDep,
    school_class: ClassDep,
    teacher: AccountDep,
    form: FormDep,
) -> Response:
    choices = await services.db.read(lessons.saved_for, school_class.id)
    saved = next((each for each in choices if each.id == as_id(form.text("saved"))), None)
    if saved is None:
        raise HTTPException(404, "This class has no such saved lesson.")
    midnight = _midnight(form, services.now())
    key = await services.db.write(
        teachers.issue_key,
        "pass",
        midnight.timestamp(),
        teacher_id=teacher.id,
        class_id=school_class.id,
        saved_lesson_id=saved.id,
    )
    way = way_in(request, services, school_class)
    return render(
        request,
        "teacher/pass.html",
        key=key,
        day=midnight.date(),
        plan=saved.plan,
        address=way.base + KEY_PAGE,
        local_address=services.network.local_url.rstrip("/") + KEY_PAGE
        if services.network.is_host_machine(request)
        else None,
        planning=planning,
    )


def _midnight(form: Fields, now: float) -> datetime:
    """The start of the chosen day, in the browser's zone if it says which that is."""
    try:
        zone = timezone(timedelta(minutes=int(form.text("zone")))) if form.text("zone") else None
        midnight = datetime.combine(date.fromisoformat(form.text("day")), time(), zone)
        starts = midnight.timestamp()
    except (ValueError, OverflowError, OSError):
        raise AddendsError("The day of a pass must be a date, such as 2026-09-30.") from None
    if not now - teachers.DAY < starts < now + 366 * teachers.DAY:
        raise AddendsError("A pass must be for today, or for a day within the next year.")
    return midnight


@router.post("/withdraw")
async def withdraw(services: ServicesDep, school_class: ClassDep, form: FormDep) -> Response:
    which = {"id": as_id(form.text("key")), "class_id": school_class.id, "kind": "pass"}
    await services.db.write(staff.remove_keys, **which)
    return go_to(class_path(school_class, "lesson/saved"))
