"""A lesson under way: the overview and its controls, the projector, and the end."""

from typing import Annotated, Final

import msgspec
from fastapi import APIRouter, Depends, HTTPException, Request, Response

from addends.classroom.lessons import discussion, grouping, planning
from addends.classroom.lessons.conductor import Conductor, LessonOver
from addends.classroom.lessons.overview import lesson_status
from addends.classroom.lessons.seating import Chart
from addends.engine.errors import AddendsError
from addends.learning.support import HELP_LEVELS
from addends.store import lessons, pupils, tallies
from addends.store.classes import SchoolClass
from addends.store.lessons import Lesson
from addends.web.forms import FormDep, go_to
from addends.web.guards import LessonClassDep, as_id
from addends.web.lessons import ConductorDep, way_in
from addends.web.routes.teacher.classes import class_path
from addends.web.services import Services, ServicesDep
from addends.web.templating import render

_WRAP_UP_SECONDS: Final = 2 * 3600
"""How long a lesson's total and its sums to discuss stay on offer."""

router = APIRouter(prefix="/teacher/classes/{class_id}")


async def _running(services: ServicesDep, school_class: LessonClassDep) -> Lesson:
    lesson = await services.db.read(lessons.running, school_class.id)
    if lesson is None:
        raise HTTPException(
            303, str(LessonOver()), {"Location": class_path(school_class, "lesson")}
        )
    return lesson


RunningDep = Annotated[Lesson, Depends(_running)]


def recently_ended(lesson: Lesson | None, now: float) -> Lesson | None:
    return lesson if lesson and lesson.ended and now < lesson.ended + _WRAP_UP_SECONDS else None


async def overview_page(
    request: Request,
    services: Services,
    conductor: Conductor,
    school_class: SchoolClass,
    lesson: Lesson,
) -> Response:
    chart = await services.db.read(Chart.read, lesson)
    if not chart.is_settled:
        await conductor.settle(lesson)
        chart = await services.db.read(Chart.read, lesson)
    return render(
        request,
        "teacher/overview.html",
        lesson=chart.lesson,
        status=await lesson_status(services.db, services.tables, chart, services.now()),
        way_in=way_in(request, services, school_class),
        now=services.now(),
        planning=planning,
    )


@router.post("/lesson/control")
async def control(
    services: ServicesDep,
    conductor: ConductorDep,
    school_class: LessonClassDep,
    lesson: RunningDep,
    form: FormDep,
) -> Response:
    match form.text("do"):
        case "pause" | "resume" as wanted:
            await conductor.pause(lesson, paused=wanted == "pause")
        case "finish":
            await conductor.finish(lesson)
        case "again":
            await conductor.play_again(lesson, as_id(form.text("table")))
        case "end":
            await conductor.end(lesson)
            return go_to(class_path(school_class, "lesson/ended"))
        case _:
            raise AddendsError("A lesson can be paused, resumed, finished or ended.")
    return go_to(class_path(school_class, "lesson"))


async def _chart_with(services: Services, lesson: Lesson, pupil_id: str) -> Chart:
    chart = await services.db.read(Chart.read, lesson)
    if as_id(pupil_id) not in chart.pupils:
        raise HTTPException(404, "This class has no such pupil.")
    return chart


@router.get("/lesson/pupils/{pupil_id}")
async def seat_page(
    request: Request,
    services: ServicesDep,
    conductor: ConductorDep,
    lesson: RunningDep,
    pupil_id: str,
) -> Response:
    chart = await _chart_with(services, lesson, pupil_id)
    status = await lesson_status(services.db, services.tables, chart, services.now())
    who = next(each for each in status.present + status.absent if each.pupil.id == as_id(pupil_id))
    return render(
        request,
        "teacher/seat.html",
        lesson=lesson,
        who=who,
        table=next((table for table in status.tables if who in table.pupils), None),
        others=[table for table in status.tables if table.number and who not in table.pupils],
        with_room=await conductor.seating.with_room(chart),
        avoid={
            n for n, t in chart.tables.items() if grouping.clashes(who.pupil.id, t, chart.apart)
        },
        help_levels=HELP_LEVELS,
        now=services.now(),
    )


@router.post("/lesson/pupils/{pupil_id}")
async def change_seat(
    services: ServicesDep,
    conductor: ConductorDep,
    school_class: LessonClassDep,
    lesson: RunningDep,
    pupil_id: str,
    form: FormDep,
) -> Response:
    await _chart_with(services, lesson, pupil_id)
    pupil = as_id(pupil_id)
    match form.text("do"):
        case "arrived":
            await conductor.admit(lesson, pupil)
        case "absent":
            await conductor.dismiss(lesson, pupil)
        case "move":
            await conductor.move(lesson, pupil, as_id(form.text("table")) or None)
        case "swap":
            await conductor.swap(lesson, pupil, as_id(form.text("other")))
        case "stand_in" | "come_back" as wanted:
            await conductor.stand_in(lesson, pupil, wanted=wanted == "stand_in")
        case "allow_sharing":
            await conductor.allow_sharing(lesson, pupil)
        case "lower_hand":
            await conductor.lower_hand(lesson, pupil)
        case _:
            raise AddendsError("That cannot be done with a pupil's seat.")
    return go_to(class_path(school_class, "lesson"))


async def _just_ended(services: ServicesDep, school_class: LessonClassDep) -> Lesson:
    latest = await services.db.read(lessons.latest, school_class.id)
    if lesson := recently_ended(latest, services.now()):
        return lesson
    raise HTTPException(
        303, "No lesson has just ended.", {"Location": class_path(school_class, "lesson")}
    )


EndedDep = Annotated[Lesson, Depends(_just_ended)]


@router.get("/lesson/ended")
async def ended_page(request: Request, services: ServicesDep, lesson: EndedDep) -> Response:
    db = services.db
    return render(
        request,
        "teacher/ended.html",
        lesson=lesson,
        sums=await db.read(tallies.sums_in_lesson, lesson.key),
        candidates=await db.read(discussion.candidates, lesson),
        shown=[talking.question for talking in discussion.on_projector(lesson)],
        most=discussion.SHOWN,
        signed_in=len(await db.read(pupils.devices, lesson.class_id, services.now())),
        planning=planning,
    )


@router.post("/lesson/discuss")
async def discuss(
    services: ServicesDep, school_class: LessonClassDep, lesson: EndedDep, form: FormDep
) -> Response:
    await services.db.write(discussion.show, lesson, form.texts("sum"))
    return go_to(class_path(school_class, "lesson/ended"))


@router.get("/projector")
async def projector(
    request: Request, services: ServicesDep, school_class: LessonClassDep
) -> Response:
    db, now = services.db, services.now()
    lesson = await db.read(lessons.latest, school_class.id)
    if lesson and lesson.ended and (school_class.is_open(now) or not recently_ended(lesson, now)):
        lesson = None
    talking = discussion.on_projector(lesson) if lesson else []
    return render(
        request,
        "teacher/projector.html",
        lesson=lesson,
        chart=await db.read(Chart.read, lesson) if lesson and not lesson.ended else None,
        sums=await db.read(tallies.sums_in_lesson, lesson.key) if lesson else 0,
        talking=[(each, msgspec.to_builtins(discussion.explanation(each))) for each in talking],
        way_in=way_in(request, services, school_class),
        now=now,
        planning=planning,
    )
