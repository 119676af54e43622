"""A signed-in pupil's own page, which leads on to their table."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from addends.classroom.lessons import planning, working_alone
from addends.classroom.lessons.conductor import LessonOver
from addends.classroom.lessons.seating import Chart
from addends.classroom.lessons.whereabouts import Whereabouts
from addends.store import lessons, pupils
from addends.web.forms import FormDep, go_to
from addends.web.guards import OwnPupilDep, PupilsDep, check_csrf, staff_of
from addends.web.lessons import ConductorDep
from addends.web.services import DeviceDep, Services, ServicesDep
from addends.web.templating import render

router = APIRouter(dependencies=[Depends(check_csrf)])


async def _whereabouts(services: ServicesDep, device: DeviceDep) -> Whereabouts:
    return await services.db.read(Whereabouts.read, device, services.now())


HereDep = Annotated[Whereabouts, Depends(_whereabouts)]


@router.get("/class")
async def own_page(request: Request, services: ServicesDep, here: HereDep) -> Response:
    if not here.pupils:
        # A lesson's table leads home to this page, for a teacher who was watching too.
        left_a_table = "/t/" in request.headers.get("referer", "")
        return go_to(
            "/teacher" if left_a_table and await staff_of(request, services) else "/class/names"
        )
    chart = await services.db.read(Chart.read, here.lesson) if here.lesson else None
    members = await services.db.read(pupils.of_class, here.pupils[0].class_id)
    return render(
        request,
        "class/home.html",
        here=here,
        chart=chart,
        names={pupil.id: pupil.short_name for pupil in members},
        planning=planning,
    )


@router.get("/api/class/place")
async def place(
    request: Request, services: ServicesDep, conductor: ConductorDep, here: HereDep, at: str = ""
) -> dict[str, object]:
    """Where a device that shows the path `at` should go, if anywhere, and how its lesson stands."""
    lesson = here.lesson
    unseated = any(place.table_code is None for place in here.places.values())
    if lesson and unseated and planning.has_live_tables(lesson.plan):
        with suppress(LessonOver):
            await conductor.settle(lesson)
    if working_alone.is_due(here, services.now()):
        await services.db.write(working_alone.call_in, here, services.now())
    if at.startswith("/t/"):
        may_stay = at in here.pages or await staff_of(request, services)
        onward = None if may_stay else here.only_page or "/class"
    else:
        onward = await _calling(services, here, at)
    solo = here.places.get(here.pupils[-1].id) if here.pupils else None
    return {
        "go": onward,
        "lesson": lesson.id if lesson and here.places else None,
        "paused": bool(lesson and here.places and lesson.paused),
        "hand": solo.hand_raised if solo else None,
        "csrf": request.state.csrf,
    }


async def _calling(services: Services, here: Whereabouts, at: str) -> str | None:
    """A table calls its players while its game is on. After that they may do a puzzle."""
    page = here.only_page
    if page is None or not page.startswith("/t/"):
        return page if at == "/class" else None
    table = await services.tables.find(page.removeprefix("/t/"))
    return page if table and table.setup.phase == "playing" else None


@router.get("/class/sharing")
async def sharing_page(request: Request, services: ServicesDep, signed_in: PupilsDep) -> Response:
    if len(signed_in) == 1:
        return go_to("/class")
    members = await services.db.read(pupils.of_class, signed_in[0].class_id)
    return render(
        request,
        "class/sharing.html",
        pupils=signed_in,
        names={pupil.id: pupil.short_name for pupil in members},
    )


@router.post("/class/sharing")
async def keep_sharing(conductor: ConductorDep, _: PupilsDep, here: HereDep) -> Response:
    if here.lesson:
        with suppress(LessonOver):
            await conductor.gather(here.lesson, here.places)
    return go_to("/class")


@router.post("/class/pupils/{pupil_id}/alone")
async def take_over(services: ServicesDep, signed_in: PupilsDep, pupil: OwnPupilDep) -> Response:
    await services.db.write(pupils.sign_out, [each.id for each in signed_in if each != pupil])
    return go_to("/class")


@router.post("/class/pupils/{pupil_id}/sign-out")
async def sign_out(services: ServicesDep, pupil: OwnPupilDep) -> Response:
    await services.db.write(pupils.sign_out, [pupil.id])
    return go_to("/class")


@router.post("/class/pupils/{pupil_id}/join")
async def join_late(conductor: ConductorDep, here: HereDep, pupil: OwnPupilDep) -> Response:
    if here.lesson and not here.lesson.finishing:
        with suppress(LessonOver):
            await conductor.admit(here.lesson, pupil.id)
            await conductor.gather(here.lesson, [each.id for each in here.pupils])
    return go_to("/class")


@router.post("/class/pupils/{pupil_id}/turn")
async def take_turn(
    services: ServicesDep, here: HereDep, pupil: OwnPupilDep, form: FormDep
) -> Response:
    """Makes this the pupil whom puzzles and practice on a shared tablet count for."""
    await services.db.write(pupils.bring_forward, pupil.id, services.now())
    pages = {"kakuro": "/kakuro", "practice": "/practice"}
    return go_to(pages.get(form.text("to")) or here.page_of(pupil.id) or "/class")


@router.post("/api/class/hand", status_code=204)
async def raise_hand(
    services: ServicesDep, signed_in: PupilsDep, here: HereDep, form: FormDep
) -> None:
    if here.lesson:
        raised = form.text("raised") == "true"
        await services.db.write(
            lessons.change_place, here.lesson.id, signed_in[-1].id, hand_raised=raised
        )
