"""The web application: every router, and every job that runs in the background."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from typing import Final

from fastapi import APIRouter, Depends, FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import BaseRoute

from addends.classroom import rosters
from addends.classroom.accounts import teachers
from addends.engine import record
from addends.tables.protocol import MAX_MESSAGE_BYTES
from addends.web import assets, error_pages, jobs
from addends.web.access.security import Gate
from addends.web.routes import (
    check,
    children,
    garden,
    grown_ups,
    home,
    hosting,
    language,
    replay,
    rules,
    setup,
    summing_help,
    tutorial,
)
from addends.web.routes.homework import assignments, doing, returns
from addends.web.routes.kakuro import practice, puzzles, worksheets
from addends.web.routes.paper import class_papers, kits, lesson_score, score
from addends.web.routes.pupils import entrance, waiting
from addends.web.routes.reports import credit, goals, privacy, progress, small_group
from addends.web.routes.sums import pages as my_sums
from addends.web.routes.sums import rounds
from addends.web.routes.tables import pages, polling, socket
from addends.web.routes.teacher import (
    access,
    account,
    class_list,
    classes,
    offers,
    passes,
    planning,
    pupils,
    school,
    year,
)
from addends.web.routes.teacher import running as running_lesson
from addends.web.services import Services, ServicesDep
from addends.web.too_large import ExplainTooLarge

ROUTERS: Final = (
    # Tables come first, as routes are tried in order and these are the busiest.
    socket.router,
    polling.router,
    pages.router,
    # For anyone
    home.router,
    children.router,
    grown_ups.router,
    garden.router,
    setup.router,
    rules.router,
    tutorial.router,
    summing_help.router,
    replay.router,
    check.router,
    hosting.router,
    language.router,
    # Sums
    rounds.router,
    my_sums.router,
    # Kakuro
    puzzles.router,
    practice.router,
    worksheets.router,
    # Paper
    kits.router,
    class_papers.router,
    score.router,
    lesson_score.router,
    # Pupils
    entrance.router,
    waiting.router,
    # Homework
    doing.router,
    assignments.router,
    returns.router,
    # Teachers
    access.router,
    account.router,
    school.router,
    classes.router,
    class_list.router,
    pupils.router,
    year.router,
    offers.router,
    planning.router,
    running_lesson.router,
    passes.router,
    progress.router,
    small_group.router,
    goals.router,
    credit.router,
    privacy.router,
)

KB: Final = 1024
USUAL_BODY_LIMIT: Final = 16 * KB
BODY_LIMITS: Final = (
    (polling.router, MAX_MESSAGE_BYTES),
    (hosting.router, KB),
    (entrance.router, 2 * KB),
    (replay.router, record.MAX_BYTES),
    (score.router, 64 * KB),
    (lesson_score.router, 64 * KB),
    (planning.router, 64 * KB),  # A seat for each of 500 pupils.
    (class_list.router, 2 * rosters.MAX_BYTES),  # A preview carries its list back, encoded.
)
"""A body is refused by its length, before any of it is parsed."""


async def _notice_clock_jumps(services: ServicesDep) -> None:
    await services.timekeeper.catch_up()


@cache
def _routes() -> list[BaseRoute]:
    """FastAPI takes half a second to prepare them, so the apps of one process share them."""
    whole = APIRouter(dependencies=[Depends(_notice_clock_jumps)])
    for router in ROUTERS:
        limit = next((most for each, most in BODY_LIMITS if each is router), USUAL_BODY_LIMIT)
        whole.include_router(router, max_body_size=limit)
    return [assets.route, *whole.routes]


def create_app(services: Services) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.state.services = services
    app.routes.extend(_routes())
    error_pages.install(app)
    app.add_middleware(GZipMiddleware, minimum_size=1000, compresslevel=5)
    app.add_middleware(ExplainTooLarge)
    app.add_middleware(Gate, services)
    return app


@asynccontextmanager
async def running(services: Services) -> AsyncIterator[None]:
    """Start the tables, and then the background jobs."""
    async with services.running():
        await services.timekeeper.note()
        if key := await services.db.write(teachers.first_teacher_key, services.now()):
            services.welcome_path = f"{access.KEY_PAGE}#{key}"
        background = [
            asyncio.create_task(job)
            for job in (
                services.shelf.keep_stocked(),
                jobs.repeat(jobs.note_the_time, services, every=60, after=60),
                jobs.repeat(jobs.finish_erasing, services, every=60),
                jobs.repeat(jobs.catch_models_up, services, every=60),
                jobs.repeat(jobs.tidy_lessons, services, every=600),
                # Not at once: a restart in mid-lesson has everyone reconnecting.
                jobs.repeat(jobs.back_up_then_expire, services, every=3600, after=60),
                jobs.repeat(jobs.follow_others_backups, services, every=60, after=90),
            )
        ]
        try:
            yield
        finally:
            for task in background:
                task.cancel()
            await asyncio.wait(background)
