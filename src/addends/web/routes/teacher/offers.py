"""Answering a colleague who has offered pupils."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, HTTPException, Request, Response

from addends.classroom.year import moving, offers
from addends.classroom.year.offers import Destination, OpenTransfer
from addends.language import tr
from addends.web.access.guards import AccountDep, as_id
from addends.web.access.lessons import RunnerDep
from addends.web.forms import concerning, go_to
from addends.web.routes.teacher.classes import ClassName
from addends.web.routes.teacher.year import arrivals_path
from addends.web.services import ServicesDep
from addends.web.templating import render

router = APIRouter(prefix="/teacher/offers/{offer_id}")


async def _own_offer(offer_id: str, services: ServicesDep, teacher: AccountDep) -> OpenTransfer:
    mine = await services.db.read(offers.open_transfers, id=as_id(offer_id), receiver_id=teacher.id)
    if not mine:
        raise HTTPException(404, tr("That offer has been answered or withdrawn."))
    return mine[0]


_OfferDep = Annotated[OpenTransfer, Depends(_own_offer)]


@router.get("")
async def offer_page(request: Request, services: ServicesDep, offer: _OfferDep) -> Response:
    db = services.db
    own = await db.read(offers.destinations, offer.receiver.id, offer.source.id)
    return render(
        request,
        "year/offer.html",
        offer=offer,
        own=own,
        chosen=as_id(request.query_params.get("to")),
        namesakes={each.id: await db.read(moving.namesakes, offer.pupils, each.id) for each in own},
    )


@router.post("/accept")
async def accept(
    request: Request,
    services: ServicesDep,
    runner: RunnerDep,
    offer: _OfferDep,
    to: Annotated[str, Form(pattern=r"^(new|[1-9][0-9]{0,16})$")],
    name: Annotated[ClassName, Form()] = "",
) -> Response:
    sent = await request.form()
    answers = {pupil.id: sent.get(f"same.{to}.{pupil.id}") for pupil in offer.pupils}
    same = {pupil_id: as_id(answer) for pupil_id, answer in answers.items() if answer}
    destination = Destination(as_id(to) or None, name, same=same)
    with concerning("to"):
        class_id = await services.db.write(
            offers.accept, offer.transfer.id, offer.receiver, destination, services.now()
        )
    await runner.submit_if_running(offer.source.id)
    return go_to(arrivals_path(class_id, offer.transfer.kind))


@router.post("/decline")
async def decline(services: ServicesDep, offer: _OfferDep) -> Response:
    await services.db.write(offers.decline, offer.transfer.id, offer.receiver, services.now())
    return go_to("/teacher")
