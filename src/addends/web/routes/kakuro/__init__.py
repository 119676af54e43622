"""Kakuro in the browser: puzzles, combination practice and worksheets."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter

from addends.web.routes.kakuro import practice, puzzles, worksheets
from addends.web.routes.kakuro.shelf import stocked
from addends.web.services import Services

router = APIRouter()
for area in (puzzles, practice, worksheets):
    router.include_router(area.router)


@asynccontextmanager
async def lifespan(services: Services) -> AsyncIterator[None]:
    async with stocked(services):
        yield
