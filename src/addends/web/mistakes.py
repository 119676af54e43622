"""The one way to show a form's error: the form's own page again, with the cause by its field.

A route only raises. The page is drawn by its usual GET route, and `mistake.js` then puts back
what was typed, and moves the message to its field.
"""

import re
from dataclasses import dataclass
from typing import Any, Final
from urllib.parse import unquote, urlsplit

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from starlette.types import Message

from addends.engine.errors import FieldError
from addends.language import listed, tr, trn

PAGE_FIELD: Final = "page"
"""Says where a posted form came from."""

_PATH: Final = re.compile(r"/(?![/\\])[ -~]*")
_FORM_TYPES: Final = ("application/x-www-form-urlencoded", "multipart/form-data")
_OF_THE_CONNECTION: Final = ("type", "asgi", "http_version", "scheme", "server", "client")
_OF_THE_BODY: Final = (b"content-length", b"content-type", b"transfer-encoding", b"accept-encoding")


@dataclass(frozen=True)
class Mistake:
    message: str
    field: str | None
    page: str
    action: str
    typed: list[tuple[str, str]]


def first_invalid(error: RequestValidationError) -> FieldError:
    """A form model's first objection, in a teacher's words."""
    problem = error.errors()[0]
    field = str(problem["loc"][1 if len(problem["loc"]) > 1 else 0])
    return FieldError(field, _objection(problem["type"], problem.get("ctx", {})))


def _objection(kind: str, limits: dict[str, Any]) -> str:
    match kind:
        case "missing" | "string_too_short" | "too_short":
            return tr("Please fill this in.")
        case "string_too_long":
            most = limits["max_length"]
            return trn("Use {count} character at most.", "Use {count} characters at most.", most)
        case "int_parsing" | "int_from_float" | "int_parsing_size":
            return tr("Type a whole number here.")
        case "float_parsing" | "decimal_parsing" | "finite_number":
            return tr("Type a number here.")
        case "greater_than_equal":
            return tr("This must be {least} or more.", least=limits["ge"])
        case "less_than_equal":
            return tr("This must be {most} or less.", most=limits["le"])
        case "literal_error" | "enum":
            choices = re.findall(r"'.*?'|\d+", limits["expected"])
            return tr("Choose {choices}.", choices=listed(choices, "or"))
        case "date_parsing" | "date_from_datetime_parsing":
            return tr("Choose a date.")
    return tr("This can’t be used. Please check it.")


async def page_showing(request: Request, message: str, field: str | None) -> bytes | None:
    """The page whose form made this request, or None if there is no such page any more."""
    if request.method == "GET" and field in request.query_params:
        sent: Any = request.query_params
        page = sent.get(PAGE_FIELD, request.url.path)
    elif request.headers.get("content-type", "").startswith(_FORM_TYPES):
        sent = await request.form()
        page = sent.get(PAGE_FIELD)
    else:
        return None
    if not (isinstance(page, str) and _PATH.fullmatch(page)) or hasattr(request.state, "mistake"):
        return None
    typed = [
        (name, value)
        for name, value in sent.multi_items()
        if isinstance(value, str) and "password" not in name
    ]
    return await _get(request, Mistake(message, field, page, request.url.path, typed))


async def _get(request: Request, mistake: Mistake) -> bytes | None:
    address = urlsplit(mistake.page)
    scope = {key: request.scope[key] for key in _OF_THE_CONNECTION} | {
        "method": "GET",
        "path": unquote(address.path),
        "query_string": address.query.encode(),
        "headers": [pair for pair in request.headers.raw if pair[0] not in _OF_THE_BODY],
        "state": {"mistake": mistake},
    }
    answer: list[Message] = []

    async def keep(message: Message) -> None:
        answer.append(message)

    await request.app(scope, request.receive, keep)
    start, *parts = answer
    is_page = (b"content-type", b"text/html; charset=utf-8") in start["headers"]
    return b"".join(part["body"] for part in parts) if is_page and start["status"] == 200 else None
