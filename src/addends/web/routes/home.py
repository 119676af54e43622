"""The home page, and the page for typing a table's code."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import RedirectResponse

from addends.store.database import StoreUnavailable
from addends.web.access.at_home import household_of, playing_as
from addends.web.access.guards import check_csrf
from addends.web.access.joining import destination
from addends.web.forms import go_to
from addends.web.saved_games import finished, tables_of, unfinished
from addends.web.services import ServicesDep
from addends.web.templating import render

router = APIRouter()


@router.get("/", dependencies=[Depends(check_csrf)])
async def home(request: Request, services: ServicesDep) -> Response:
    try:
        here = await household_of(request)
        tables = await tables_of(request, here)
    except StoreUnavailable:
        # Rules, printing and the score keeper need no database, and this page leads to them.
        return render(request, "home/index.html", here=None, unfinished=[], finished=[])
    now = services.now()
    page = render(
        request,
        "home/index.html",
        here=here,
        unfinished=unfinished(tables, now),
        finished=finished(tables, now),
    )
    return playing_as(here.current, request, page)


@router.get("/join")
async def join(request: Request, code: Annotated[str, Query(max_length=2000)] = "") -> Response:
    if not code:
        return render(request, "home/join.html")
    found = await destination(request, code)
    return go_to(found if isinstance(found, str) else f"/class/code#{found.code}")


@router.get("/favicon.ico", include_in_schema=False)
async def favicon() -> Response:
    """Browsers ask for it beside anything that is not one of the pages, such as a PDF."""
    return RedirectResponse("/static/art/logo.svg")
