"""The web application: every router, and every job that runs in the background."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Final

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from addends.classroom.accounts import teachers
from addends.web import error_pages, jobs
from addends.web.routes import (
    assets,
    check,
    fonts,
    home,
    hosting,
    replay,
    rules,
    setup,
    summing_help,
    tutorial,
)
from addends.web.routes.kakuro import practice, puzzles, worksheets
from addends.web.routes.paper import class_papers, kits, lesson_score, score
from addends.web.routes.pupils import entrance, waiting
from addends.web.routes.reports import credit, privacy, progress
from addends.web.routes.tables import pages, polling, socket
from addends.web.routes.teacher import (
    access,
    account,
    class_list,
    classes,
    passes,
    planning,
    pupils,
)
from addends.web.routes.teacher import running as running_lesson
from addends.web.security import Gate
from addends.web.services import Services

ROUTERS: Final = (
    # Tables come first, as routes are tried in order and these are the busiest.
    socket.router,
    polling.router,
    pages.router,
    # For anyone
    assets.router,
    fonts.router,
    home.router,
    setup.router,
    rules.router,
    tutorial.router,
    summing_help.router,
    replay.router,
    check.router,
    hosting.router,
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
    # Teachers
    access.router,
    account.router,
    classes.router,
    class_list.router,
    pupils.router,
    planning.router,
    running_lesson.router,
    passes.router,
    progress.router,
    credit.router,
    privacy.router,
)


def create_app(services: Services) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.state.services = services
    for router in ROUTERS:
        app.include_router(router)
    error_pages.install(app)
    app.add_middleware(GZipMiddleware, minimum_size=1000, compresslevel=5)
    app.add_middleware(Gate, services.network)
    return app


@asynccontextmanager
async def running(services: Services) -> AsyncIterator[None]:
    """Start the tables, and then the background jobs."""
    async with services.running():
        if key := await services.db.write(teachers.first_teacher_key, services.now()):
            services.welcome_path = f"{access.KEY_PAGE}#{key}"
        background = [
            asyncio.create_task(job)
            for job in (
                services.shelf.keep_stocked(),
                jobs.repeat(jobs.tidy_lessons, services, every=600),
                jobs.repeat(jobs.expire_pupils, services, every=3600),
                # Not at once: a restart in mid-lesson has everyone reconnecting.
                jobs.repeat(jobs.back_up_and_prune, services, every=3600, after=60),
            )
        ]
        try:
            yield
        finally:
            for task in background:
                task.cancel()
            await asyncio.wait(background)
