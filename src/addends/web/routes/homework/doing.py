"""A pupil's tap on a tile of homework."""

from typing import Annotated

from fastapi import APIRouter, Form, Response

from addends.games import GAMES
from addends.store.school import pupils
from addends.web.access.guards import OwnPupilDep
from addends.web.forms import go_to
from addends.web.services import ServicesDep

router = APIRouter()


@router.post("/class/pupils/{pupil_id}/homework")
async def begin(
    services: ServicesDep, pupil: OwnPupilDep, activity: Annotated[str, Form()]
) -> Response:
    """On a shared tablet, what follows counts for this pupil."""
    await services.db.write(pupils.bring_forward, pupil.id, services.now())
    return go_to(f"/new/{activity}" if activity in GAMES else "/sums")
