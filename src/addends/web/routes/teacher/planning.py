"""Choosing a lesson, looking over its tables, and starting it."""

from random import Random, randrange
from typing import Annotated

from fastapi import APIRouter, Form, Query, Request, Response

from addends.classroom.lessons import discussion, grouping, planning, saved
from addends.engine.errors import AddendsError
from addends.language import tr
from addends.store import lessons, pupils
from addends.store.classes import SchoolClass
from addends.store.lessons import LessonPlan
from addends.store.staff import Staff
from addends.web.forms import go_to
from addends.web.guards import ClassDep, LessonClassDep, StaffDep
from addends.web.lessons import RunnerDep, join_address
from addends.web.routes.teacher.classes import class_path
from addends.web.routes.teacher.lesson_forms import PlanForm, PlanQuery, as_json, as_query
from addends.web.routes.teacher.running import overview_page
from addends.web.services import DeviceDep, Services, ServicesDep
from addends.web.templating import render

router = APIRouter(prefix="/teacher/classes/{class_id}/lesson")

Posted = Annotated[PlanForm, Form()]
Asked = Annotated[PlanQuery, Query()]


async def _plan(services: Services, member: Staff, form: PlanForm) -> LessonPlan:
    """A substitute runs the lesson on their pass, whatever the form says."""
    if key := member.substitute_pass:
        return (await services.db.read(saved.find, key.class_id or 0, key.saved_lesson_id)).plan
    return form.lesson_plan()


async def _members(services: Services, school_class: SchoolClass) -> list[int]:
    return [pupil.id for pupil in await services.db.read(pupils.of_class, school_class.id)]


@router.get("")
async def lesson_page(
    request: Request,
    services: ServicesDep,
    school_class: LessonClassDep,
    member: StaffDep,
    query: Asked,
) -> Response:
    db = services.db
    latest = await db.read(lessons.latest, school_class.id)
    if latest and not latest.ended:
        return await overview_page(request, services, school_class, member, latest)
    kept = await db.read(lessons.saved_for, school_class.id)
    if member.substitute_pass or query.plan:
        plan = await _plan(services, member, query)
    elif query.saved in kept:
        plan = kept[query.saved].plan
    else:
        plan = planning.suggested(
            latest.plan if latest else None, query.game, query.under("option.")
        )
    return render(
        request,
        "teacher/plan.html",
        plan=plan,
        saved=kept,
        pupils=await db.read(pupils.of_class, school_class.id),
        absent=query.absent,
        ended=discussion.has_just_ended(latest, services.now()),
        address=join_address(request, services, school_class),
        planning=planning,
    )


@router.post("/tables")
async def mix_tables(
    services: ServicesDep, school_class: LessonClassDep, member: StaffDep, form: Posted
) -> Response:
    plan, members = await _plan(services, member, form), await _members(services, school_class)
    present = form.present(members)
    absent = [pupil for pupil in members if pupil not in present]
    if form.back:
        return go_to(class_path(school_class, f"lesson?{as_query(plan, absent)}"))
    planning.require_pupils(present)
    query = as_query(plan, absent, mix=randrange(10**6))
    return go_to(class_path(school_class, f"lesson/tables?{query}"))


@router.get("/tables")
async def tables_page(
    request: Request,
    services: ServicesDep,
    school_class: LessonClassDep,
    member: StaffDep,
    query: Asked,
) -> Response:
    if not query.plan:
        return go_to(class_path(school_class, "lesson"))
    db, plan = services.db, await _plan(services, member, query)
    if (game := planning.game_of(plan)) is None:
        raise AddendsError(tr("Pupils do this activity alone, so it has no tables."))
    members = {pupil.id: pupil for pupil in await db.read(pupils.of_class, school_class.id)}
    present, random = query.present(list(members)), Random(query.mix)
    numbers = await db.read(
        planning.propose_seating, school_class.id, plan, present, services.now(), random
    )
    return render(
        request,
        "teacher/tables.html",
        plan=plan,
        carried=as_json(plan),
        most=game.players[-1],
        tables=grouping.by_table({pupil: numbers.get(pupil, 0) for pupil in members}),
        pupils=members,
        apart=await db.read(pupils.apart_in, school_class.id) if member.teacher else [],
        planning=planning,
    )


@router.post("/start")
async def start(
    services: ServicesDep,
    runner: RunnerDep,
    school_class: LessonClassDep,
    member: StaffDep,
    form: Posted,
) -> Response:
    plan, members = await _plan(services, member, form), await _members(services, school_class)
    if form.arranged and planning.game_of(plan):
        numbers = form.arranged_tables(members)
    else:
        numbers = await services.db.read(
            planning.propose_seating, school_class.id, plan, form.present(members), services.now()
        )
    await runner.start(school_class.id, plan, numbers, keep_apart=member.teacher is None)
    return go_to(class_path(school_class, "lesson"))


@router.post("/teach")
async def teach(
    services: ServicesDep,
    runner: RunnerDep,
    school_class: LessonClassDep,
    member: StaffDep,
    device: DeviceDep,
    form: Posted,
) -> Response:
    running = await services.db.read(lessons.running, school_class.id)
    plan = running.plan if running else await _plan(services, member, form)
    return go_to(
        planning.page_of(plan) or f"/t/{await runner.teach(school_class.id, plan, device)}"
    )


@router.post("/save")
async def save(services: ServicesDep, school_class: ClassDep, form: Posted) -> Response:
    await services.db.write(saved.save, school_class.id, form.lesson_plan(), services.now())
    return go_to(class_path(school_class, "lesson/saved"))
