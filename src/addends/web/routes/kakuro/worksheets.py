"""Worksheets: a form, and the PDF that it asks for."""

import secrets
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request, Response

from addends.kakuro import series
from addends.kakuro.generator import SIZES
from addends.kakuro.techniques import LEVEL_NAMES, Level
from addends.kakuro.worksheet import MAX_PAGES, per_page, worksheets
from addends.language import Phrase, reading, tr
from addends.web.pdf import PaperDep, PrintedInDep, in_print_queue, pdf_response
from addends.web.routes.kakuro.puzzles import Size
from addends.web.services import ServicesDep
from addends.web.templating import render

router = APIRouter()


@router.get("/kakuro/worksheets")
async def worksheets_form(request: Request, paper: PaperDep) -> Response:
    label = Phrase("{size} × {size} ({count} to a page)")
    return render(
        request,
        "kakuro/worksheets.html",
        sizes=[(size, label.format(size=size, count=per_page(size))) for size in SIZES],
        levels=LEVEL_NAMES,
        max_pages=MAX_PAGES,
        paper=paper,
    )


@router.get("/kakuro/worksheets.pdf")
async def worksheets_pdf(
    request: Request,
    services: ServicesDep,
    paper: PaperDep,
    language: PrintedInDep,
    size: Size = 6,
    level: Level = "easy",
    pages: Annotated[int, Query(ge=1, le=MAX_PAGES)] = 1,
    seed: Annotated[int | None, Query(ge=0, le=10**9)] = None,
) -> Response:
    shelf, first = services.shelf, secrets.randbelow(1_000_000) if seed is None else seed
    if shelf.printing.locked():
        raise HTTPException(429, tr("Other worksheets are being made. Please try again soon."))
    async with shelf.printing:
        puzzles = []
        for number in range(first, first + pages * per_page(size)):
            if await request.is_disconnected():
                return Response(status_code=204)
            puzzles.append(series.unpack(await shelf.make(size, level, number)))
        with reading(language):
            document = await in_print_queue(worksheets, puzzles, level, first, paper)
    return pdf_response(document, f"kakuro-{size}-{level}")
