"""The teacher's own table, and the marks that are made at it."""

from collections.abc import Sequence
from typing import Annotated, Final, Literal

import msgspec
from fastapi import APIRouter, HTTPException, Query, Request, Response
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from addends.classroom.lessons.rota import Rota
from addends.classroom.reports.findings import TEACHING_ORDER
from addends.classroom.reports.small_group import (
    SUMS,
    SumSet,
    mark_answer,
    small_group,
    was_marked_before,
)
from addends.language import tr
from addends.learning.asking.sum_sets import range_to_ask
from addends.learning.skills import Skill
from addends.store.learners.teacher_marks import TeacherMark
from addends.store.school import lessons, pupils
from addends.store.school.pupils import Pupil
from addends.sums.explain import explain
from addends.web.access.guards import LessonClassDep, StaffDep
from addends.web.routes.reports.shared import CLASS, class_page
from addends.web.services import ServicesDep
from addends.web.templating import as_json

router = APIRouter()

_PAGE: Final = f"{CLASS}/small-group"


class SetChoice(BaseModel):
    skill: Skill | Literal[""] = ""
    within: int = 20
    set: Annotated[int, Field(ge=1, le=10_000)] | None = None

    @property
    def sum_set(self) -> SumSet | None:
        if not (self.skill and self.set):
            return None
        return SumSet(
            self.skill, range_to_ask(self.skill, 20 if self.within > 10 else 10), self.set
        )


class TableChoice(SetChoice):
    pupil: list[int] = []


class SpokenAnswer(SetChoice):
    skill: Skill
    set: Annotated[int, Field(ge=1, le=10_000)]
    pupil: int
    place: Annotated[int, Field(ge=0, lt=SUMS)]
    mark: TeacherMark | None


@router.get(_PAGE)
async def small_group_page(
    request: Request,
    services: ServicesDep,
    member: StaffDep,
    school_class: LessonClassDep,
    asked: Annotated[TableChoice, Query()],
) -> Response:
    db = services.db
    members = await db.read(pupils.of_class, school_class.id)
    seated = [pupil for pupil in members if pupil.id in asked.pupil]
    shown: dict[str, object] = {"table": None}
    if seated:
        group = seated if member.teacher else await db.read(_for_a_pass, seated, asked.sum_set)
        learners, skill = [pupil.learner for pupil in group], asked.skill or None
        table = await db.read(small_group, learners, services.now(), skill, asked.sum_set)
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
    services: ServicesDep, member: StaffDep, school_class: LessonClassDep, sent: SpokenAnswer
) -> Response:
    db, sum_set = services.db, sent.sum_set
    members = await db.read(pupils.of_class, school_class.id)
    pupil = next((each for each in members if each.id == sent.pupil), None)
    if pupil is None or sum_set is None:
        raise HTTPException(404, tr("This class has no such pupil."))
    if not member.teacher:
        await db.read(_for_a_pass, [pupil], sum_set)
    lesson = await db.read(lessons.running, school_class.id)
    when = services.now(), lesson.key if lesson else None
    marks = await db.write(mark_answer, pupil.learner, sum_set, sent.place, sent.mark, *when)
    return as_json(marks)


def _for_a_pass(
    connection: Connection, seated: Sequence[Pupil], sum_set: SumSet | None
) -> list[Pupil]:
    """The first one's whole group, so that the sums tell a substitute nothing about one child."""
    first, learners = seated[0], [pupil.learner for pupil in seated]
    lesson = lessons.running(connection, first.class_id)
    if lesson and not (
        sum_set and was_marked_before(connection, learners, sum_set, lesson.started)
    ):
        group_of = Rota.of(lesson).group_of
        members = pupils.of_class(connection, first.class_id)
        group = [pupil for pupil in members if group_of(pupil.id) == group_of(first.id)]
        if all(pupil in group for pupil in seated):
            return group
    raise HTTPException(403, tr("A substitute's pass opens only the lesson."))
