"""A child's garden, and what a game or a round of sums made grow in it."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from addends.classroom.garden import own_garden, tended_since
from addends.classroom.reports.period import Period
from addends.classroom.reports.report import pupil_report
from addends.store.learners import rounds
from addends.store.school import classes
from addends.store.tables import match_span
from addends.web.access.at_home import HouseholdDep
from addends.web.access.guards import check_csrf
from addends.web.access.joining import admitted
from addends.web.services import ServicesDep
from addends.web.templating import render

router = APIRouter(dependencies=[Depends(check_csrf)])


@router.get("/garden")
async def garden_page(request: Request, services: ServicesDep, here: HouseholdDep) -> Response:
    own = await services.db.read(classes.by_id, here.pupils[-1].class_id) if here.pupils else None
    return render(
        request,
        "garden/own.html",
        here=here,
        garden=await services.db.read(own_garden, here.learner, services.now()),
        report=await services.db.read(pupil_report, here.learner, Period()),
        may_practise=own is None or own.my_sums,
    )


@router.get("/api/sums/grown")
async def grown_in_round(request: Request, services: ServicesDep, here: HouseholdDep) -> Response:
    latest = await services.db.read(rounds.last_of, here.learner)
    plants = await services.db.read(tended_since, here.learner, latest.began) if latest else []
    return render(request, "garden/news.html", plants=plants, whose=None, leads_on=False)


@router.get("/api/practice/grown")
async def grown_lately(
    request: Request,
    services: ServicesDep,
    here: HouseholdDep,
    seconds: Annotated[int, Query(ge=0, lt=2**31)] = 0,
) -> Response:
    plants = await services.db.read(tended_since, here.learner, services.now() - seconds)
    return render(request, "garden/news.html", plants=plants, whose=None, leads_on=not here.pupils)


@router.get("/api/tables/{code}/grown")
async def grown_in_game(
    request: Request,
    services: ServicesDep,
    here: HouseholdDep,
    code: str,
    match: Annotated[int, Query(ge=1, lt=2**31)] = 1,
    seat: int = 0,
) -> Response:
    """Only for the seat's own child."""
    table, visitor = await admitted(request, code)
    own = {index: each for index, each in enumerate(table.setup.seats) if visitor.holds(each)}
    span = await services.db.read(match_span, table.code, match)
    plants, whose = [], own.get(seat)
    if whose and whose.learner and span:
        plants = await services.db.read(tended_since, whose.learner, *span)
    return render(
        request,
        "garden/news.html",
        plants=plants,
        whose=len(own) > 1 and whose,
        leads_on=whose and whose.learner == here.learner and not table.setup.lesson,
    )
