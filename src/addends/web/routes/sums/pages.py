"""My sums, and what an adult may do about a guest's."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, HTTPException, Request, Response

from addends.classroom.lessons import planning
from addends.classroom.privacy.erasing import erase_guests
from addends.classroom.privacy.retention import GUEST_MONTHS
from addends.classroom.solo.sums import range_for
from addends.engine.errors import FieldError
from addends.language import listed, tr
from addends.learning.skills import RANGES
from addends.store import classes, guests, lessons
from addends.store.child_models import model_of
from addends.web.forms import go_to
from addends.web.guards import check_csrf
from addends.web.routes.kakuro.player import SoloDep
from addends.web.services import DeviceDep, ServicesDep
from addends.web.templating import render

router = APIRouter(prefix="/sums", dependencies=[Depends(check_csrf)])

AGES = range(5, 13)


@router.get("")
async def my_sums(
    request: Request, services: ServicesDep, device: DeviceDep, solo: SoloDep
) -> Response:
    if solo is None:
        guest = await services.db.read(guests.find, guests.learner_on(device))
        if not (guest and guest.has_range):
            return render(request, "sums/age.html", ages=AGES)
    elif (own := await services.db.read(classes.by_id, solo.pupil.class_id)) and not own.my_sums:
        raise HTTPException(403, tr("Your teacher has turned these sums off."))
    return render(request, "sums/play.html", solo=solo, occasion="my_sums", game=None)


@router.get("/warm-up")
async def warm_up(request: Request, services: ServicesDep, solo: SoloDep) -> Response:
    lesson = await services.db.read(lessons.running, solo.pupil.class_id) if solo else None
    if lesson is None:
        return go_to("/class")
    game = planning.game_of(lesson.plan)
    return render(request, "sums/play.html", solo=solo, occasion="warm_up", game=game)


@router.post("/age")
async def give_age(
    services: ServicesDep,
    device: DeviceDep,
    age: Annotated[int, Form(ge=AGES[0], le=AGES[-1])],
) -> Response:
    await services.db.write(guests.note, guests.learner_on(device), device, services.now(), age=age)
    return go_to("/sums")


@router.get("/settings")
async def settings(request: Request, services: ServicesDep, device: DeviceDep) -> Response:
    learner = guests.learner_on(device)
    model = await services.db.read(model_of, learner)
    return render(
        request,
        "sums/settings.html",
        guest=await services.db.read(guests.find, learner),
        is_kept=await services.db.read(guests.any_on, device),
        answered=model.asked,
        within=(await services.db.read(range_for, learner, model)).within,
        ages=AGES,
        ranges=RANGES,
        months=GUEST_MONTHS,
    )


@router.post("/settings")
async def change_settings(
    services: ServicesDep,
    device: DeviceDep,
    age: Annotated[int | None, Form(ge=AGES[0], le=AGES[-1])] = None,
    within: Annotated[int | None, Form()] = None,
) -> Response:
    if within not in (None, *RANGES):
        raise FieldError("within", tr("Choose {choices}.", choices=listed(RANGES, "or")))
    learner, now = guests.learner_on(device), services.now()
    await services.db.write(guests.note, learner, device, now, age=age, within=within)
    return go_to("/sums")


@router.post("/erase")
async def erase(services: ServicesDep, device: DeviceDep) -> Response:
    await erase_guests(services.db, device)
    return go_to("/sums/settings")
