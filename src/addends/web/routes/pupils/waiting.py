"""A signed-in pupil's own page, which leads on to their table."""

from dataclasses import asdict
from typing import Annotated, Final, Literal

from fastapi import APIRouter, Depends, Form, Request, Response

from addends.classroom.homework.assigning import tiles_for
from addends.classroom.lessons import following, working_alone
from addends.classroom.lessons.following import DeviceStatus, PupilDirections
from addends.classroom.lessons.seating import Arrive, Share
from addends.store.school import classes, lessons, pupils
from addends.web.access.guards import OwnPupilDep, PupilsDep, check_csrf, staff_of
from addends.web.access.lessons import RunnerDep
from addends.web.forms import go_to
from addends.web.services import DeviceDep, ServicesDep
from addends.web.templating import render

router = APIRouter(dependencies=[Depends(check_csrf)])

_PASTIMES: Final = {
    "sums": "/sums",
    "warm_up": "/sums/warm-up",
    "kakuro": "/kakuro",
    "practice": "/practice",
    "games": "/",
    "garden": "/garden",
}


async def _status(services: ServicesDep, device: DeviceDep) -> DeviceStatus:
    return await services.db.read(DeviceStatus.read, device, services.now())


StatusDep = Annotated[DeviceStatus, Depends(_status)]


@router.get("/class")
async def own_page(
    request: Request, services: ServicesDep, runner: RunnerDep, device: StatusDep
) -> Response:
    if not device.pupils:
        # A lesson's table leads home to this page, for a teacher who was watching too.
        left_a_table = "/t/" in request.headers.get("referer", "")
        return go_to(
            "/teacher" if left_a_table and await staff_of(request, services) else "/class/names"
        )
    return render(
        request,
        "class/home.html",
        device=device,
        school_class=await services.db.read(classes.by_id, device.pupils[0].class_id),
        snapshot=await runner.look(device.lesson) if device.lesson else None,
        called=await following.is_called(services.tables, device),
        homework=await services.db.read(tiles_for, device.pupils, services.now()),
    )


@router.get("/api/class/place")
async def place(
    request: Request, services: ServicesDep, runner: RunnerDep, device: StatusDep, at: str = ""
) -> dict[str, object]:
    """Where a device that shows the path `at` should go, if anywhere, and how its lesson stands."""
    if device.lesson and await following.is_waiting_for_seat(services.tables, device):
        await runner.look(device.lesson)
    if working_alone.is_due(device, services.now()):
        await services.db.write(working_alone.call_in, device, services.now())
    if await staff_of(request, services):
        directions = PupilDirections(stay=True)
    else:
        directions = await following.directions(services.tables, device, at)
    own = device.placements.get(device.pupils[-1].id) if device.pupils else None
    return asdict(directions) | {
        "signed_in": bool(device.pupils),
        "lesson": device.stint,
        "turn": device.lesson.turn if device.lesson and device.placements else 0,
        "hand": own.hand_raised if own else None,
        "csrf": request.state.csrf,
    }


@router.get("/class/sharing")
async def sharing_page(request: Request, signed_in: PupilsDep) -> Response:
    if len(signed_in) == 1:
        return go_to("/class")
    return render(request, "class/sharing.html", pupils=signed_in)


@router.post("/class/sharing")
async def keep_sharing(runner: RunnerDep, signed_in: PupilsDep) -> Response:
    await runner.submit_if_running(signed_in[-1].class_id, Share(signed_in[-1].id))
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
async def join_late(runner: RunnerDep, pupil: OwnPupilDep) -> Response:
    await runner.submit_if_running(pupil.class_id, Arrive(pupil.id), Share(pupil.id))
    return go_to("/class")


@router.post("/class/pupils/{pupil_id}/turn")
async def take_turn(
    services: ServicesDep,
    device: StatusDep,
    pupil: OwnPupilDep,
    to: Annotated[
        Literal["sums", "warm_up", "kakuro", "practice", "games", "garden", "lesson"], Form()
    ] = "lesson",
) -> Response:
    """Makes this the pupil whom games, puzzles and practice on a shared tablet count for."""
    await services.db.write(pupils.bring_forward, pupil.id, services.now())
    return go_to(_PASTIMES.get(to) or device.page_of(pupil.id) or "/class")


@router.post("/api/class/hand", status_code=204)
async def raise_hand(
    services: ServicesDep, signed_in: PupilsDep, device: StatusDep, raised: Annotated[bool, Form()]
) -> None:
    if device.lesson:
        await services.db.write(
            lessons.change_placement, device.lesson.id, signed_in[-1].id, hand_raised=raised
        )
