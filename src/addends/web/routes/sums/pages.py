"""My sums, and the warm-up before a lesson's game."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, HTTPException, Request, Response

from addends.classroom.household import AGES
from addends.classroom.lessons.activities import game_of
from addends.classroom.lessons.rota import Rota
from addends.classroom.solo.answerer import has_my_sums
from addends.language import tr
from addends.learning.child.plants import PLANTS
from addends.store.learners import guests
from addends.store.school import lessons
from addends.web.access.at_home import HouseholdDep
from addends.web.access.guards import check_csrf
from addends.web.forms import go_to
from addends.web.routes.kakuro.player import SoloDep
from addends.web.services import DeviceDep, ServicesDep
from addends.web.templating import render

router = APIRouter(prefix="/sums", dependencies=[Depends(check_csrf)])


@router.get("")
async def my_sums(
    request: Request, services: ServicesDep, here: HouseholdDep, solo: SoloDep, plant: str = ""
) -> Response:
    if plant and plant not in PLANTS:
        raise HTTPException(404, tr("No garden has that plant."))
    if solo is None:
        if not (await services.db.read(here.guest)).has_range:
            return render(request, "sums/age.html", ages=AGES, plant=plant)
    elif solo.pupil and not await services.db.read(has_my_sums, solo.pupil, services.now()):
        raise HTTPException(403, tr("Your teacher has turned these sums off."))
    return render(request, "sums/play.html", solo=solo, occasion="my_sums", game=None)


@router.get("/warm-up")
async def warm_up(request: Request, services: ServicesDep, solo: SoloDep) -> Response:
    pupil = solo.pupil if solo else None
    lesson = await services.db.read(lessons.running, pupil.class_id) if pupil else None
    if lesson is None or pupil is None:
        return go_to("/class")
    game = game_of(Rota.of(lesson).centre_of(pupil.id))
    return render(request, "sums/play.html", solo=solo, occasion="warm_up", game=game)


@router.post("/age")
async def give_age(
    services: ServicesDep,
    device: DeviceDep,
    age: Annotated[int, Form(ge=AGES[0], le=AGES[-1])],
    plant: Annotated[str, Form()] = "",
) -> Response:
    await services.db.write(guests.note, guests.learner_on(device), device, services.now(), age=age)
    return go_to(f"/sums?plant={plant}" if plant in PLANTS else "/sums")
