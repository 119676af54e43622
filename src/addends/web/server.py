"""Running the server: the data folder, the port, uvicorn, and stopping in good order."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, closing
from typing import Any

import uvicorn
from fastapi import FastAPI

from addends.store.folder import DataFolder
from addends.store.opening import bring_up_to_date, connect
from addends.tables.protocol import MAX_MESSAGE_BYTES
from addends.web.access.security import MAX_HEAD_BYTES
from addends.web.app import create_app, running
from addends.web.services import Services
from addends.web.serving.config import Config
from addends.web.serving.direct_socket import Handshake
from addends.web.serving.network import Network, is_loopback


class Server:
    def __init__(self, config: Config, when_ready: Callable[[Services], None]) -> None:
        self._config = config
        self._when_ready = when_ready
        self._failure: Exception | None = None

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
            self.app = create_app(services)
            self.app.router.lifespan_context = self._lifespan
            self._uvicorn = uvicorn.Server(_uvicorn_config(self.app, network))
            # `Network` does the listening, since it can move the port while the server runs.
            self._uvicorn.run(sockets=[])
        if self._failure:
            raise self._failure

    def stop(self) -> None:
        """May be called from any thread, once the server is ready."""
        self._uvicorn.should_exit = True

    @asynccontextmanager
    async def _lifespan(self, app: FastAPI) -> AsyncIterator[None]:
        services: Services = app.state.services
        async with AsyncExitStack() as started:
            try:
                await started.enter_async_context(running(services))
                await services.network.listen(self._new_connection, self._drop_other_devices)
                started.callback(asyncio.create_task(self._keep_listening(services)).cancel)
                self._when_ready(services)
            except Exception as error:  # uvicorn would only log it, and exit.
                self._failure = error
                self.stop()
            yield

    async def _keep_listening(self, services: Services) -> None:
        while not self._uvicorn.should_exit:
            await services.network.reopen_if_closed()
            await asyncio.sleep(0.1)
        services.network.close()
        services.tables.hang_up()

    def _new_connection(self) -> asyncio.Protocol:
        protocol: Any = self._uvicorn.config.http_protocol_class
        connection: asyncio.Protocol = protocol(
            self._uvicorn.config, self._uvicorn.server_state, {}
        )
        return connection

    def _drop_other_devices(self) -> None:
        for connection in list(self._uvicorn.server_state.connections):
            peer = connection.transport.get_extra_info("peername")
            if peer and not is_loopback(peer[0]):
                connection.transport.abort()


def _uvicorn_config(app: FastAPI, network: Network) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        lifespan="on",
        http="h11",  # The other parser, httptools, takes headers of any length.
        h11_max_incomplete_event_size=MAX_HEAD_BYTES,
        ws=Handshake,
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        proxy_headers=bool(network.public_url),
        server_header=False,
        date_header=False,  # The clock may be wrong, and a browser would take kept files for stale.
        # An access log would hold table codes and sign-in links.
        access_log=False,
        log_config=None,
        log_level="error",
        timeout_keep_alive=30,
        timeout_graceful_shutdown=2,
    )
