"""Signing in: by a card's QR code, or by class code, name and pictures."""

from typing import Annotated, Final

from fastapi import APIRouter, Depends, Form, HTTPException, Request, Response

from addends.classroom.accounts import admission, pictures
from addends.classroom.accounts.throttle import TooSoon, wait_left
from addends.classroom.lessons.runner import LessonRunner
from addends.classroom.lessons.seating import Arrive, Share
from addends.engine.errors import FieldError
from addends.language import tr
from addends.store.school import classes, pupils
from addends.store.school.classes import SchoolClass
from addends.store.school.pupils import Pupil
from addends.web.access.guards import as_id, check_csrf, pupils_of
from addends.web.access.joining import destination
from addends.web.access.lessons import RunnerDep
from addends.web.access.readers import DOOR_COOKIE
from addends.web.access.sign_ins import sign_out_adult
from addends.web.forms import go_to, with_cookie
from addends.web.services import Services, ServicesDep, device_of
from addends.web.templating import render

_DOOR_SECONDS: Final = 300 * 24 * 3600

router = APIRouter(prefix="/class", dependencies=[Depends(check_csrf)])


async def remembered_class(request: Request, services: Services) -> SchoolClass | None:
    """A device that keeps its cookies need not be told the code again."""
    door = request.cookies.get(DOOR_COOKIE, "")
    return await services.db.read(classes.by_door, door) if _is_plain(door) else None


def _is_plain(secret: str) -> bool:
    return bool(secret) and secret.isascii() and secret.isprintable()


def _remembering(response: Response, request: Request, school_class: SchoolClass) -> Response:
    return with_cookie(response, request, DOOR_COOKIE, school_class.door, _DOOR_SECONDS)


@router.get("/code")
async def code_page(request: Request) -> Response:
    return render(request, "class/code.html")


@router.post("/code")
async def enter_code(
    request: Request, services: ServicesDep, code: Annotated[str, Form(max_length=2000)]
) -> Response:
    try:
        found = await destination(request, code)
    except FieldError:
        # Its own reasons assume that a game's code was meant.
        problem = tr("That is not a class code. Look again, and have another try.")
        raise FieldError("code", problem) from None
    if isinstance(found, str):
        return go_to(found)
    signed_in = await pupils_of(request, services)
    is_in = signed_in and signed_in[0].class_id == found.id
    return _remembering(go_to("/class" if is_in else "/class/names"), request, found)


@router.get("/names")
async def names_page(request: Request, services: ServicesDep) -> Response:
    school_class = await remembered_class(request, services)
    if school_class is None:
        return go_to("/class/code")
    if not school_class.is_open(services.now()):
        return render(request, "class/closed.html")
    members = await services.db.read(pupils.of_class, school_class.id)
    return render(
        request,
        "class/names.html",
        class_name=school_class.name,
        pupils=members,
        together="together" in request.query_params,
    )


async def _listed_pupil(pupil_id: str, request: Request, services: ServicesDep) -> Pupil:
    school_class = await remembered_class(request, services)
    if school_class and school_class.is_open(services.now()):
        members = await services.db.read(pupils.of_class, school_class.id)
        for pupil in members:
            if pupil.id == as_id(pupil_id):
                return pupil
    raise HTTPException(303, headers={"Location": "/class/names"})


ListedDep = Annotated[Pupil, Depends(_listed_pupil)]


@router.get("/pictures/{pupil_id}")
async def pictures_page(request: Request, services: ServicesDep, pupil: ListedDep) -> Response:
    return _pictures_page(request, services, pupil)


def _pictures_page(
    request: Request, services: Services, pupil: Pupil, status: int = 200
) -> Response:
    return render(
        request,
        "class/pictures.html",
        status_code=status,
        pupil=pupil,
        pictures=pictures.PICTURES,
        length=pictures.LENGTH,
        wrong=status != 200,
        wait=wait_left(pupil.guesses, pupil.next_guess, services.now()),
        together="together" in request.query_params,
    )


@router.post("/pictures/{pupil_id}")
async def guess(
    request: Request,
    services: ServicesDep,
    runner: RunnerDep,
    pupil: ListedDep,
    guessed: Annotated[str, Form(alias="pictures", max_length=100)] = "",
) -> Response:
    status = 403
    try:
        if await services.db.write(
            admission.guess_pictures, pupil, guessed.split(), services.now()
        ):
            return await _sign_in(request, services, runner, pupil)
    except TooSoon:
        status = 429
    slowed = await services.db.read(pupils.by_id, pupil.id)
    return _pictures_page(request, services, slowed or pupil, status)


@router.get("/card")
async def card_page(request: Request) -> Response:
    return render(request, "class/card.html", failed=False)


@router.post("/card")
async def use_card(
    request: Request,
    services: ServicesDep,
    runner: RunnerDep,
    card: Annotated[str, Form(max_length=100)] = "",
) -> Response:
    pupil = await services.db.read(pupils.by_card, card) if _is_plain(card) else None
    school_class = await services.db.read(classes.by_id, pupil.class_id) if pupil else None
    if not (pupil and school_class):
        return render(request, "class/card.html", status_code=404, failed=True)
    return _remembering(await _sign_in(request, services, runner, pupil), request, school_class)


async def _sign_in(
    request: Request, services: Services, runner: LessonRunner, pupil: Pupil
) -> Response:
    sharing = await services.db.write(admission.sign_in, pupil, device_of(request), services.now())
    asks = sharing and "together" not in request.query_params
    actions = [Arrive(pupil.id)] if asks else [Arrive(pupil.id), Share(pupil.id)]
    await runner.submit_if_running(pupil.class_id, *actions)
    return await sign_out_adult(request, services, go_to("/class/sharing" if asks else "/class"))
