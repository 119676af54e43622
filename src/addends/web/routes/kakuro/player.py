"""Who is playing alone, for the routes of puzzles and practice."""

from typing import Annotated

from fastapi import Depends, Request
from pydantic import BaseModel

from addends.classroom.solo.pupil import LonePupil, OutOfDate, at_device
from addends.language import tr
from addends.web.guards import check_csrf
from addends.web.services import DeviceDep, ServicesDep


class FromPlayer(BaseModel):
    pupil: int | None = None
    """Whom the page was opened for."""

    def sender(self, solo: LonePupil | None) -> LonePupil | None:
        """On a shared tablet, one child's work must not be credited to the next."""
        if self.pupil != (solo.pupil.id if solo else None):
            raise OutOfDate(tr("Somebody has signed in or out here. Please reload the page."))
        return solo


async def _solo(request: Request, services: ServicesDep, device: DeviceDep) -> LonePupil | None:
    solo = await services.db.read(at_device, device, services.now())
    if solo:
        await check_csrf(request)
    return solo


SoloDep = Annotated[LonePupil | None, Depends(_solo)]
