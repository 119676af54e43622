"""A class's homework: assigning it, changing it, and seeing who has done it."""

from datetime import date, timedelta
from typing import Annotated, Any, Final

from fastapi import APIRouter, Depends, Form, HTTPException, Request, Response
from pydantic import BaseModel, Field

from addends.classroom.homework import assigning, marking
from addends.classroom.homework.assigning import ACTIVITIES, Checklist, Wanted
from addends.classroom.lessons.saved import groups_of
from addends.engine.errors import FieldError
from addends.language import tr
from addends.store.school import pupils
from addends.store.school.homework import Assignment
from addends.web.access.guards import ClassDep, as_id
from addends.web.forms import go_to
from addends.web.pdf import PaperDep
from addends.web.services import Services, ServicesDep
from addends.web.templating import render

HOMEWORK: Final = "/teacher/classes/{class_id}/homework"
_USUAL_TIME: Final = timedelta(days=7)

router = APIRouter(prefix=HOMEWORK)


class AssignmentForm(BaseModel):
    activity: str
    pupil: list[int] = []
    day: date
    zone: int | None = Field(None, gt=-24 * 60, lt=24 * 60)

    def wanted(self) -> Wanted:
        if self.activity not in ACTIVITIES:
            raise FieldError("activity", tr("Choose My sums or a game."))
        return Wanted(self.activity, self.pupil, self.day, self.zone)


async def _checklist(
    assignment_id: str, services: ServicesDep, school_class: ClassDep
) -> Checklist:
    found = await services.db.read(assigning.checklists, school_class.id, id=as_id(assignment_id))
    if not found:
        raise HTTPException(404, tr("This class has no such homework."))
    return found[0]


ChecklistDep = Annotated[Checklist, Depends(_checklist)]


def path_of(assignment: Assignment) -> str:
    return f"{HOMEWORK.format(class_id=assignment.class_id)}/{assignment.id}"


async def _choices(services: Services, class_id: int) -> dict[str, Any]:
    return {
        "assigning": assigning,
        "members": await services.db.read(pupils.of_class, class_id),
        "groups": await services.db.read(groups_of, class_id),
    }


@router.get("")
async def homework_page(
    request: Request, services: ServicesDep, school_class: ClassDep
) -> Response:
    return render(
        request,
        "homework/class.html",
        checklists=await services.db.read(assigning.checklists, school_class.id),
        now=services.now(),
        usual_day=date.fromtimestamp(services.now()) + _USUAL_TIME,
        **await _choices(services, school_class.id),
    )


@router.post("")
async def assign(
    services: ServicesDep, school_class: ClassDep, form: Annotated[AssignmentForm, Form()]
) -> Response:
    made = await services.db.write(assigning.assign, school_class.id, form.wanted(), services.now())
    return go_to(f"{HOMEWORK.format(class_id=school_class.id)}/{made}")


@router.get("/{assignment_id}")
async def assignment_page(
    request: Request, services: ServicesDep, checklist: ChecklistDep, paper: PaperDep
) -> Response:
    return render(
        request,
        "homework/assignment.html",
        checklist=checklist,
        marks=await services.db.read(marking.marks_on, checklist),
        game_to_play=marking.game_to_play,
        here=path_of(checklist.assignment),
        paper=paper,
        **await _choices(services, checklist.assignment.class_id),
    )


@router.post("/{assignment_id}")
async def revise(
    services: ServicesDep, checklist: ChecklistDep, form: Annotated[AssignmentForm, Form()]
) -> Response:
    await services.db.write(assigning.revise, checklist.assignment, form.wanted(), services.now())
    return go_to(path_of(checklist.assignment))


@router.post("/{assignment_id}/withdraw")
async def withdraw(services: ServicesDep, checklist: ChecklistDep) -> Response:
    await services.db.write(assigning.withdraw, checklist.assignment)
    return go_to(path_of(checklist.assignment))
