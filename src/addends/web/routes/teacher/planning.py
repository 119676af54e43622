"""Choosing a lesson, looking over its tables, and starting it."""

from typing import Any, Final

import msgspec
from fastapi import APIRouter, HTTPException, Request, Response
from msgspec.structs import replace

from addends.classroom.lessons import planning
from addends.engine.errors import AddendsError
from addends.games import GAMES, find_game
from addends.store import lessons, pupils
from addends.store.classes import SchoolClass
from addends.store.lessons import LessonPlan
from addends.store.staff import Staff
from addends.web.forms import Fields, FormDep, go_to
from addends.web.guards import ClassDep, LessonClassDep, StaffDep, as_id
from addends.web.lessons import ConductorDep, way_in
from addends.web.routes.teacher.classes import class_path
from addends.web.routes.teacher.running import overview_page, recently_ended
from addends.web.services import DeviceDep, Services, ServicesDep
from addends.web.templating import render

_MOST_SAVED: Final = 50

router = APIRouter(prefix="/teacher/classes/{class_id}/lesson")


@router.get("")
async def lesson_page(
    request: Request,
    services: ServicesDep,
    conductor: ConductorDep,
    school_class: LessonClassDep,
    member: StaffDep,
) -> Response:
    db = services.db
    latest = await db.read(lessons.latest, school_class.id)
    if latest and not latest.ended:
        return await overview_page(request, services, conductor, school_class, latest)
    saved = await db.read(lessons.saved_for, school_class.id)
    query = Fields(request.query_params)
    plan = await _passed_plan(services, school_class, member)
    plan = plan or next(
        (each.plan for each in saved if each.id == as_id(query.text("saved"))), None
    )
    plan = plan or _suggested(
        query, latest.plan if latest else LessonPlan(activity=next(iter(GAMES)))
    )
    members = await db.read(pupils.of_class, school_class.id)
    return render(
        request,
        "teacher/plan.html",
        plan=plan,
        saved=saved,
        pupils=members,
        names={pupil.id: pupil.short_name for pupil in members},
        ended=recently_ended(latest, services.now()),
        way_in=way_in(request, services, school_class),
        choices=_choices(),
        planning=planning,
    )


def _suggested(query: Fields, last: LessonPlan) -> LessonPlan:
    """A report links here with `?game=…&option.sides=10`."""
    if not query.text("game"):
        return last
    game = find_game(query.text("game"))
    options = game.rules.options.parsed(query.under("option."))
    size = min(last.table_size, planning.sizes_for(game)[-1])
    return replace(last, activity=game.name, table_size=size, options=options)


def _choices() -> dict[str, Any]:
    """What the form's script shows as the teacher chooses."""
    games = {
        name: {
            "largest": planning.sizes_for(game)[-1],
            "minutes": {
                f"{preset} {size} {manner}": planning.minutes(
                    game, preset, size, forgiving=forgiving
                )
                for preset in planning.PRESET_LABELS
                for size in planning.sizes_for(game)
                for manner, forgiving in (("forgiving", True), ("strict", False))
            },
        }
        for name, game in GAMES.items()
    }
    solos = {
        name: {preset: label for preset, (label, _) in solo.levels.items()}
        for name, solo in planning.SOLOS.items()
    }
    return {"games": games, "solos": solos}


async def _passed_plan(
    services: Services, school_class: SchoolClass, member: Staff
) -> LessonPlan | None:
    """The one lesson that a substitute may run. None for a teacher."""
    if member.substitute_pass is None:
        return None
    for saved in await services.db.read(lessons.saved_for, school_class.id):
        if saved.id == member.substitute_pass.saved_lesson_id:
            return saved.plan
    raise HTTPException(404, "The lesson on this pass has been deleted.")


def _plan_in(form: Fields) -> LessonPlan:
    try:
        if "plan" in form:
            plan = msgspec.json.decode(form.text("plan"), type=LessonPlan)
        else:
            plan = msgspec.convert(_chosen(form), LessonPlan)
    except (msgspec.DecodeError, RecursionError) as error:
        raise AddendsError(f"That is not a lesson: {error}") from None
    planning.check(plan)
    return plan


