"""A table over a WebSocket."""

import asyncio
from contextlib import suppress
from typing import Final

from fastapi import APIRouter, HTTPException, WebSocket

from addends.language import reading
from addends.store.database import StoreUnavailable
from addends.tables.core.showing import encode
from addends.tables.limits import Bucket
from addends.tables.live.audience import Listener
from addends.tables.live.table import LiveTable
from addends.tables.model import Summary, Visitor
from addends.tables.protocol import Gone, Refused
from addends.tables.refusals import FINAL, TableRefusal, command_or_refusal
from addends.web.access.joining import admitted
from addends.web.access.lessons import identify
from addends.web.services import Services, services_of
from addends.web.serving.direct_socket import DirectSocket

router = APIRouter()

RECHECK_SECONDS: Final = 15
"""A pupil who has been signed out loses the seat within this time."""
_NORMAL, _POLICY_VIOLATION, _TRY_AGAIN_LATER = 1000, 1008, 1013


class SocketListener(Listener):
    __slots__ = ("_allowance", "_clock", "_socket", "_table")

    def __init__(
        self, visitor: Visitor, socket: DirectSocket, table: LiveTable, services: Services
    ) -> None:
        super().__init__(visitor)
        self._socket = socket
        self._table = table
        self._clock = services.clock
        self._allowance = Bucket(services.limits.messages, services.clock.elapsed())

    def send(self, data: bytes) -> None:
        self._socket.write_text(data)

    def close(self, refusal: TableRefusal | None = None) -> None:
        _turn_away(self._socket, refusal)

    def hear(self, data: bytes) -> None:
        if not self._allowance.take(self._clock.elapsed()):
            self._socket.hang_up(_POLICY_VIOLATION, "too many messages")
            return
        with reading(self.language):
            command = command_or_refusal(data)
        if isinstance(command, Refused):
            self.reply(command)
        else:
            self._table.receive(self, command)


@router.websocket("/api/tables/{code}/socket")
async def table_socket(socket: WebSocket, code: str) -> None:
    services = services_of(socket)
    try:
        summary, visitor = await admitted(socket, code)
        table = await services.tables.live(summary.code)
    except (HTTPException, TableRefusal, StoreUnavailable) as error:
        _turn_away(await _take(socket), error)
        return
    direct = await _take(socket)
    listener = SocketListener(visitor, direct, table, services)
    try:
        table.listen(listener)
    except TableRefusal as refusal:
        listener.close(refusal)
        return
    signed_in = visitor.learners or visitor.supervisor
    recheck = signed_in and asyncio.create_task(_recheck(socket, summary, listener))

    def leave() -> None:
        if recheck:
            recheck.cancel()
        table.leave(listener)

    direct.on_message, direct.on_close = listener.hear, leave


async def _take(socket: WebSocket) -> DirectSocket:
    """From here on uvicorn will not close it, even if the route fails."""
    await socket.accept()
    services = services_of(socket)
    return DirectSocket(socket, services.outbox, services.limits.unsent_bytes)


def last_word(error: Exception | None) -> Gone | None:
    """None if trying again later may work."""
    if isinstance(error, TableRefusal) and error.code in FINAL:
        return Gone(error.code, str(error))
    if isinstance(error, HTTPException) and error.status_code in (403, 404):
        return Gone("no_table" if error.status_code == 404 else "not_allowed", error.detail)
    return None


def _turn_away(socket: DirectSocket, error: Exception | None) -> None:
    if gone := last_word(error):
        socket.write_text(encode(gone))
    socket.hang_up(_TRY_AGAIN_LATER if error and not gone else _NORMAL)


async def _recheck(socket: WebSocket, table: Summary, listener: Listener) -> None:
    """Reconnecting is how a browser finds out who it has become."""
    while True:
        await services_of(socket).clock.sleep(RECHECK_SECONDS)
        with suppress(StoreUnavailable):
            table = await services_of(socket).tables.find(table.code) or table
            if await identify(socket, table) != listener.visitor:
                listener.close()
