"""What routes are given: the database, the tables, the network, and who is asking."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from addends.classroom.solo.shelf import Shelf
from addends.store.checking import Damaged
from addends.store.database import Database
from addends.store.folder import DataFolder
from addends.tables.limits import Buckets
from addends.tables.registry import Tables
from addends.web.serving.config import Config
from addends.web.serving.direct_socket import Outbox
from addends.web.serving.network import Network
from addends.web.serving.timekeeper import Timekeeper


class Services:
    tables: Tables

    def __init__(self, config: Config, folder: DataFolder, db: Database, network: Network) -> None:
        self.db = db
        self.folder = folder
        self.network = network
        self.outbox = Outbox()
        self.clock = config.clock
        self.now = config.clock.now
        self.limits = config.limits
        self.welcome_path = "/"
        """The page that `addends serve` prints and opens."""
        self.wrong_codes = Buckets(self.limits.wrong_codes, self.clock)
        self.wrong_codes_by_device = Buckets(self.limits.wrong_codes_a_device, self.clock)
        self.commands_by_device = Buckets(self.limits.messages, self.clock)
        self.timekeeper = Timekeeper(db, self.clock)
        self.backup_failure: Exception | None = None
        self._pace = config.pace
        self.bot_workers = config.bot_workers
        self.workers = config.workers
        self.shelf = Shelf(db, self.workers.run)

    @property
    def is_damaged(self) -> bool:
        return isinstance(self.backup_failure, Damaged)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self.tables = Tables(self.db, self.clock, self._pace, self.limits, self.bot_workers.run)
        with closing(self.bot_workers), closing(self.workers):
            async with self.tables.running():
                yield


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def device_of(connection: HTTPConnection) -> str:
    """This browser's id: a digest of its cookie, so that a copy of the database opens no seat."""
    device: str = connection.scope["addends.device"]
    return device


def client_address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


# FastAPI would run a plain function in a thread.
async def _services(connection: HTTPConnection) -> Services:
    return services_of(connection)


async def _device(connection: HTTPConnection) -> str:
    return device_of(connection)


ServicesDep = Annotated[Services, Depends(_services)]
DeviceDep = Annotated[str, Depends(_device)]
