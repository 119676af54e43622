"""The table's page, its invitation, and its record."""

from io import BytesIO

import segno
from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse

from addends.games import find_game
from addends.tables.refusals import TableRefusal
from addends.web.access.joining import admitted, visit
from addends.web.services import ServicesDep
from addends.web.templating import download, render

router = APIRouter()


@router.get("/t/{code}")
async def table_page(request: Request, code: str) -> Response:
    table, visitor = await visit(request, code)
    if visitor is None:
        return RedirectResponse("/class", 303)
    if code != table.code:
        return RedirectResponse(f"/t/{table.code}", 303)
    return render(request, "table/live.html", game=find_game(table.setup.game), code=table.code)


@router.get("/api/tables/{code}/invite")
async def invitation(request: Request, code: str, services: ServicesDep) -> Response:
    table, _ = await admitted(request, code)
    network = services.network
    return JSONResponse(
        {
            "code": table.code,
            "url": f"{network.base_url(request)}/t/{table.code}",
            "shared": network.shared,
            "can_share": network.can_share(request),
            "addresses": network.addresses() if network.is_host_machine(request) else [],
        }
    )


@router.get("/api/tables/{code}/qr.svg")
async def invitation_qr_code(request: Request, code: str, services: ServicesDep) -> Response:
    table, _ = await admitted(request, code)
    picture = BytesIO()
    qr_code = segno.make_qr(f"{services.network.base_url(request)}/t/{table.code}", error="m")
    qr_code.save(picture, kind="svg", omitsize=True, light="#fff", border=3)
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.get("/api/tables/{code}/record")
async def record(
    request: Request, code: str, services: ServicesDep, match: int | None = None
) -> Response:
    table, _ = await admitted(request, code)
    try:
        ended = await services.tables.ended_match(table.code, match)
    except TableRefusal as refusal:
        raise HTTPException(409, str(refusal)) from None
    name = f"{table.setup.game}-{table.code}-{ended.number}.json"
    return download(ended.record.to_json(), name)
