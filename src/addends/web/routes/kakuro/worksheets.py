"""Worksheets: a form, and the PDF that it asks for."""

import secrets
from typing import Annotated, Final

from fastapi import APIRouter, HTTPException, Query, Request, Response

from addends.kakuro import series
from addends.kakuro.generator import SIZES
from addends.kakuro.techniques import Level
from addends.kakuro.worksheet import MAX_PAGES, per_page, worksheets
from addends.web.pdf import PaperDep, in_print_queue, pdf_response
from addends.web.routes.kakuro.puzzles import SizeQuery
from addends.web.services import ServicesDep
from addends.web.templating import render

MOST_AT_ONCE: Final = 4

router = APIRouter()


@router.get("/kakuro/worksheets")
async def form(request: Request, paper: PaperDep) -> Response:
    sizes = [(size, f"{size} × {size} ({per_page(size)} to a page)") for size in SIZES]
    return render(request, "kakuro/worksheets.html", sizes=sizes, max_pages=MAX_PAGES, paper=paper)


@router.get("/kakuro/worksheets.pdf")
async def pdf(
    request: Request,
    services: ServicesDep,
    paper: PaperDep,
    size: SizeQuery = 6,
    level: Level = "easy",
    pages: Annotated[int, Query(ge=1, le=MAX_PAGES)] = 1,
    seed: Annotated[int | None, Query(ge=0, le=10**9)] = None,
) -> Response:
    shelf = services.shelf
    if shelf.worksheets_under_way >= MOST_AT_ONCE:
        raise HTTPException(429, "Other worksheets are being made. Please try again in a minute.")
    first = secrets.randbelow(1_000_000) if seed is None else seed
    shelf.worksheets_under_way += 1
    try:
        puzzles = []
        for number in range(first, first + pages * per_page(size)):
            if await request.is_disconnected():
                return Response(status_code=204)
            puzzles.append(series.unpack(await shelf.make(size, level, number)))
        document = await in_print_queue(worksheets, puzzles, level, first, paper)
    finally:
        shelf.worksheets_under_way -= 1
    return pdf_response(document, f"kakuro-{size}-{level}")
