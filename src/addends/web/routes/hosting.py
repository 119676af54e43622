"""The server's own affairs: its health, and sharing."""

from typing import Annotated, Final

from fastapi import APIRouter, Body, HTTPException, Request, Response, WebSocket
from fastapi.responses import JSONResponse, PlainTextResponse
from sqlalchemy import literal, select

from addends.language import tr
from addends.web.services import ServicesDep

router = APIRouter()

_MOST_ECHOES: Final = 100


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(services: ServicesDep) -> Response:
    if services.is_damaged:
        raise HTTPException(503, "The database is damaged.")
    await services.db.read(lambda connection: connection.scalar(select(literal(1))))
    return PlainTextResponse("ok")


@router.post("/api/sharing")
async def sharing(
    request: Request, services: ServicesDep, on: Annotated[bool, Body(embed=True)]
) -> Response:
    network = services.network
    if not network.can_share(request):
        raise HTTPException(
            403, tr("Sharing can be changed only on the computer that runs Addends.")
        )
    await network.share(on)
    return JSONResponse({"shared": network.shared, "addresses": network.addresses()})


@router.websocket("/api/echo")
async def echo(socket: WebSocket) -> None:
    """For the connection check."""
    await socket.accept()
    for _ in range(_MOST_ECHOES):
        message = await socket.receive()
        if message["type"] == "websocket.disconnect":
            return
        await socket.send_text(message.get("text") or "")
    await socket.close()
