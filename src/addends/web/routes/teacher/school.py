"""An administrator's page: the school's teachers, and its backups."""

import asyncio
from collections.abc import AsyncIterator
from datetime import date, datetime
from pathlib import Path
from typing import Annotated, Final

from fastapi import APIRouter, Depends, Form, HTTPException, Request, Response
from fastapi.responses import FileResponse

from addends.classroom.accounts import administration, keys, passwords, teachers
from addends.language import tr
from addends.store import daily_backups
from addends.store.backup import back_up
from addends.store.school import staff
from addends.store.school.staff import Teacher
from addends.web.access.guards import AdministratorDep, as_id
from addends.web.forms import IdField, concerning, go_to
from addends.web.routes.teacher.access import PasswordField, require_safe_line
from addends.web.routes.teacher.account import show_key
from addends.web.services import ServicesDep
from addends.web.templating import render

_PAGE: Final = "/teacher/school"

router = APIRouter(prefix=_PAGE)


async def _teacher(teacher_id: str, services: ServicesDep, _: AdministratorDep) -> Teacher:
    teacher = await services.db.read(staff.find_teacher, id=as_id(teacher_id))
    if teacher is None:
        raise HTTPException(404, tr("There is no such teacher."))
    return teacher


async def _passing_copy(services: ServicesDep) -> AsyncIterator[Path]:
    with daily_backups.passing_copy(services.folder) as file:
        yield file


_ColleagueDep = Annotated[Teacher, Depends(_teacher)]


@router.get("")
async def school_page(request: Request, services: ServicesDep, _: AdministratorDep) -> Response:
    db, now = services.db, services.now()
    backed_up = await db.read(daily_backups.latest_backup, services.folder, now)
    return render(
        request,
        "teacher/school.html",
        accounts=await db.read(administration.accounts),
        invitations=await db.read(staff.find_keys, now, kind="invitation"),
        backed_up=backed_up and datetime.fromtimestamp(backed_up),
        now=now,
    )


@router.post("/invite")
async def invite(request: Request, services: ServicesDep, actor: AdministratorDep) -> Response:
    now = services.now()
    key = await services.db.write(teachers.issue_key, "invitation", now, teacher_id=actor.id)
    return show_key(request, services, "invitation", key, _PAGE)


@router.post("/withdraw")
async def withdraw(services: ServicesDep, _: AdministratorDep, key: IdField) -> Response:
    await services.db.write(staff.remove_keys, kind="invitation", id=key)
    return go_to(_PAGE)


@router.post("/teachers/{teacher_id}/role")
async def set_role(
    services: ServicesDep,
    actor: AdministratorDep,
    teacher: _ColleagueDep,
    administrator: Annotated[bool, Form()],
) -> Response:
    await services.db.write(administration.appoint, actor, teacher, administrator, services.now())
    return go_to("/teacher" if teacher.id == actor.id else _PAGE)


@router.post("/teachers/{teacher_id}/reset")
async def reset_password(
    request: Request, services: ServicesDep, actor: AdministratorDep, teacher: _ColleagueDep
) -> Response:
    unknown, now = await passwords.hashed(keys.new_secret()), services.now()
    key = await services.db.write(administration.reset_password, actor, teacher, unknown, now)
    return show_key(request, services, "reset", key, _PAGE)


@router.post("/teachers/{teacher_id}/hand-on")
async def hand_on(
    services: ServicesDep,
    actor: AdministratorDep,
    teacher: _ColleagueDep,
    taught: IdField,
    heir: IdField,
) -> Response:
    await services.db.write(administration.hand_on, actor, teacher, taught, heir, services.now())
    return go_to(f"{_PAGE}?done=handed")


@router.post("/teachers/{teacher_id}/remove")
async def remove(
    services: ServicesDep, actor: AdministratorDep, teacher: _ColleagueDep, heir: IdField = 0
) -> Response:
    await services.db.write(administration.remove, actor, teacher, heir, services.now())
    return go_to(f"{_PAGE}?done=removed")


@router.post("/backup")
async def download_backup(
    request: Request,
    services: ServicesDep,
    actor: AdministratorDep,
    password: PasswordField,
    file: Annotated[Path, Depends(_passing_copy)],
) -> Response:
    """Made afresh, so that it holds nobody who has been erased, and any process can send it."""
    db, now = services.db, services.now()
    await require_safe_line(request, services)
    with concerning("password"):
        await teachers.confirm_password(db, actor, password, now)
    await asyncio.to_thread(back_up, db, file)
    await db.write(administration.note_download, actor, now)
    name = f"addends-{date.fromtimestamp(now)}.sqlite3"
    return FileResponse(file, filename=name)
