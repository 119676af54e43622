"""A round of sums, wherever it is shown."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Annotated

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import BaseModel, Field, field_validator
from sqlalchemy import Connection

from addends.classroom.solo import sums
from addends.classroom.solo.answerer import Answerer, Paused, guest_at, pupil_at, seated_at
from addends.learning.asking.rounds import Occasion, RoundView
from addends.learning.child.plants import PLANTS
from addends.web.access.joining import visit
from addends.web.services import device_of, services_of
from addends.web.templating import as_json

router = APIRouter(prefix="/api/sums")


class Who(BaseModel):
    """A seat at a table, or else a pupil, or else one of the device's children, or its guest."""

    occasion: Occasion
    table: str | None = None
    seat: int = 0
    pupil: int | None = None
    child: str | None = None


class OpeningRound(Who):
    plant: str | None = None

    @field_validator("plant")
    @classmethod
    def _known(cls, plant: str | None) -> str | None:
        if plant not in (None, *PLANTS):
            raise ValueError("no garden has that plant")
        return plant


class AboutSum(Who):
    number: int


class AnsweringSum(AboutSum):
    answer: Annotated[int, Field(ge=0, le=999, strict=True)]
    millis: Annotated[int, Field(ge=0, le=2**53)] | None = None


@router.post("/round")
async def open_round(request: Request, sent: OpeningRound) -> Response:
    return await _reply(request, sent, partial(sums.open_round, random=Random(), plant=sent.plant))


@router.post("/answer")
async def answer(request: Request, sent: AnsweringSum) -> Response:
    act = partial(
        sums.answer, random=Random(), number=sent.number, answer=sent.answer, millis=sent.millis
    )
    return await _reply(request, sent, act)


@router.post("/hint")
async def hint(request: Request, sent: AboutSum) -> Response:
    return await _reply(request, sent, partial(sums.hint, number=sent.number))


async def _reply(
    request: Request, who: Who, act: Callable[[Connection, Answerer], RoundView]
) -> Response:
    services, device = services_of(request), device_of(request)
    table = (await visit(request, who.table))[0].setup if who.table else None
    now = services.now()

    def answerer(connection: Connection) -> Answerer:
        if table:
            return seated_at(connection, device, table, who.seat, who.occasion, now)
        if who.pupil is not None:
            return pupil_at(connection, device, str(who.pupil), who.occasion, now)
        return guest_at(connection, device, who.child, now)

    try:
        # One transaction, so that nothing is saved for a pupil who has just been erased.
        view = await services.db.write(lambda connection: act(connection, answerer(connection)))
    except Paused as paused:
        raise HTTPException(423, str(paused)) from None
    return as_json(view)
