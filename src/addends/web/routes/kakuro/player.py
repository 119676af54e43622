"""Who is playing alone, for the routes of puzzles and practice."""

from typing import Annotated

from fastapi import Depends, Request
from pydantic import BaseModel

from addends.classroom.solo.pupil import OutOfDate, Soloist, at_device
from addends.language import tr
from addends.web.access.at_home import HouseholdDep
from addends.web.access.guards import check_csrf
from addends.web.services import ServicesDep


class FromPlayer(BaseModel):
    pupil: int | None = None
    child: str | None = None
    """Whom the page was opened for."""

    def sender(self, solo: Soloist | None) -> Soloist | None:
        """On a shared tablet, one child's work must not be credited to the next."""
        pupil, child = (solo.pupil, solo.child) if solo else (None, None)
        if (self.pupil, self.child) != (pupil and pupil.id, child and child.key):
            raise OutOfDate(tr("Somebody has signed in or out here. Please reload the page."))
        return solo


async def _solo(request: Request, services: ServicesDep, here: HouseholdDep) -> Soloist | None:
    solo = await services.db.read(at_device, here, services.now())
    if solo:
        await check_csrf(request)
    return solo


SoloDep = Annotated[Soloist | None, Depends(_solo)]
