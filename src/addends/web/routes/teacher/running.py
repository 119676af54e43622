"""A lesson under way: the overview and its controls, the projector, and the end."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Form, HTTPException, Request, Response
from pydantic import BaseModel, Field

from addends.classroom.accounts.pictures import PICTURES
from addends.classroom.garden import class_garden
from addends.classroom.lessons import discussion, seating
from addends.classroom.lessons.overview import lesson_status, possible_moves
from addends.language import tr
from addends.learning.support import HELP_LEVELS
from addends.store.learners import tallies
from addends.store.school import lessons, pupils
from addends.store.school.classes import SchoolClass
from addends.store.school.lessons import Lesson
from addends.store.school.pupils import Pupil
from addends.store.school.staff import Staff
from addends.web.access.guards import LessonClassDep, StaffDep, as_id
from addends.web.access.lessons import RunnerDep, join_address, runner_of
from addends.web.forms import go_to
from addends.web.routes.teacher.classes import class_path
from addends.web.routes.teacher.lesson_forms import Id
from addends.web.services import Services, ServicesDep
from addends.web.templating import render

router = APIRouter(prefix="/teacher/classes/{class_id}")


class ControlForm(BaseModel):
    do: Literal["pause", "resume", "finish", "again", "rotate", "move_on", "end"]
    table: Id = 0
    turn: Id = 0

    def action(self) -> seating.Action:
        match self.do:
            case "pause" | "resume":
                return seating.PauseAll(self.do == "pause", self.table or None)
            case "again":
                return seating.PlayAgain(self.table)
            case "rotate" | "move_on":
                return seating.Rotate(self.turn, at_once=self.do == "move_on")
        return seating.FinishAll() if self.do == "finish" else seating.End()


class SeatForm(BaseModel):
    do: Literal[
        "arrived", "absent", "move", "swap", "regroup", "allow_sharing",
        "stand_in", "come_back", "lower_hand", "own_tablet", "lost_card",
    ]  # fmt: skip
    table: Id = 0
    other: Id = 0
    group: Id = 0


class DiscussionForm(BaseModel):
    sum: list[Annotated[str, Field(max_length=100)]] = []


def _to_the_lesson_page(school_class: SchoolClass) -> HTTPException:
    onward = {"Location": class_path(school_class, "lesson")}
    return HTTPException(303, tr("That lesson has ended."), onward)


async def _running(services: ServicesDep, school_class: LessonClassDep) -> Lesson:
    if lesson := await services.db.read(lessons.running, school_class.id):
        return lesson
    raise _to_the_lesson_page(school_class)


async def _just_ended(services: ServicesDep, school_class: LessonClassDep) -> Lesson:
    latest = await services.db.read(lessons.latest, school_class.id)
    if latest and discussion.has_just_ended(latest, services.now()):
        return latest
    raise _to_the_lesson_page(school_class)


async def _pupil(pupil_id: str, services: ServicesDep, school_class: LessonClassDep) -> Pupil:
    pupil = await services.db.read(pupils.by_id, as_id(pupil_id))
    if pupil is None or pupil.class_id != school_class.id or pupil.archived:
        raise HTTPException(404, tr("This class has no such pupil."))
    return pupil


RunningDep = Annotated[Lesson, Depends(_running)]
EndedDep = Annotated[Lesson, Depends(_just_ended)]
LessonPupilDep = Annotated[Pupil, Depends(_pupil)]


async def overview_page(
    request: Request, services: Services, school_class: SchoolClass, member: Staff, lesson: Lesson
) -> Response:
    snapshot, now = await (await runner_of(services)).look(lesson), services.now()
    return render(
        request,
        "teacher/overview.html",
        lesson=snapshot.lesson,
        status=await lesson_status(services.db, services.tables, snapshot, member, now),
        address=join_address(request, services, school_class),
        now=now,
        chart=snapshot.chart,
    )


@router.post("/lesson/control")
async def control(
    runner: RunnerDep,
    school_class: LessonClassDep,
    lesson: RunningDep,
    form: Annotated[ControlForm, Form()],
) -> Response:
    await runner.submit(lesson, form.action())
    return go_to(class_path(school_class, "lesson/ended" if form.do == "end" else "lesson"))


@router.get("/lesson/pupils/{pupil_id}")
async def seat_page(
    request: Request,
    services: ServicesDep,
    runner: RunnerDep,
    member: StaffDep,
    lesson: RunningDep,
    pupil: LessonPupilDep,
) -> Response:
    snapshot = await runner.look(lesson)
    return render(
        request,
        "teacher/seat.html",
        pupil=pupil,
        snapshot=snapshot,
        status=await lesson_status(services.db, services.tables, snapshot, member, services.now()),
        possible=possible_moves(snapshot.chart, pupil.id),
        help_levels=HELP_LEVELS,
        pictures=PICTURES,
    )


@router.post("/lesson/pupils/{pupil_id}")
async def change_seat(
    services: ServicesDep,
    runner: RunnerDep,
    school_class: LessonClassDep,
    member: StaffDep,
    lesson: RunningDep,
    pupil: LessonPupilDep,
    form: Annotated[SeatForm, Form()],
) -> Response:
    keep_apart = member.teacher is None
    match form.do:
        case "arrived":
            await runner.submit(lesson, seating.Arrive(pupil.id, by_teacher=True))
        case "absent":
            await runner.submit(lesson, seating.TakeOut(pupil.id))
        case "move":
            await runner.submit(lesson, seating.MovePupil(pupil.id, form.table or None, keep_apart))
        case "swap":
            await runner.submit(lesson, seating.Swap(pupil.id, form.other, keep_apart))
        case "regroup":
            await runner.submit(lesson, seating.Regroup(pupil.id, form.group))
        case "allow_sharing":
            await runner.submit(lesson, seating.AllowSharing(pupil.id))
        case "stand_in":
            await runner.bench(lesson, pupil.id)
        case "come_back":
            await runner.give_back(lesson, pupil.id)
        case "lower_hand":
            await runner.lower_hand(lesson, pupil.id)
        case "own_tablet":
            await services.db.write(pupils.sign_out, [pupil.id])
        case "lost_card":
            await runner.lend_pictures(lesson, pupil.id)
    stays = form.do in ("own_tablet", "lost_card")
    return go_to(class_path(school_class, f"lesson/pupils/{pupil.id}" if stays else "lesson"))


@router.get("/lesson/ended")
async def ended_page(request: Request, services: ServicesDep, lesson: EndedDep) -> Response:
    db = services.db
    return render(
        request,
        "teacher/ended.html",
        lesson=lesson,
        sums=await db.read(tallies.sums_in_lesson, lesson.key),
        candidates=await db.read(discussion.candidates, lesson),
        shown=list(map(str, discussion.on_projector(lesson))),
        most=discussion.SHOWN,
        signed_in=len(await db.read(pupils.devices, lesson.class_id, services.now())),
    )


@router.post("/lesson/discuss")
async def discuss(
    services: ServicesDep,
    school_class: LessonClassDep,
    lesson: EndedDep,
    form: Annotated[DiscussionForm, Form()],
) -> Response:
    await services.db.write(discussion.show, lesson, form.sum)
    return go_to(class_path(school_class, "lesson/ended"))


@router.get("/projector")
async def projector(
    request: Request, services: ServicesDep, runner: RunnerDep, school_class: LessonClassDep
) -> Response:
    db, now = services.db, services.now()
    lesson = await db.read(discussion.lesson_to_project, school_class, now)
    snapshot = await runner.look(lesson) if lesson and not lesson.ended else None
    return render(
        request,
        "teacher/projector.html",
        lesson=snapshot.lesson if snapshot else lesson,
        snapshot=snapshot,
        sums=await db.read(tallies.sums_in_lesson, lesson.key) if lesson else 0,
        questions=discussion.explained(lesson) if lesson else [],
        address=join_address(request, services, school_class),
        now=now,
    )


@router.get("/projector/garden")
async def garden(request: Request, services: ServicesDep, school_class: LessonClassDep) -> Response:
    """Of everyone who was ever in the class, so that a leaver wilts nothing."""
    learners = [pupil.learner for pupil in await services.db.read(pupils.ever_in, school_class.id)]
    grown = await services.db.read(class_garden, learners, services.now())
    return render(request, "teacher/projector_garden.html", garden=grown)
