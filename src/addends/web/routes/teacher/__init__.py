"""Teachers' pages: accounts, classes and lessons."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Final

from fastapi import APIRouter

from addends.classroom.accounts import teachers
from addends.engine.errors import AddendsError
from addends.web.lessons import conductor_of, identify
from addends.web.routes.teacher import (
    access,
    account,
    class_list,
    classes,
    passes,
    planning,
    pupils,
    running,
)
from addends.web.services import Services

_TIDY_SECONDS: Final = 600
_log: Final = logging.getLogger(__name__)

router = APIRouter()
for _pages in (access, account, classes, class_list, pupils, planning, running, passes):
    router.include_router(_pages.router)


@asynccontextmanager
async def lifespan(services: Services) -> AsyncIterator[None]:
    services.identify = partial(identify, services)
    if key := await services.db.write(teachers.first_teacher_key, services.now()):
        services.welcome_path = f"{access.KEY_PAGE}#{key}"
    tidying = asyncio.create_task(_tidy_forever(services))
    try:
        yield
    finally:
        tidying.cancel()


async def _tidy_forever(services: Services) -> None:
    conductor = await conductor_of(services)
    while True:
        try:
            await conductor.tidy()
        except AddendsError as error:
            _log.warning("Old lessons and sign-ins were not cleared: %s", error)
        await asyncio.sleep(_TIDY_SECONDS)