def _chosen(form: Fields) -> dict[str, object]:
    activity = form.text("activity")
    chosen: dict[str, object] = {
        "activity": activity,
        "preset": form.text("preset"),
        "goal": form.number("goal", "The class goal"),
    }
    if activity in planning.SOLOS:
        return chosen
    rules = {name: text for name, text in form.under(f"option.{activity}.").items() if text.strip()}
    return chosen | {
        "table_size": form.number("table_size", "The table size"),
        "grouping": form.text("grouping"),
        "options": find_game(activity).rules.options.parsed(rules),
        **{switch: switch in form for switch in ("forgiving", "real_cards", "sound", "reactions")},
    }


async def _seating(
    services: Services, school_class: SchoolClass, plan: LessonPlan, form: Fields
) -> dict[int, int]:
    """As the teacher arranged it, or else as the plan's grouping has it."""
    members = [pupil.id for pupil in await services.db.read(pupils.of_class, school_class.id)]
    absent = set(map(as_id, form.texts("absent")))
    if "arranged" in form and planning.game_of(plan):
        chosen = {pupil: as_id(form.text(f"table.{pupil}")) for pupil in members}
        absent = {pupil for pupil, table in chosen.items() if not table}
        if "mix" not in form:
            numbers = sorted(set(chosen.values()) - {0})
            return {pupil: numbers.index(table) + 1 for pupil, table in chosen.items() if table}
    present = [pupil for pupil in members if pupil not in absent]
    if not present:
        return {}
    return await services.db.read(
        planning.propose_seating, school_class.id, plan, present, services.now()
    )


@router.post("/tables")
async def look_over_tables(
    request: Request,
    services: ServicesDep,
    school_class: LessonClassDep,
    member: StaffDep,
    form: FormDep,
) -> Response:
    plan = await _passed_plan(services, school_class, member) or _plan_in(form)
    game = planning.game_of(plan)
    if game is None:
        raise AddendsError("Pupils do this activity alone, so it has no tables.")
    seating = await _seating(services, school_class, plan, form)
    planning.check_seating(plan, seating)
    members = await services.db.read(pupils.of_class, school_class.id)
    return render(
        request,
        "teacher/tables.html",
        plan=plan,
        carried=msgspec.json.encode(plan).decode(),
        most=game.players[-1],
        tables=planning.by_table(seating),
        absent=[pupil.id for pupil in members if pupil.id not in seating],
        pupils={pupil.id: pupil for pupil in members},
        names={pupil.id: pupil.short_name for pupil in members},
        apart=await services.db.read(pupils.apart_in, school_class.id),
        planning=planning,
    )


@router.post("/start")
async def start(
    services: ServicesDep,
    conductor: ConductorDep,
    school_class: LessonClassDep,
    member: StaffDep,
    form: FormDep,
) -> Response:
    plan = await _passed_plan(services, school_class, member) or _plan_in(form)
    await conductor.start(school_class.id, plan, await _seating(services, school_class, plan, form))
    return go_to(class_path(school_class, "lesson"))


@router.post("/teach")
async def teach(
    services: ServicesDep,
    conductor: ConductorDep,
    school_class: LessonClassDep,
    member: StaffDep,
    device: DeviceDep,
    form: FormDep,
) -> Response:
    running = await services.db.read(lessons.running, school_class.id)
    plan = running.plan if running else await _passed_plan(services, school_class, member)
    plan = plan or _plan_in(form)
    if page := planning.solo_page(plan):
        return go_to(page)
    return go_to(f"/t/{await conductor.teach(school_class.id, plan, device)}")


@router.post("/save")
async def save(services: ServicesDep, school_class: ClassDep, form: FormDep) -> Response:
    plan = _plan_in(form)
    saved = await services.db.read(lessons.saved_for, school_class.id)
    if all(each.plan != plan for each in saved):
        if len(saved) >= _MOST_SAVED:
            raise AddendsError(f"A class can keep {_MOST_SAVED} lessons. Delete one first.")
        await services.db.write(lessons.save, school_class.id, plan, services.now())
    return go_to(class_path(school_class, "lesson/saved"))
