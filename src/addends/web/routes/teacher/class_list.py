"""A class list on its way in: paste or upload, preview, correct, confirm.

The list travels in the preview's form, so nothing of it is saved until the teacher confirms.
"""

import asyncio
import base64
from dataclasses import replace
from typing import Annotated, Any, Final

from fastapi import APIRouter, Depends, HTTPException, Request, Response, UploadFile
from fastapi.exceptions import RequestValidationError
from pydantic import Base64Bytes, BaseModel, Field, Json, StringConstraints, ValidationError

from addends.classroom.rosters import MAX_BYTES, MAX_FULL_NAME, enrolment, importing, read_roster
from addends.classroom.rosters.roster import Roster, RosterError
from addends.store.school import pupils
from addends.store.school.classes import SchoolClass
from addends.web.access.guards import ClassDep, TeacherDep
from addends.web.access.lessons import RunnerDep
from addends.web.forms import concerning, go_to
from addends.web.routes.teacher.classes import ClassName, class_path
from addends.web.services import Services, ServicesDep
from addends.web.templating import render

_PIECE: Final = 600_000
"""Of a list in one hidden field, which may hold a megabyte once encoded."""
_LONGEST_PLAIN_FORM: Final = 64_000
_Answer = Annotated[str, StringConstraints(max_length=2 * MAX_FULL_NAME)]


async def _multipart_if_long(request: Request) -> None:
    """Undoing the percent signs of a long form would keep every table waiting."""
    is_plain = request.headers.get("content-type", "").lower().startswith("application/x-www-form")
    if is_plain and int(request.headers.get("content-length", MAX_BYTES)) > _LONGEST_PLAIN_FORM:
        raise HTTPException(413)


router = APIRouter(prefix="/teacher/classes", dependencies=[Depends(_multipart_if_long)])


def _form(model: type[BaseModel]) -> Any:
    """Unlike FastAPI's `Form`, this parses nothing until a teacher is known to have sent it."""

    async def parse(request: Request, _: TeacherDep) -> BaseModel:
        form = await request.form()
        try:
            return model.model_validate({**form, "pieces": form.getlist("pieces")})
        except ValidationError as error:
            raise RequestValidationError(error.errors()) from None

    return Depends(parse)


class NewList(BaseModel):
    names: str = Field("", max_length=MAX_BYTES)
    file: UploadFile | None = None

    async def read(self) -> tuple[bytes | str, Roster]:
        upload = self.file if self.file and self.file.filename else None
        source = await upload.read(MAX_BYTES + 1) if upload else self.names
        with concerning("file" if upload else "names"):
            roster = await asyncio.to_thread(read_roster, source)
            # With one column there is nothing to choose, so the form is the place to mend it.
            if roster.problem and all(len(row.cells) == 1 for row in roster.first_rows):
                raise RosterError(roster.problem)
        return source, roster


class NewClass(NewList):
    name: ClassName


class Previewed(BaseModel):
    pieces: list[Base64Bytes] = []
    pasted: bool = False
    answers: Json[dict[_Answer, _Answer]] = {}

    @property
    def source(self) -> bytes | str:
        data = b"".join(self.pieces)
        return data.decode(errors="replace") if self.pasted else data


@router.post("")
async def new_class(
    request: Request,
    services: ServicesDep,
    teacher: TeacherDep,
    form: Annotated[NewClass, _form(NewClass)],
) -> Response:
    has_list = (form.file and form.file.filename) or form.names.strip()
    listed = await form.read() if has_list else None
    with concerning("name"):
        made = await services.db.write(enrolment.empty_class, teacher.id, form.name, services.now())
    if listed is None:
        return go_to(class_path(made, "pupils/add"))
    request.state.school_class = made
    return await _preview(request, services, made, *listed, {})


@router.get("/{class_id}/pupils/add")
async def add_page(request: Request, school_class: ClassDep) -> Response:
    return render(request, "teacher/add_pupils.html")


@router.post("/{class_id}/pupils/preview")
async def preview(
    request: Request,
    services: ServicesDep,
    school_class: ClassDep,
    form: Annotated[NewList, _form(NewList)],
) -> Response:
    return await _preview(request, services, school_class, *await form.read(), {})


@router.post("/{class_id}/pupils/preview/again")
async def preview_again(
    request: Request,
    services: ServicesDep,
    school_class: ClassDep,
    form: Annotated[Previewed, _form(Previewed)],
) -> Response:
    roster = await asyncio.to_thread(read_roster, form.source, form.answers)
    return await _preview(request, services, school_class, form.source, roster, form.answers)


@router.post("/{class_id}/pupils/confirm")
async def confirm(
    request: Request,
    services: ServicesDep,
    runner: RunnerDep,
    school_class: ClassDep,
    form: Annotated[Previewed, _form(Previewed)],
) -> Response:
    roster = await asyncio.to_thread(read_roster, form.source, form.answers)
    try:
        done = await services.db.write(
            importing.carry_out, school_class.id, roster, form.answers, services.now()
        )
    except RosterError as error:
        refused = replace(roster, problem=str(error))
        return await _preview(request, services, school_class, form.source, refused, form.answers)
    await runner.submit_if_running(school_class.id)
    page = "lesson" if done.is_first else f"pupils?added={done.added}&archived={done.archived}"
    return go_to(class_path(school_class, page))


async def _preview(
    request: Request,
    services: Services,
    school_class: SchoolClass,
    source: bytes | str,
    roster: Roster,
    answers: dict[str, str],
) -> Response:
    members = await services.db.read(pupils.ever_in, school_class.id)
    answers = {"newest": str(max((pupil.id for pupil in members), default=0))} | answers
    data = source.encode(errors="replace") if isinstance(source, str) else source
    starts = range(0, len(data), _PIECE)
    return render(
        request,
        "teacher/preview.html",
        status_code=400 if roster.problem else 200,
        pieces=[base64.b64encode(data[start : start + _PIECE]).decode() for start in starts],
        pasted=isinstance(source, str),
        answers=answers,
        roster=roster,
        comparison=await asyncio.to_thread(importing.compare, roster, answers, members),
    )
