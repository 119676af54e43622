"""The home page, and the page for typing a table's code."""

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import RedirectResponse

from addends.classroom.accounts.keys import CLASS_CODE_LENGTH
from addends.store.database import StoreUnavailable
from addends.tables.codes import tidy_code
from addends.web.joining import find_table
from addends.web.services import DeviceDep, ServicesDep
from addends.web.templating import render

router = APIRouter()


@router.get("/")
async def home(request: Request, services: ServicesDep, device: DeviceDep) -> Response:
    try:
        unfinished = [
            (table, _ago(services.now() - table.updated))
            for table in await services.tables.unfinished(device)
        ]
    except StoreUnavailable:
        # Rules, printing and the score keeper need no database, and this page leads to them.
        unfinished = None
    return render(request, "home/index.html", unfinished=unfinished)


@router.get("/join")
async def join(request: Request, code: str = "") -> Response:
    if not code.strip():
        return render(request, "home/join.html", code="", problem="")
    # A child has one box for whichever code is on the board.
    if len(tidied := tidy_code(code)) == CLASS_CODE_LENGTH:
        return RedirectResponse(f"/class#{tidied}", 303)
    try:
        table = await find_table(request, code)
    except HTTPException as error:
        page = render(
            request,
            "home/join.html",
            status_code=error.status_code,
            code=code,
            problem=error.detail,
        )
        page.headers.update(error.headers or {})
        return page
    return RedirectResponse(f"/t/{table.code}", 303)


@router.get("/favicon.ico", include_in_schema=False)
async def favicon() -> Response:
    """Browsers ask for it beside anything that is not one of the pages, such as a PDF."""
    return RedirectResponse("/static/art/logo.svg")


def _ago(seconds: float) -> str:
    for unit, length in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if (count := int(seconds // length)) > 0:
            return f"{count} {unit}{'s' if count > 1 else ''} ago"
    return "Just now"
