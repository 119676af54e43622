"""Reports, extra credit and the pages about pupils' data."""

from fastapi import APIRouter

from addends.web.routes.reports import credit, privacy, progress
from addends.web.routes.reports.privacy import lifespan

__all__ = ["lifespan", "router"]

router = APIRouter()
router.include_router(progress.router)
router.include_router(credit.router)
router.include_router(privacy.router)
