"""Running the server: the data folder, the port, uvicorn, and stopping in good order."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import ExitStack, closing
from typing import Any

import uvicorn

from addends.store.folder import DataFolder
from addends.store.opening import bring_up_to_date, connect
from addends.tables.protocol import MAX_MESSAGE_BYTES
from addends.web.app import create_app, running
from addends.web.config import Config
from addends.web.direct_socket import DirectSocket
from addends.web.network import Network, is_loopback
from addends.web.security import MAX_HEAD_BYTES
from addends.web.services import Services


class Server:
    def __init__(self, config: Config, when_ready: Callable[[Services], None]) -> None:
        self._config = config
        self._when_ready = when_ready
        self._uvicorn: _Uvicorn | None = None

    def run(self) -> None:
        """Serve until interrupted or stopped. What cannot start raises `AddendsError`."""
        config = self._config
        folder = DataFolder.prepared(config.data)
        network = Network(config, folder.path)
        with ExitStack() as held:
            if not config.database:
                held.enter_context(folder.locked())
            network.bind()
            held.callback(network.close)
            database = held.enter_context(closing(connect(folder, config.database)))
            bring_up_to_date(database, folder)
            services = Services(config, folder, database, network)
            self._uvicorn = _Uvicorn(services, self._when_ready)
            self._uvicorn.run()

    def stop(self) -> None:
        """May be called from any thread."""
        if self._uvicorn:
            self._uvicorn.should_exit = True


class _Uvicorn(uvicorn.Server):
    """Leaves listening to `Network`, which can move the port while the server runs."""

    def __init__(self, services: Services, when_ready: Callable[[Services], None]) -> None:
        self.app = create_app(services)
        super().__init__(
            uvicorn.Config(
                self.app,
                lifespan="off",
                http="h11",  # The other parser, httptools, takes headers of any length.
                h11_max_incomplete_event_size=MAX_HEAD_BYTES,
                ws=DirectSocket,
                ws_max_size=MAX_MESSAGE_BYTES,
                ws_per_message_deflate=False,
                proxy_headers=bool(services.network.public_url),
                server_header=False,
                # An access log would hold table codes and sign-in links.
                access_log=False,
                log_config=None,
                log_level="error",
                timeout_keep_alive=30,
                timeout_graceful_shutdown=2,
            )
        )
        self._services = services
        self._when_ready = when_ready
        self._running = running(services)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await self._running.__aenter__()
        await super().startup(sockets=[])
        await self._services.network.listen(self._new_connection, self._drop_other_devices)
        self._when_ready(self._services)

    async def on_tick(self, counter: int) -> bool:
        await self._services.network.reopen_if_closed()
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._services.network.close()
        self._services.tables.hang_up()
        await super().shutdown()
        await self._running.__aexit__(None, None, None)

    def _new_connection(self) -> asyncio.Protocol:
        protocol: Any = self.config.http_protocol_class
        connection: asyncio.Protocol = protocol(self.config, self.server_state, self.lifespan.state)
        return connection

    def _drop_other_devices(self) -> None:
        for connection in list(self.server_state.connections):
            peer = connection.transport.get_extra_info("peername")
            if peer and not is_loopback(peer[0]):
                connection.transport.abort()
