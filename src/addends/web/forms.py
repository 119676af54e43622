"""What the routes that take a form share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import Form, Request, Response
from fastapi.responses import RedirectResponse

from addends.classroom.accounts.throttle import TooSoon
from addends.engine.errors import AddendsError, FieldError
from addends.store.database import StoreError

IdField = Annotated[int, Form(ge=0, lt=2**63)]
"""A row's id, which no database overflows on."""


def go_to(path: str) -> Response:
    return RedirectResponse(path, 303)


def with_cookie(
    response: Response, request: Request, name: str, value: str, seconds: int | None = None
) -> Response:
    """With no `seconds` it lasts until the browser closes."""
    secure = request.url.scheme == "https"
    response.set_cookie(name, value, max_age=seconds, httponly=True, secure=secure, samesite="lax")
    return response


@contextmanager
def concerning(field: str) -> Iterator[None]:
    """Show any refusal from inside beside this field."""
    try:
        yield
    except (FieldError, StoreError, TooSoon):
        raise
    except AddendsError as error:
        raise FieldError(field, str(error)) from error
