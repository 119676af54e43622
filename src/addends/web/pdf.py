"""What every route that answers with a PDF shares."""

import asyncio
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from threading import BoundedSemaphore
from typing import Annotated, Final, TypeVar

from fastapi import Depends, HTTPException, Request, Response

from addends.language import Language, current, languages, tr
from addends.paper import Ink, Paper, Size
from addends.paper.typesetter import typesetting_in
from addends.web.access.readers import on_offer
from addends.web.serving.workers import Workers

T = TypeVar("T")

MOST_WAITING: Final = 40
_LETTER_COUNTRIES: Final = re.compile(r"[a-z]+-(US|CA|MX|PH)\b", re.IGNORECASE)

# A thread of its own, so that a queue of PDFs never takes those that the database needs.
_press: Final = ThreadPoolExecutor(1, thread_name_prefix="press")
_typesetter: Final = Workers(niceness=7, count=1, idle_seconds=10)
_places: Final = BoundedSemaphore(MOST_WAITING)


def _paper(
    request: Request, paper: Size | None = None, ink: Ink = Ink.COLOUR, duplex: bool = False
) -> Paper:
    uses_letter = _LETTER_COUNTRIES.match(request.headers.get("accept-language", ""))
    return Paper(paper or (Size.LETTER if uses_letter else Size.A4), ink, duplex)


PaperDep = Annotated[Paper, Depends(_paper)]
"""From `?paper=&ink=&duplex=`. With no `paper`, the size that the browser's country uses."""


def _printed_in(language: str = "") -> Language:
    return languages()[language]() if on_offer(language) else current()


PrintedInDep = Annotated[Language, Depends(_printed_in)]
"""From `?language=`, or else the reader's own."""


async def in_print_queue(job: Callable[..., T], *arguments: object) -> T:
    """Run something that typesets, off the event loop and in its turn."""
    if not _places.acquire(blocking=False):
        raise HTTPException(
            429, tr("A lot is being printed just now. Please try again in a minute.")
        )
    try:
        context = copy_context()
        context.run(typesetting_in.set, _typesetter.submit)
        for_this_reader = partial(context.run, job, *arguments)
        return await asyncio.get_running_loop().run_in_executor(_press, for_this_reader)
    finally:
        _places.release()


def pdf_response(pdf: bytes, name: str) -> Response:
    """Opens in the browser's viewer."""
    file_name = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")
    headers = {"Content-Disposition": f'inline; filename="{file_name}.pdf"'}
    return Response(pdf, media_type="application/pdf", headers=headers)
