"""A WebSocket that a table can write to, and hear from, without waking a task.

ASGI hands each message through a queue and a coroutine, in both directions, and each open socket
keeps a task and the framework's frames. So the handshake stays ASGI's, with the gate and the
routes, and the socket is then taken from uvicorn. That builds on uvicorn's protocol class, which
is why uvicorn is held to one minor release.
"""

import asyncio
import random
from collections.abc import Callable
from functools import lru_cache
from typing import Any, Final, cast

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import DATA_OPCODES, CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import OPEN

PATIENCE_SECONDS: Final = 15
"""About how long a device has to answer a ping, or the closing of its socket."""
_EXTENSION: Final = "addends.socket"


class Handshake(WebSocketsSansIOProtocol):
    """uvicorn's own protocol, which a route can find in order to take its socket."""

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            cast(dict[str, Any], self.scope["extensions"])[_EXTENSION] = self

    def let_go(self) -> asyncio.Transport:
        transport, self.transport = self.transport, _Taken()
        self.handshake_complete = True
        self.stop_keepalive()
        self.connections.remove(self)
        self.request.headers.clear()  # The parser keeps the request, of several kilobytes.
        if self.read_paused:
            transport.resume_reading()
        return transport


class _Taken(asyncio.Transport):
    """What uvicorn is left to close when the route returns."""

    def close(self) -> None:
        pass


class Outbox:
    """Holds what is written until the loop's present round of work is done.

    Calls on the system between one table's work and the next's cost a twentieth more CPU in all.
    """

    def __init__(self) -> None:
        self._waiting: list[tuple[asyncio.Transport, bytes]] = []

    def add(self, transport: asyncio.Transport, data: bytes) -> None:
        """Empty `data` closes the transport, as it does in `websockets`."""
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self.send)
        self._waiting.append((transport, data))

    def send(self) -> None:
        waiting, self._waiting = self._waiting, []
        for transport, data in waiting:
            if not data:
                transport.close()
            elif not transport.is_closing():
                transport.write(data)


class DirectSocket(asyncio.Protocol):
    def __init__(self, accepted: WebSocket, outbox: Outbox, most_unsent: int) -> None:
        """A device that falls `most_unsent` bytes behind is dropped."""
        handshake: Handshake = accepted.scope["extensions"].pop(_EXTENSION)
        self.on_message: Callable[[bytes], None] | None = None
        self.on_close: Callable[[], None] | None = None
        self._outbox = outbox
        self._frames = handshake.conn
        self._message = b""
        self._silences = 0
        self._all_open = cast(set[object], handshake.connections)
        self._all_open.add(self)
        self.transport = handshake.let_go()
        self.transport.set_protocol(self)
        self.transport.set_write_buffer_limits(most_unsent)
        self._timer = _after_a_while(self._count_silence)

    def write_text(self, utf8: bytes) -> None:
        if self._frames.state is OPEN:
            self._outbox.add(self.transport, _text_frame_head(len(utf8)) + utf8)

    def hang_up(self, code: int, reason: str = "") -> None:
        """The line stays open until the other end answers, or has had time to.

        Closing it at once could reset it, which throws away whatever is still on its way.
        """
        if self._frames.state is OPEN:
            self._frames.send_close(code, reason)
            self._write_control_frames()
            self._timer.cancel()
            self._timer = _after_a_while(self.transport.abort)
            asyncio.get_running_loop().call_soon(self._tell_of_closing)

    def shutdown(self) -> None:
        """uvicorn calls this as it stops."""
        self.hang_up(CloseCode.SERVICE_RESTART)
        self._outbox.add(self.transport, b"")

    def data_received(self, data: bytes) -> None:
        self._silences = 0
        self._frames.receive_data(data)
        for frame in self._frames.events_received():
            if isinstance(frame, Frame) and frame.opcode in DATA_OPCODES:
                self._message += frame.data
                if frame.fin:
                    message, self._message = self._message, b""
                    if self.on_message and self._frames.state is OPEN:
                        self.on_message(message)
        self._write_control_frames()
        # The loop may read megabytes before its round ends, and answers must not pile up unseen.
        self._outbox.send()

    def pause_writing(self) -> None:
        self.transport.abort()

    def connection_lost(self, error: Exception | None) -> None:
        self._timer.cancel()
        self._all_open.discard(self)
        self._tell_of_closing()

    def _tell_of_closing(self) -> None:
        on_close, self.on_message, self.on_close = self.on_close, None, None
        if on_close:
            on_close()

    def _write_control_frames(self) -> None:
        for data in self._frames.data_to_send():
            self._outbox.add(self.transport, data)

    def _count_silence(self) -> None:
        """The first count may follow a message at once, so the second pings and the third drops."""
        self._silences += 1
        if self._silences == 3:
            self.transport.abort()
        elif self._silences == 2 and self._frames.state is OPEN:
            self._frames.send_ping(b"")
            self._write_control_frames()
        self._timer = _after_a_while(self._count_silence)


def _after_a_while(action: Callable[[], None]) -> asyncio.TimerHandle:
    # Sockets that opened together, as after a restart, must not all be pinged together.
    seconds = PATIENCE_SECONDS * random.uniform(0.8, 1.2)
    return asyncio.get_running_loop().call_later(seconds, action)


@lru_cache(maxsize=4096)
def _text_frame_head(size: int) -> bytes:
    """A server's frames are not masked, so what precedes the text depends only on its size."""
    return Frame(Opcode.TEXT, bytes(size)).serialize(mask=False)[:-size]
