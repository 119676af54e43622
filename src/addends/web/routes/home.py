"""The home page, and the page for typing a table's code."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request, Response
from fastapi.responses import RedirectResponse

from addends.engine.errors import FieldError
from addends.language import tr, trn
from addends.store.database import StoreUnavailable
from addends.web.forms import concerning, go_to
from addends.web.joining import destination
from addends.web.services import DeviceDep, ServicesDep
from addends.web.templating import render

router = APIRouter()


@router.get("/")
async def home(request: Request, services: ServicesDep, device: DeviceDep) -> Response:
    try:
        unfinished = [
            (table, _ago(max(services.now() - table.updated, 0)))
            for table in await services.tables.unfinished(device)
        ]
    except StoreUnavailable:
        # Rules, printing and the score keeper need no database, and this page leads to them.
        unfinished = None
    return render(request, "home/index.html", unfinished=unfinished)


@router.get("/join")
async def join(request: Request, code: Annotated[str, Query(max_length=2000)] = "") -> Response:
    if not code:
        return render(request, "home/join.html")
    try:
        with concerning("code"):
            return go_to(await destination(request, code))
    except HTTPException as error:
        raise FieldError("code", error.detail) from None


@router.get("/favicon.ico", include_in_schema=False)
async def favicon() -> Response:
    """Browsers ask for it beside anything that is not one of the pages, such as a PDF."""
    return RedirectResponse("/static/art/logo.svg")


def _ago(seconds: float) -> str:
    if days := int(seconds // 86400):
        return trn("{count} day ago", "{count} days ago", days)
    if hours := int(seconds // 3600):
        return trn("{count} hour ago", "{count} hours ago", hours)
    if minutes := int(seconds // 60):
        return trn("{count} minute ago", "{count} minutes ago", minutes)
    return tr("Just now")
