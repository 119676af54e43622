"""The teacher's own table, and the marks that are made at it."""

from typing import Annotated, Final, Literal

import msgspec
from fastapi import APIRouter, HTTPException, Query, Request, Response
from pydantic import BaseModel, Field

from addends.classroom.reports.findings import TEACHING_ORDER
from addends.classroom.reports.small_group import SUMS, SumSet, mark_answer, small_group
from addends.language import tr
from addends.learning.skills import Skill
from addends.learning.sum_sets import range_to_ask
from addends.store import lessons, pupils
from addends.store.teacher_marks import TeacherMark
from addends.sums.explain import explain
from addends.web.guards import LessonClassDep
from addends.web.routes.reports.shared import CLASS, class_page
from addends.web.services import ServicesDep
from addends.web.templating import as_json

router = APIRouter()

_PAGE: Final = f"{CLASS}/small-group"

SetNumber = Annotated[int, Field(ge=1, le=10_000)]


class Seated(BaseModel):
    pupil: list[int] = []
    skill: Skill | Literal[""] = ""
    within: int = 20
    number: SetNumber | None = Field(None, alias="set")


class SpokenAnswer(BaseModel):
    pupil: int
    skill: Skill
    within: int
    number: SetNumber
    place: Annotated[int, Field(ge=0, lt=SUMS)]
    mark: TeacherMark | None


def _sum_set(skill: Skill, within: int, number: int) -> SumSet:
    return SumSet(skill, range_to_ask(skill, 10 if within <= 10 else 20), number)


@router.get(_PAGE)
async def small_group_page(
    request: Request,
    services: ServicesDep,
    school_class: LessonClassDep,
    asked: Annotated[Seated, Query()],
) -> Response:
    db, skill = services.db, asked.skill or None
    members = await db.read(pupils.of_class, school_class.id)
    seated = [pupil for pupil in members if pupil.id in asked.pupil]
    shown: dict[str, object] = {"table": None}
    if seated:
        sum_set = _sum_set(skill, asked.within, asked.number) if skill and asked.number else None
        learners = [pupil.learner for pupil in seated]
        table = await db.read(small_group, learners, services.now(), skill, sum_set)
        shown = {"table": table, "worked": msgspec.to_builtins(explain(table.sum_set.worked))}
    return await class_page(
        request,
        services,
        "small_group.html",
        members=members,
        seated=seated,
        skills=TEACHING_ORDER,
        lesson=await db.read(lessons.running, school_class.id),
        **shown,
    )


@router.post(f"/api{_PAGE}/marks")
async def mark_a_spoken_answer(
    services: ServicesDep, school_class: LessonClassDep, sent: SpokenAnswer
) -> Response:
    db = services.db
    members = await db.read(pupils.of_class, school_class.id)
    pupil = next((each for each in members if each.id == sent.pupil), None)
    if pupil is None:
        raise HTTPException(404, tr("This class has no such pupil."))
    lesson = await db.read(lessons.running, school_class.id)
    sum_set = _sum_set(sent.skill, sent.within, sent.number)
    when = services.now(), lesson.key if lesson else None
    return as_json(
        await db.write(mark_answer, pupil.learner, sum_set, sent.place, sent.mark, *when)
    )
