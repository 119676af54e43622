"""A class list on its way in: paste or upload, preview, correct, confirm.

The list travels in the preview's form, so nothing of it is saved until the teacher confirms.
"""

import asyncio
import base64
from typing import Final

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection

from addends.classroom.rosters import (
    MAX_BYTES,
    ListedPupil,
    Roster,
    RosterError,
    enrolment,
    read_roster,
)
from addends.classroom.rosters.recognition import recognise
from addends.engine.errors import AddendsError
from addends.store import classes, pupils
from addends.store.classes import SchoolClass
from addends.web.forms import Fields, FormDep, go_to
from addends.web.guards import ClassDep, TeacherDep
from addends.web.routes.teacher.classes import class_path
from addends.web.services import Services, ServicesDep
from addends.web.templating import render

_MOST_SKIPPED_SHOWN: Final = 200

router = APIRouter(prefix="/teacher/classes")


@router.post("")
async def new_class(
    request: Request, services: ServicesDep, teacher: TeacherDep, form: FormDep
) -> Response:
    name = enrolment.class_name(form.text("name"))
    school_class = await services.db.write(_class_named, teacher.id, name, services.now())
    request.state.school_class = school_class
    if not (form.file("file") or form.text("names").strip()):
        return go_to(class_path(school_class, "pupils/add"))
    return await preview(request, services, school_class, form)


def _class_named(connection: Connection, teacher_id: int, name: str, now: float) -> SchoolClass:
    """Sending the form again, after Back or a reload, makes no second class."""
    for taught in classes.of_teacher(connection, teacher_id):
        if taught.name == name:
            return taught
    enrolment.create_class(connection, teacher_id, name, now)
    return classes.of_teacher(connection, teacher_id)[-1]


@router.get("/{class_id}/pupils/add")
async def add_page(request: Request, school_class: ClassDep) -> Response:
    return render(request, "teacher/add_pupils.html", names="", error=None)


@router.post("/{class_id}/pupils/preview")
async def preview(
    request: Request, services: ServicesDep, school_class: ClassDep, form: FormDep
) -> Response:
    source = await _source(form)
    try:
        roster = await asyncio.to_thread(read_roster, source, form.under("answer."))
    except RosterError as error:
        names = source[:MAX_BYTES] if isinstance(source, str) else form.text("names")
        return render(request, "teacher/add_pupils.html", status_code=400, names=names, error=error)
    return await _preview_page(request, services, school_class, source, roster)


async def _preview_page(
    request: Request,
    services: Services,
    school_class: SchoolClass,
    source: bytes | str,
    roster: Roster,
) -> Response:
    known = await services.db.read(pupils.ever_in, school_class.id)
    recognised = await asyncio.to_thread(recognise, roster.pupils, known)
    rows = [
        (place, row, pupil)
        for place, (row, pupil) in enumerate(zip(roster.pupils, recognised, strict=True))
    ]
    data = source.encode(errors="replace") if isinstance(source, str) else source
    return render(
        request,
        "teacher/preview.html",
        carried=(
            "pasted" if isinstance(source, str) else "uploaded",
            base64.b64encode(data).decode(),
        ),
        roster=roster,
        new=[(place, row) for place, row, pupil in rows if pupil is None],
        known=[(place, row, pupil) for place, row, pupil in rows if pupil],
        skipped=roster.skipped[:_MOST_SKIPPED_SHOWN],
        missing=[pupil for pupil in known if pupil not in recognised],
    )


@router.post("/{class_id}/pupils/confirm")
async def confirm(services: ServicesDep, school_class: ClassDep, form: FormDep) -> Response:
    # Row numbers refer to the list as it was previewed, whatever the questions now say.
    roster = await asyncio.to_thread(read_roster, await _source(form), form.under("previewed."))
    kept, namesakes = set(form.texts("keep")), set(form.texts("namesake"))
    listed, twins = [], []
    for place, row in enumerate(roster.pupils):
        if str(place) in namesakes:
            twins.append(row)
        elif str(place) in kept:
            listed.append(_corrected(row, form.text(f"name.{place}")))
    rescued = (form.text(f"skipped.{place}") for place in form.texts("rescue"))
    listed += [enrolment.typed_pupil(name) for name in rescued if name.strip()]

    def enrol(connection: Connection) -> int:
        added = enrolment.enrol(connection, school_class.id, listed, services.now())
        enrolment.add_pupils(connection, school_class.id, twins, services.now())
        return added + len(twins)

    is_first = not await services.db.read(pupils.of_class, school_class.id)
    added = await services.db.write(enrol)
    page = "lesson" if is_first and added else f"pupils?added={added}"
    return go_to(class_path(school_class, page))


def _corrected(row: ListedPupil, typed: str) -> ListedPupil:
    """An untouched name keeps the list's own split into given and family."""
    untouched = typed.strip() in ("", row.name)
    return row if untouched else enrolment.typed_pupil(typed, row.row, row.ids)


async def _source(form: Fields) -> bytes | str:
    if upload := form.file("file"):
        return await upload.read(MAX_BYTES + 1)
    try:
        if "uploaded" in form:
            return base64.b64decode(form.text("uploaded"), validate=True)
        if "pasted" in form:
            return base64.b64decode(form.text("pasted"), validate=True).decode()
    except ValueError:
        raise AddendsError(
            "The preview was damaged. Please paste or upload the list again."
        ) from None
    return form.text("names")
