"""The server's own affairs: its health, sharing, daily backups, and old tables."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Final

from fastapi import APIRouter, Body, HTTPException, Request, Response, WebSocket
from fastapi.responses import JSONResponse, PlainTextResponse
from sqlalchemy import literal, select

from addends.engine.errors import AddendsError
from addends.store.backup import drop_old_backups, keep_daily_backup
from addends.store.folder import DataFolder
from addends.web.services import Services, ServicesDep

router = APIRouter()

_FIRST_UPKEEP_SECONDS: Final = 60
"""Not at once: a restart in mid-lesson has everyone reconnecting."""
_UPKEEP_SECONDS: Final = 3600
_MOST_ECHOES: Final = 100
_log: Final = logging.getLogger(__name__)


@asynccontextmanager
async def lifespan(services: Services) -> AsyncIterator[None]:
    upkeep = asyncio.create_task(_keep_up(services))
    try:
        yield
    finally:
        upkeep.cancel()


async def _keep_up(services: Services) -> None:
    folder = DataFolder(services.data)
    await services.clock.sleep(_FIRST_UPKEEP_SECONDS)
    while True:
        try:
            await services.tables.expire()
            await asyncio.to_thread(drop_old_backups, folder)
            if services.db.is_sqlite:
                await asyncio.to_thread(keep_daily_backup, services.db, folder)
        except (AddendsError, OSError) as error:
            _log.warning("The hourly upkeep and backup failed: %s", error)
        except Exception:
            _log.exception("The hourly upkeep and backup failed")
        await services.clock.sleep(_UPKEEP_SECONDS)


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(services: ServicesDep) -> Response:
    await services.db.read(lambda connection: connection.scalar(select(literal(1))))
    return PlainTextResponse("ok")


@router.post("/api/sharing")
async def sharing(
    request: Request, services: ServicesDep, on: Annotated[bool, Body(embed=True)]
) -> Response:
    network = services.network
    if not network.can_share(request):
        raise HTTPException(403, "Sharing can be changed only on the computer that runs Addends.")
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
