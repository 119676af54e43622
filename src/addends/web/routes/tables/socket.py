"""A table over a WebSocket."""

import asyncio
from contextlib import suppress
from typing import Final

from fastapi import APIRouter, HTTPException, WebSocket

from addends.store.database import StoreUnavailable
from addends.tables.audience import Listener
from addends.tables.commands import read_command, receive
from addends.tables.limits import Bucket
from addends.tables.model import Summary, Visitor
from addends.tables.protocol import Gone, Refused
from addends.tables.refusals import FINAL, TableRefusal
from addends.tables.showing import encode
from addends.tables.table import Table
from addends.web.joining import admitted, identify
from addends.web.services import Services, services_of
from addends.web.wire import Wire

router = APIRouter()

RECHECK_SECONDS: Final = 15
"""A pupil who has been signed out loses the seat within this time."""
_NORMAL, _POLICY_VIOLATION, _TRY_AGAIN_LATER = 1000, 1008, 1013


class SocketListener(Listener):
    __slots__ = ("_allowance", "_clock", "_table", "_wire")

    def __init__(self, visitor: Visitor, wire: Wire, table: Table, services: Services) -> None:
        super().__init__(visitor)
        self._wire = wire
        self._table = table
        self._clock = services.clock
        self._allowance = Bucket(services.limits.messages, services.clock.elapsed())
        wire.most_unsent = services.limits.unsent_bytes

    def send(self, data: bytes) -> None:
        self._wire.write_text(data)

    def close(self) -> None:
        self._wire.hang_up(_NORMAL)

    def hear(self, data: bytes) -> None:
        if not self._allowance.take(self._clock.elapsed()):
            self._wire.hang_up(_POLICY_VIOLATION, "too many messages")
        elif isinstance(command := read_command(data), Refused):
            self.reply(command)
        else:
            receive(self._table, self, command)


@router.websocket("/api/tables/{code}/socket")
async def table_socket(socket: WebSocket, code: str) -> None:
    services, wire = services_of(socket), Wire.of(socket)
    try:
        summary, visitor = await admitted(socket, code)
        table = await services.tables.live(summary.code)
    except (HTTPException, TableRefusal, StoreUnavailable) as error:
        await socket.accept()
        _turn_away(wire, error)
        return
    await socket.accept()
    listener = SocketListener(visitor, wire, table, services)
    recheck = summary.setup.lesson and asyncio.create_task(_recheck(socket, summary, listener))

    def leave() -> None:
        if recheck:
            recheck.cancel()
        services.tables.leave(table, listener)

    # Commands queue behind the listener's arrival, so none is heard too early.
    wire.take_over(listener.hear, leave)
    services.tables.listen(table, listener, lambda refusal: _turn_away(wire, refusal))


def last_word(error: Exception) -> Gone | None:
    """None if trying again later may work."""
    if isinstance(error, TableRefusal) and error.code in FINAL:
        return Gone(error.code, str(error))
    if isinstance(error, HTTPException) and error.status_code in (403, 404):
        return Gone("no_table" if error.status_code == 404 else "not_allowed", error.detail)
    return None


def _turn_away(wire: Wire, error: Exception) -> None:
    if gone := last_word(error):
        wire.write_text(encode(gone))
    wire.hang_up(_NORMAL if gone else _TRY_AGAIN_LATER)


async def _recheck(socket: WebSocket, table: Summary, listener: Listener) -> None:
    """Reconnecting is how a browser finds out who it has become."""
    while True:
        await services_of(socket).clock.sleep(RECHECK_SECONDS)
        with suppress(StoreUnavailable):
            table = await services_of(socket).tables.find(table.code) or table
            if await identify(socket, table) != listener.visitor:
                listener.close()
