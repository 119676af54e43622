"""Choosing a lesson and its groups, looking over its tables, and starting it."""

from random import Random, randrange
from typing import Annotated, Final

from fastapi import APIRouter, Depends, Form, Query, Request, Response

from addends.classroom.lessons import discussion, grouping, planning, saved
from addends.classroom.lessons.activities import game_of, page_of
from addends.classroom.lessons.proposing import ClassNeeds, propose
from addends.classroom.lessons.rota import Rota
from addends.classroom.rosters.roster import MAX_PUPILS
from addends.engine.errors import AddendsError
from addends.language import tr
from addends.language.typed_names import clean_name
from addends.store.school import lessons, pupils
from addends.store.school.lessons import LessonPlan
from addends.store.school.pupils import Pupil
from addends.store.school.staff import Staff
from addends.web.access.guards import ClassDep, LessonClassDep, StaffDep, as_id
from addends.web.access.lessons import RunnerDep, join_address
from addends.web.forms import go_to, with_cookie
from addends.web.routes.teacher.classes import class_path
from addends.web.routes.teacher.lesson_forms import PlanForm, PlanQuery, as_query, plan_as_text
from addends.web.routes.teacher.running import overview_page
from addends.web.services import DeviceDep, Services, ServicesDep
from addends.web.templating import render

# A plan has two fields for each pupil, and a few dozen for each group.
router = APIRouter(
    prefix="/teacher/classes/{class_id}/lesson", form_limits={"max_fields": 3 * MAX_PUPILS}
)

_TABLETS: Final = "addends_tablets"
"""The cookie that lets one tap in the report give a plan for the tablets that the room has."""
_A_YEAR: Final = 365 * 24 * 3600

Posted = Annotated[PlanForm, Form()]
Asked = Annotated[PlanQuery, Query()]


async def _roll(services: ServicesDep, school_class: LessonClassDep) -> dict[int, Pupil]:
    return {pupil.id: pupil for pupil in await services.db.read(pupils.of_class, school_class.id)}


RollDep = Annotated[dict[int, Pupil], Depends(_roll)]


async def _plan(services: Services, member: Staff, form: PlanForm, roll: list[int]) -> LessonPlan:
    """A substitute runs the lesson on their pass, whatever the form says."""
    if key := member.substitute_pass:
        kept = await services.db.read(saved.find, key.class_id or 0, key.saved_lesson_id)
        return Rota(kept.plan).for_class(roll).plan
    return form.lesson_plan(roll)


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
    kept, name = await db.read(lessons.saved_for, school_class.id), query.name
    roll = await _roll(services, school_class)
    if member.substitute_pass or query.plan:
        plan = await _plan(services, member, query, [*roll])
    elif query.saved in kept:
        plan, name = kept[query.saved].plan, kept[query.saved].name
    else:
        last = latest.plan if latest else None
        plan = planning.suggested(last, query.game, query.under("option."))
    plan = Rota(plan).for_class(roll).plan
    in_groups = member.teacher is not None and len(plan.groups) > 1
    return render(
        request,
        "teacher/groups.html" if in_groups else "teacher/plan.html",
        plan=plan,
        name=name,
        needs=await db.read(ClassNeeds.read, roll.values()) if in_groups else None,
        saved=kept,
        pupils=roll,
        query=query,
        apart=await db.read(pupils.apart_in, school_class.id) if member.teacher else [],
        ended=discussion.has_just_ended(latest, services.now()),
        address=join_address(request, services, school_class),
    )


@router.get("/groups")
async def groups_page(
    request: Request, services: ServicesDep, school_class: ClassDep, roll: RollDep, query: Asked
) -> Response:
    """The plan in the query, or else a proposal. It can be made while another lesson runs."""
    db = services.db
    if not roll:
        return go_to(class_path(school_class, "lesson"))
    if "tablets" not in request.query_params and (kept := request.cookies.get(_TABLETS)):
        query.tablets = as_id(kept)
    needs = await db.read(ClassNeeds.read, roll.values())
    if query.plan:
        plan = query.lesson_plan([*roll])
    else:
        latest = await db.read(lessons.latest, school_class.id)
        # A reload shows the same groups, and the next lesson gives them other pictures.
        random = Random(f"{school_class.code} {latest and latest.id}")
        plan = propose(needs, query.count, query.tablets, random)
    page = render(
        request,
        "teacher/groups.html",
        plan=plan,
        name=query.name,
        needs=needs,
        saved=await db.read(lessons.saved_for, school_class.id),
        pupils=roll,
        query=query,
        apart=await db.read(pupils.apart_in, school_class.id),
        address=join_address(request, services, school_class),
    )
    if query.tablets is None:
        page.delete_cookie(_TABLETS)
        return page
    return with_cookie(page, request, _TABLETS, str(query.tablets), _A_YEAR)


@router.post("/groups")
async def change_groups(school_class: ClassDep, roll: RollDep, form: Posted) -> Response:
    plan = form.lesson_plan([*roll])
    plan = planning.with_another_group(plan) if form.add else plan
    query = as_query(plan, form.absent, name=form.name)
    return go_to(class_path(school_class, f"lesson/groups?{query}{'#newest' if form.add else ''}"))


@router.post("/tables")
async def mix_tables(
    services: ServicesDep,
    school_class: LessonClassDep,
    member: StaffDep,
    roll: RollDep,
    form: Posted,
) -> Response:
    plan, present = await _plan(services, member, form, [*roll]), form.present([*roll])
    absent = [pupil for pupil in roll if pupil not in present]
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
    roll: RollDep,
    query: Asked,
) -> Response:
    plan = await _plan(services, member, query, [*roll]) if query.plan else None
    if plan is None or len(plan.groups) > 1:
        return go_to(class_path(school_class, "lesson"))
    if (game := game_of(plan.groups[0].starts_at)) is None:
        raise AddendsError(tr("This activity has no tables."))
    db, present, random = services.db, query.present([*roll]), Random(query.mix)
    numbers = await db.read(
        planning.propose_seating, school_class.id, Rota(plan), present, services.now(), random
    )
    return render(
        request,
        "teacher/tables.html",
        plan=plan,
        carried=plan_as_text(plan),
        most=game.players[-1],
        tables=grouping.by_table({pupil: numbers.get(pupil, 0) for pupil in roll}),
        pupils=roll,
        apart=await db.read(pupils.apart_in, school_class.id) if member.teacher else [],
    )


@router.post("/start")
async def start(
    services: ServicesDep,
    runner: RunnerDep,
    school_class: LessonClassDep,
    member: StaffDep,
    roll: RollDep,
    form: Posted,
) -> Response:
    plan, present = await _plan(services, member, form, [*roll]), form.present([*roll])
    plan = planning.with_tables_laid_out(plan)
    if form.arranged and len(plan.groups) == 1 and game_of(plan.groups[0].starts_at):
        numbers = form.arranged_tables([*roll])
    else:
        numbers = await services.db.read(
            planning.propose_seating, school_class.id, Rota(plan), present, services.now()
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
    rota = Rota.of(running) if running else Rota(await _plan(services, member, form, []))
    if game_of(centre := rota.centre(form.group)):
        return go_to(f"/t/{await runner.teach(school_class.id, centre, device)}")
    return go_to(page_of(centre) or class_path(school_class, "projector"))


@router.post("/save")
async def save(
    services: ServicesDep, school_class: ClassDep, roll: RollDep, form: Posted
) -> Response:
    plan, name = form.lesson_plan([*roll]), clean_name(form.name)
    await services.db.write(saved.save, school_class.id, plan, name, services.now())
    return go_to(class_path(school_class, "lesson/saved"))
