"""A school's network, between the browser and the server, that a test can make misbehave."""

import asyncio
import threading
from contextlib import suppress

_BLOCK_PAGE = b"HTTP/1.1 403 Forbidden\r\nContent-Length: 7\r\nConnection: close\r\n\r\nBlocked"


class Network:
    """A TCP relay on loopback. Set its attributes to lose or to filter traffic."""

    def __init__(self, server_port):
        self.loses_requests = False
        self.loses_replies = False
        self.sockets = "pass"
        """Or "refuse" the handshake, "stall" it, or allow it and be "deaf" to the browser."""
        self.down = False
        self.has_lost_something = threading.Event()
        self._server_port = server_port
        self._writers = set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._relay, "127.0.0.1", 0))
        self.port = self._listener.sockets[0].getsockname()[1]

    def cut(self):
        """Break every connection, and refuse new ones until `mend`."""
        self.down = True
        self._run(self._drop_connections())

    def mend(self):
        self.down = self.loses_requests = self.loses_replies = False

    def close(self):
        self.cut()
        self._run(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _drop_connections(self):
        for writer in list(self._writers):
            writer.transport.abort()

    async def _stop(self):
        self._listener.close()
        relays = asyncio.all_tasks() - {asyncio.current_task()}
        await self._drop_connections()
        if relays:
            await asyncio.wait(relays, timeout=5)

    async def _relay(self, browser_reader, browser_writer):
        ends = [browser_writer]
        self._writers.add(browser_writer)
        with suppress(OSError):
            if not self.down:
                reader, writer = await asyncio.open_connection("127.0.0.1", self._server_port)
                ends.append(writer)
                replies = asyncio.create_task(self._pass_replies(reader, browser_writer))
                try:
                    await self._pass_requests(browser_reader, writer, browser_writer)
                finally:
                    replies.cancel()
        for end in ends:
            end.close()
        self._writers.discard(browser_writer)

    async def _pass_requests(self, reader, server, browser):
        deaf = False
        while data := await reader.read(65536):
            treatment = self.sockets if b"upgrade: websocket" in data.lower() else "pass"
            if treatment == "refuse":
                browser.write(_BLOCK_PAGE)
            elif self.loses_requests:
                self.has_lost_something.set()
            elif treatment != "stall" and not deaf:
                server.write(data)
            deaf = deaf or treatment == "deaf"

    async def _pass_replies(self, reader, browser):
        with suppress(OSError):
            while data := await reader.read(65536):
                if self.loses_replies:
                    self.has_lost_something.set()
                else:
                    browser.write(data)
        browser.close()
