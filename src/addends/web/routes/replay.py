"""Stepping through a record. The browser holds the file, and nothing of it is stored."""

from typing import Annotated, Final

import msgspec
from fastapi import APIRouter, HTTPException, Query, Request, Response
from fastapi.responses import HTMLResponse

from addends.engine.errors import InvalidRecord, RefusedRecord
from addends.engine.record import MAX_BYTES, Record
from addends.games import find_game
from addends.games.playback import play_back
from addends.language import current, preferred, reading, tr
from addends.web.access.joining import admitted
from addends.web.services import ServicesDep
from addends.web.templating import as_json, render

PAGE: Final = 100
"""Positions in one answer."""
_MOST_WAITING: Final = 40

router = APIRouter()


@router.get("/replay")
def replay_page(request: Request) -> HTMLResponse:
    unknown_game = {"name": "", "title": tr("Watch a game")}
    return render(request, "learn/replay.html", game=unknown_game, max_bytes=MAX_BYTES)


@router.get("/api/tables/{code}/replay")
async def saved_game(
    request: Request, code: str, services: ServicesDep, match: int | None = None
) -> Response:
    """The record of a game that has ended, and the faces of its players, which no record holds."""
    table, _ = await admitted(request, code)
    ended = await services.tables.ended_match(table.code, match)
    players = [{"name": seat.name, "avatar": seat.avatar, "bot": seat.bot} for seat in ended.seats]
    return as_json({"record": ended.record.to_json(), "players": players})


@router.post("/api/replay")
async def replay_positions(
    request: Request, services: ServicesDep, around: Annotated[int, Query(ge=0)] = 0
) -> Response:
    """The body is a record. The answer has the page of positions that move `around` is in."""
    if services.workers.unfinished >= _MOST_WAITING:
        raise HTTPException(
            429, tr("A lot of games are being opened. Please try again in a minute.")
        )
    page = await services.workers.run(_page_of, await request.body(), around, current().code)
    return Response(page, media_type="application/json")


def _page_of(data: bytes, around: int, language: str) -> bytes:
    start = around - around % PAGE
    try:
        with reading(preferred(language)):
            record = Record.from_json(data)
            playback = play_back(find_game(record.game), record, range(start, start + PAGE))
    except RefusedRecord as error:
        # This one cannot cross from another process as it is.
        raise InvalidRecord(str(error)) from None
    return msgspec.json.encode(playback)
