"""The work that a server does unasked. `app.py` says how often."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Final

from addends.classroom.privacy import retention
from addends.engine.errors import AddendsError
from addends.store.backup import drop_old_backups, keep_daily_backup
from addends.store.folder import DataFolder
from addends.web.lessons import conductor_of
from addends.web.services import Services

_log: Final = logging.getLogger(__name__)


async def repeat(
    job: Callable[[Services], Awaitable[None]], services: Services, every: float, after: float = 0
) -> None:
    await services.clock.sleep(after)
    while True:
        try:
            await job(services)
        except (AddendsError, OSError) as error:
            _log.warning("%s failed, and will be tried again: %s", job.__name__, error)
        except Exception:
            _log.exception("%s failed, and will be tried again", job.__name__)
        await services.clock.sleep(every)


async def tidy_lessons(services: Services) -> None:
    await (await conductor_of(services)).tidy()


async def expire_pupils(services: Services) -> None:
    await retention.expire(services.db, services.tables, services.now())


async def back_up_and_prune(services: Services) -> None:
    folder = DataFolder(services.data)
    await services.tables.expire()
    await asyncio.to_thread(drop_old_backups, folder)
    if services.db.is_sqlite:
        await asyncio.to_thread(keep_daily_backup, services.db, folder)
