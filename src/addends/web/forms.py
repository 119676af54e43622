"""Reading the classroom's forms, and answering them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Final

from fastapi import Depends, Form, Request, Response
from fastapi.responses import RedirectResponse
from starlette.datastructures import FormData, QueryParams, UploadFile

from addends.classroom.accounts.throttle import TooSoon
from addends.classroom.rosters import MAX_BYTES
from addends.engine.errors import AddendsError, FieldError
from addends.store.database import StoreError

_MOST_FIELDS: Final = 5000
_LARGEST_FIELD: Final = 4 * MAX_BYTES
"""A preview carries its class list back, encoded."""


class Fields:
    """A field that is missing, or is a file where text belongs, reads as empty."""

    def __init__(self, data: FormData | QueryParams) -> None:
        self._data = data

    def __contains__(self, name: str) -> bool:
        return name in self._data

    def texts(self, name: str) -> list[str]:
        return [value for value in self._data.getlist(name) if isinstance(value, str)]

    def text(self, name: str) -> str:
        value = self._data.get(name)
        return value if isinstance(value, str) else ""

    def number(self, name: str, label: str) -> int:
        text = self.text(name).strip()
        if not (text.isascii() and text.removeprefix("-").isdigit() and len(text) < 10):
            raise AddendsError(f"{label} must be a whole number.")
        return int(text)

    def under(self, prefix: str) -> dict[str, str]:
        """The fields whose names begin so, by the rest of their names."""
        names = (name for name in self._data if name.startswith(prefix))
        return {name.removeprefix(prefix): self.text(name) for name in names}

    def file(self, name: str) -> UploadFile | None:
        value = self._data.get(name)
        return value if isinstance(value, UploadFile) and value.filename else None


async def form_of(request: Request) -> Fields:
    return Fields(await request.form(max_fields=_MOST_FIELDS, max_part_size=_LARGEST_FIELD))


FormDep = Annotated[Fields, Depends(form_of)]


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
