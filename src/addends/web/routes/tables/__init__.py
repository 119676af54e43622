"""A live table's page, its socket, and the same conversation over plain HTTP."""

from fastapi import APIRouter

from addends.web.routes.tables import pages, polling, socket

router = APIRouter()
for module in (socket, polling, pages):
    router.include_router(module.router)
