"""A WebSocket that a table can write to, and hear from, without waking a task.

ASGI hands each message through a queue and a coroutine, in both directions. In the table benchmark
that adds a fifth to a move's CPU time, and each open socket keeps the framework's frames. So the
handshake stays ASGI's, with the gate and the routes, and only the messages take this short cut.
It builds on uvicorn's protocol class, which is why uvicorn is held to one minor release.
"""

import random
from collections.abc import Callable
from functools import lru_cache
from typing import Any, Final, cast

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State

_EXTENSION: Final = "addends.socket"


@lru_cache(maxsize=4096)
def _text_frame_head(size: int) -> bytes:
    """A server's frames are not masked, so what precedes the text depends only on its size."""
    return Frame(Opcode.TEXT, bytes(size)).serialize(mask=False)[:-size]


class DirectSocket(WebSocketsSansIOProtocol):
    _on_message: Callable[[bytes], None] | None = None
    _on_close: Callable[[], None] | None = None
    most_unsent = 64 * 1024
    """A client that falls this many bytes behind is dropped."""

    @staticmethod
    def of(socket: WebSocket) -> "DirectSocket":
        return cast(DirectSocket, socket.scope["extensions"][_EXTENSION])

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            cast(dict[str, Any], self.scope["extensions"])[_EXTENSION] = self

    def start_keepalive(self) -> None:
        # Sockets that opened together, as after a restart, must not all be pinged together.
        if self.ping_interval:
            self.ping_interval *= random.uniform(0.5, 1.5)
        super().start_keepalive()

    def take_over(self, on_message: Callable[[bytes], None], on_close: Callable[[], None]) -> None:
        """The route then returns, so that an open socket keeps none of the framework's frames."""
        self._on_message, self._on_close = on_message, on_close

    async def run_asgi(self) -> None:
        app = self.app

        async def route_then_wait(scope: Any, receive: Any, send: Any) -> None:
            try:
                await app(dict(scope), receive, send)
                # What is left of the handshake would be several kilobytes a socket.
                scope["headers"] = ()
                self.request.headers.clear()
                del self.request, self.response
                while self._on_close and (await receive())["type"] != "websocket.disconnect":
                    pass
            finally:
                on_close, self._on_message, self._on_close = self._on_close, None, None
                if on_close:
                    on_close()

        self.app = route_then_wait
        await super().run_asgi()

    def handle_ping(self) -> None:
        super().handle_ping()
        if self.transport.get_write_buffer_size() > self.most_unsent:
            self.transport.abort()

    def handle_cont(self, event: Frame) -> None:
        # Empty fragments add nothing to a message's size, so its limit does not stop them.
        if event.data or event.fin:
            super().handle_cont(event)

    def send_receive_event_to_app(self) -> None:
        if self._on_message is None:
            super().send_receive_event_to_app()
        else:
            frames, self.frames = self.frames, []
            if not self.close_sent and not self.transport.is_closing():
                self._on_message(b"".join(frames))

    def write_text(self, utf8: bytes) -> None:
        if self.conn.state is not State.OPEN or self.transport.is_closing():
            return
        self.transport.write(_text_frame_head(len(utf8)) + utf8)
        if self.transport.get_write_buffer_size() > self.most_unsent:
            self.transport.abort()

    def hang_up(self, code: int, reason: str = "") -> None:
        """The line stays open until the other end answers, or has had time to.

        Closing it at once could reset it, which throws away whatever is still on its way.
        """
        if self.conn.state is not State.OPEN or self.transport.is_closing():
            return
        self.conn.send_close(code, reason)
        self.transport.write(b"".join(self.conn.data_to_send()))
        self.close_sent = True
        self.close_timer = self.loop.call_later(self.close_timeout, self.transport.abort)
        self.queue.put_nowait({"type": "websocket.disconnect", "code": code})
