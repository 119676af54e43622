"""An assignment's sheets: printing them, and marking those that come back."""

from random import Random
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Form, HTTPException, Request, Response
from pydantic import BaseModel

from addends.classroom.homework import marking, sheets
from addends.classroom.homework.assigning import Checklist
from addends.classroom.homework.printing import sheets_pdf
from addends.language import tr
from addends.paper import Ink, Size
from addends.store.school.homework import Homework
from addends.store.school.pupils import Pupil
from addends.web.access.guards import ClassDep, as_id
from addends.web.forms import go_to
from addends.web.pdf import PaperDep, in_print_queue, pdf_response
from addends.web.routes.homework.assignments import HOMEWORK, ChecklistDep, path_of
from addends.web.services import ServicesDep
from addends.web.templating import render

router = APIRouter(prefix=f"{HOMEWORK}/{{assignment_id}}")


class SheetsForm(BaseModel):
    pupil: str = ""
    paper: Size | None = None
    ink: Ink | None = None


class MarksForm(BaseModel):
    wrong: list[int] = []
    blank: list[int] = []


def _rows_for(checklist: Checklist, pupil: str) -> list[tuple[Pupil, Homework]]:
    """The one pupil with this id, or with none, all who have the homework."""
    wanted = {as_id(pupil)} if pupil else {each.id for each in checklist.given_to}
    rows = [(each, work) for each, work in checklist.rows if each.id in wanted]
    if not rows:
        raise HTTPException(404, tr("No such pupil has this homework."))
    return rows


async def _row(checklist: ChecklistDep, pupil_id: str) -> tuple[Pupil, Homework]:
    return _rows_for(checklist, pupil_id)[0]


RowDep = Annotated[tuple[Pupil, Homework], Depends(_row)]


def _back_to(pupil: Pupil, work: Homework) -> Response:
    return go_to(f"{path_of(work.assignment)}#pupil-{pupil.id}")


@router.post("/sheets")
async def make_sheets(
    services: ServicesDep, checklist: ChecklistDep, form: Annotated[SheetsForm, Form()]
) -> Response:
    rows = _rows_for(checklist, form.pupil)
    chosen = await services.db.read(sheets.choose_missing, rows, Random())
    await services.db.write(sheets.keep, chosen)
    query = urlencode(form.model_dump(exclude_defaults=True))
    return go_to(f"{path_of(checklist.assignment)}/sheets.pdf?{query}")


@router.get("/sheets.pdf")
async def print_sheets(
    school_class: ClassDep, checklist: ChecklistDep, paper: PaperDep, pupil: str = ""
) -> Response:
    made = [(each, work.sheet) for each, work in _rows_for(checklist, pupil) if work.sheet]
    if not made:
        return go_to(path_of(checklist.assignment))
    pdf = await in_print_queue(sheets_pdf, school_class.name, checklist.assignment, made, paper)
    return pdf_response(pdf, f"homework {checklist.assignment.day}")


@router.get("/pupils/{pupil_id}")
async def marking_page(
    request: Request, services: ServicesDep, checklist: ChecklistDep, row: RowDep
) -> Response:
    pupil, work = row
    if work.sheet is None:
        return _back_to(pupil, work)
    marks = await services.db.read(marking.marks_on, checklist)
    return render(
        request,
        "homework/marking.html",
        pupil=pupil,
        work=work,
        marks=marks[pupil.id],
        assignment_path=path_of(work.assignment),
    )


@router.post("/pupils/{pupil_id}")
async def mark(services: ServicesDep, row: RowDep, form: Annotated[MarksForm, Form()]) -> Response:
    pupil, work = row
    await services.db.write(
        marking.mark, pupil, work.assignment, form.wrong, form.blank, services.now()
    )
    return _back_to(pupil, work)


@router.post("/pupils/{pupil_id}/unmark")
async def unmark(services: ServicesDep, row: RowDep) -> Response:
    pupil, work = row
    await services.db.write(marking.unmark, pupil, work.assignment, services.now())
    return _back_to(pupil, work)


@router.post("/pupils/{pupil_id}/game")
async def tick_game(
    services: ServicesDep, row: RowDep, played: Annotated[bool, Form()]
) -> Response:
    pupil, work = row
    await services.db.write(marking.tick_game, pupil, work.assignment, played, services.now())
    return _back_to(pupil, work)
