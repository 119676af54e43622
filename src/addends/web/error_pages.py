"""Turns failures into a friendly page for people, or into `{"detail": …}` for scripts."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Final

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from addends.engine.errors import AddendsError
from addends.store.database import StoreUnavailable
from addends.web.templating import render

_NOT_FOR_PEOPLE: Final = ("/api/", "/static/", "/healthz")

# A heading, an avatar, and a sentence for when the failure brings none of its own.
_PAGES: Final = {
    400: ("That didn’t work", "owl", "Please go back and try again."),
    401: ("Please sign in first", "lion", "This page is only for people who have signed in."),
    403: ("This page is locked", "lion", "This page belongs to somebody else."),
    404: ("We can’t find that", "dog", "There is no page at this address."),
    405: ("That didn’t work", "owl", "This address can’t be opened by itself."),
    413: ("That is too big", "whale", "Please try a smaller file."),
    429: ("Let’s slow down", "koala", "Please wait a moment, then try again."),
    500: ("Oops, our mistake", "octopus", "Something went wrong here. Saved games are safe."),
    503: ("Please try again soon", "koala", "Addends can’t reach its saved data just now."),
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
            problem = error.errors()[0]
            return error_response(request, 400, f"{problem['loc'][-1]}: {problem['msg']}")
        case StoreUnavailable():
            # Its message can name the database's host.
            return error_response(request, 503)
        case AddendsError():
            return error_response(request, 400, str(error))
    return error_response(request, 500)


def error_response(
    request: Request, status: int, message: str = "", headers: Mapping[str, str] | None = None
) -> Response:
    heading, avatar, stock = _PAGES.get(status) or _PAGES[400 if status < 500 else 500]
    message = message or stock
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
