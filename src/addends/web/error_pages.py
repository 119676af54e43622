"""Turns failures into a page for people, or into `{"detail": …}` for scripts."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Final

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from starlette.exceptions import HTTPException

from addends.classroom.accounts.throttle import TooSoon
from addends.classroom.solo.pupil import OutOfDate
from addends.engine.errors import AddendsError, FieldError
from addends.language import ENGLISH, Phrase, reading, tr
from addends.store.database import StoreUnavailable
from addends.web.mistakes import first_invalid, page_showing
from addends.web.templating import render

_NOT_FOR_PEOPLE: Final = ("/api/", "/static/", "/healthz")

_FAILED: Final = Phrase("That didn’t work")
# A heading, an avatar, and a sentence for when the failure brings none of its own.
_PAGES: Final = {
    400: (_FAILED, "owl", Phrase("Please go back and try again.")),
    401: (
        Phrase("Please sign in first"),
        "lion",
        Phrase("This page is only for people who have signed in."),
    ),
    403: (Phrase("This page is locked"), "lion", Phrase("This page belongs to somebody else.")),
    404: (Phrase("We can’t find that"), "dog", Phrase("There is no page at this address.")),
    405: (_FAILED, "owl", Phrase("This address can’t be opened by itself.")),
    413: (Phrase("That is too big"), "whale", Phrase("Please try a smaller file, or less text.")),
    429: (Phrase("Let’s slow down"), "koala", Phrase("Please wait a moment, then try again.")),
    500: (
        Phrase("Oops, our mistake"),
        "octopus",
        Phrase("Something went wrong here. Saved games are safe."),
    ),
    503: (
        Phrase("Please try again soon"),
        "koala",
        Phrase("Addends can’t reach its saved data just now."),
    ),
}


def install(app: FastAPI) -> None:
    for kind in (HTTPException, RequestValidationError, AddendsError, StoreUnavailable, Exception):
        app.add_exception_handler(kind, _explain)


async def _explain(request: Request, error: Exception) -> Response:
    match error:
        case HTTPException(status_code=status, detail=detail, headers=headers):
            stock = detail == HTTPStatus(status).phrase
            return error_response(request, status, "" if stock else detail, headers)
        case RequestValidationError():
            return await _refuse(request, first_invalid(error))
        case StoreUnavailable():
            # Its message can name the database's host.
            return error_response(request, 503)
        case OutOfDate():
            return error_response(request, 409, str(error))
        case AddendsError():
            return await _refuse(request, error)
    with reading(request.scope.get("addends.language", ENGLISH)):  # The gate has been left.
        return error_response(request, 500)


async def _refuse(request: Request, error: AddendsError) -> Response:
    status = 429 if isinstance(error, TooSoon) else 400
    field = error.field if isinstance(error, FieldError) else None
    if page := await page_showing(request, sentence(str(error)), field):
        return HTMLResponse(page, status)
    named = tr("{field}: {problem}", field=field, problem=error) if field else str(error)
    return error_response(request, status, named)


def error_response(
    request: Request, status: int, message: str = "", headers: Mapping[str, str] | None = None
) -> Response:
    heading, avatar, stock = _PAGES.get(status) or _PAGES[400 if status < 500 else 500]
    message = message or str(stock)
    if status < 400:
        return Response(status_code=status, headers=headers)
    if request.url.path.startswith(_NOT_FOR_PEOPLE):
        return JSONResponse({"detail": message}, status, headers)
    page = render(
        request,
        "error.html",
        status_code=status,
        status=status,
        heading=heading,
        avatar=avatar,
        message=sentence(message),
    )
    page.headers.update(headers or {})
    return page


def sentence(message: str) -> str:
    """Errors are worded for the command line, with no capital and no full stop."""
    stop = "" if message.endswith((".", "!", "?")) else "."
    return f"{message[:1].upper()}{message[1:]}{stop}"
