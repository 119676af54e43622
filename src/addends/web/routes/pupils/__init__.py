"""Pupils' pages: the way into a class, and on to a table."""

from fastapi import APIRouter

from addends.web.routes.pupils import entrance, waiting

router = APIRouter()
router.include_router(entrance.router)
router.include_router(waiting.router)
