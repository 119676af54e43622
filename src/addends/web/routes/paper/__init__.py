"""The Print pages and the score keeper."""

from fastapi import APIRouter

from addends.web.routes.paper import class_papers, kits, lesson_score, score

router = APIRouter()
for module in (kits, class_papers, score, lesson_score):
    router.include_router(module.router)
