"""The work that a server does unasked. `app.py` says how often."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Final

from addends.classroom.privacy import retention
from addends.engine.errors import AddendsError
from addends.store.daily_backups import is_due, rotate_backups
from addends.store.learners import child_models
from addends.store.school import notices, pupils, staff
from addends.web.access.lessons import runner_of
from addends.web.services import Services

_log: Final = logging.getLogger(__name__)


async def repeat(
    job: Callable[[Services], Awaitable[object]], services: Services, every: float, after: float = 0
) -> None:
    await services.clock.sleep(after)
    while True:
        try:
            await services.timekeeper.catch_up()
            await job(services)
        except (AddendsError, OSError) as error:
            _log.warning("%s failed, and will be tried again: %s", job.__name__, error)
        except Exception:
            _log.exception("%s failed, and will be tried again", job.__name__)
        await services.clock.sleep(every)


async def note_the_time(services: Services) -> None:
    await services.timekeeper.note()


async def finish_erasing(services: Services) -> None:
    await services.db.empty_log()


async def catch_models_up(services: Services) -> None:
    """A page of attempts to a transaction, so that no move waits for a long history."""
    for learner in await services.db.read(child_models.pupils_behind):
        while await services.db.write(child_models.catch_up, learner):
            pass


async def tidy_lessons(services: Services) -> None:
    await services.db.write(staff.drop_expired, services.now())
    await services.db.write(pupils.drop_expired, services.now())
    await (await runner_of(services)).end_forgotten()


async def back_up_then_expire(services: Services) -> None:
    """While backups are failing, nothing expires."""
    try:
        await asyncio.to_thread(rotate_backups, services.db, services.folder, services.now())
    except Exception as error:
        services.backup_failure = error
        raise
    services.backup_failure = None
    await services.tables.expire()
    await services.db.write(notices.drop_expired, services.now())
    await retention.expire(services.db, services.tables, services.now())


async def follow_others_backups(services: Services) -> None:
    """So that processes agree: each tries a backup that is due, and sees when another made it."""
    if not services.db.is_sqlite:
        due = await services.db.read(is_due, services.folder, services.now())
        if due != (services.backup_failure is not None):
            await back_up_then_expire(services)
