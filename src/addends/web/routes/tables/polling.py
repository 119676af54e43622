"""A table over plain HTTP, for networks that block WebSockets.

The cursor says all that the browser has been shown, so any process can answer any poll.
"""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Final, NamedTuple

import msgspec
from fastapi import APIRouter, HTTPException, Request, Response

from addends.language import tr
from addends.tables.core.showing import encode
from addends.tables.live.audience import Listener
from addends.tables.model import Visitor
from addends.tables.protocol import Refused
from addends.tables.refusals import TableRefusal, command_or_refusal
from addends.web.access.joining import admitted
from addends.web.routes.tables.socket import last_word
from addends.web.services import DeviceDep, Services, ServicesDep

router = APIRouter()

_RECENT_SECONDS: Final = 10
"""A reaction older than this is not worth showing late."""


class Cursor(NamedTuple):
    number: int = 0
    room: int = 0
    seats: int = 0
    """One bit a seat, above a lowest bit that is set once any have been shown."""
    reacted: int = 0
    """The time of the last reaction shown, in microseconds."""

    @classmethod
    def parse(cls, text: str) -> "Cursor":
        with suppress(ValueError, TypeError):
            return cls(*(int(part, 16) for part in text[:80].split("-")))
        return cls()

    def __str__(self) -> str:
        return "-".join(f"{part:x}" for part in self)


class Poll(Listener):
    __slots__ = ("failure", "messages", "ready")

    def __init__(self, visitor: Visitor, cursor: Cursor) -> None:
        super().__init__(visitor)
        self.number, self.room = cursor.number, cursor.room
        if cursor.seats:
            self.shown_seats = tuple(seat for seat in range(32) if cursor.seats & 2 << seat)
        self.messages: list[msgspec.Raw] = []
        self.failure: TableRefusal | None = None
        self.ready = asyncio.Event()

    def send(self, data: bytes) -> None:
        if not self.resting:
            self.messages.append(msgspec.Raw(data))
            self.ready.set()

    def close(self, refusal: TableRefusal | None = None) -> None:
        self.failure = self.failure or refusal
        self.ready.set()

    def cursor(self, reacted: int) -> Cursor:
        shown = self.shown_seats
        seats = 0 if shown is None else 1 + sum(2 << seat for seat in shown)
        return Cursor(self.number, self.room, seats, reacted)


@router.get("/api/tables/{code}/poll")
async def poll(request: Request, code: str, services: ServicesDep, cursor: str = "") -> Response:
    try:
        return await _poll(request, code, services, Cursor.parse(cursor))
    except (HTTPException, TableRefusal) as error:
        return _turned_away(error)


async def _poll(request: Request, code: str, services: Services, cursor: Cursor) -> Response:
    summary, visitor = await admitted(request, code)
    table = await services.tables.live(summary.code)
    listener = Poll(visitor, cursor)
    since = max(cursor.reacted, _micros(services.now() - _RECENT_SECONDS))
    table.listen(listener)
    for at, reacted in table.audience.reactions if cursor.number or cursor.room else ():
        if _micros(at) > since:
            listener.reply(reacted)
    timer = services.clock.call_later(services.limits.poll_seconds, listener.close)
    hung_up = asyncio.create_task(_until_hung_up(request, listener))
    try:
        await listener.ready.wait()
    finally:
        timer.cancel()
        hung_up.cancel()
        listener.resting = True
        services.clock.call_later(
            services.limits.between_polls_seconds, partial(table.leave, listener)
        )
    if listener.failure:
        raise listener.failure
    reacted_at = max((_micros(at) for at, _ in table.audience.reactions), default=cursor.reacted)
    return _json({"cursor": str(listener.cursor(reacted_at)), "messages": listener.messages})


def _micros(seconds: float) -> int:
    return int(seconds * 1e6)


async def _until_hung_up(request: Request, listener: Poll) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
    listener.close()


@router.post("/api/tables/{code}/send")
async def send(request: Request, code: str, services: ServicesDep, device: DeviceDep) -> Response:
    if not services.commands_by_device.take(device):
        raise HTTPException(429, tr("Too many messages."), {"Retry-After": "1"})
    body = await request.body()
    try:
        table, visitor = await admitted(request, code)
        if isinstance(command := command_or_refusal(body), Refused):
            return _json({"messages": [command]})
        return _json({"messages": [await services.tables.answer(table.code, command, visitor)]})
    except (HTTPException, TableRefusal) as error:
        return _turned_away(error)


def _turned_away(error: HTTPException | TableRefusal) -> Response:
    if gone := last_word(error):
        return _json({"cursor": "", "messages": [gone]})
    raise error if isinstance(error, HTTPException) else HTTPException(503, str(error))


def _json(value: object) -> Response:
    return Response(encode(value), media_type="application/json")
