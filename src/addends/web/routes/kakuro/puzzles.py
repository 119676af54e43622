"""Choosing and playing a puzzle."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from addends.classroom.solo.puzzling import Wish, open_puzzle, work_on
from addends.kakuro import series
from addends.kakuro.generator import SIZES
from addends.kakuro.techniques import LEVEL_NAMES, Level
from addends.kakuro.work import Work
from addends.web.routes.kakuro.player import FromPlayer, SoloDep
from addends.web.services import ServicesDep
from addends.web.templating import as_json, render

router = APIRouter()

Size = Annotated[int, Field(ge=SIZES[0], le=SIZES[-1])]
Number = Annotated[int, Field(ge=1, le=series.LAST + 1)]


class Opening(FromPlayer):
    size: Size
    level: Level
    number: Number | None = None


class Working(FromPlayer):
    size: Size
    level: Level
    number: Number
    work: Work
    wants: Wish


@router.get("/kakuro")
async def choose(request: Request, solo: SoloDep) -> Response:
    return render(request, "kakuro/choose.html", solo=solo, sizes=SIZES, levels=LEVEL_NAMES)


@router.get("/kakuro/play")
async def play(request: Request, solo: SoloDep, size: Size = 5, level: Level = "easy") -> Response:
    return render(
        request, "kakuro/puzzle.html", solo=solo, size=size, level=level, levels=LEVEL_NAMES
    )


@router.post("/api/kakuro/open")
async def open_one(sent: Opening, services: ServicesDep, solo: SoloDep) -> Response:
    which = (sent.size, sent.level, sent.number)
    return as_json(await open_puzzle(services.shelf, sent.sender(solo), *which))


@router.post("/api/kakuro/work")
async def work(sent: Working, services: ServicesDep, solo: SoloDep) -> Response:
    which = (sent.size, sent.level, sent.number)
    return as_json(await work_on(services.shelf, sent.sender(solo), which, sent.work, sent.wants))
