"""Reading the JSON that a page posts."""

from typing import TypeVar

import msgspec
from fastapi import Request

from addends.engine.errors import AddendsError

T = TypeVar("T")


async def posted(request: Request, kind: type[T], called: str) -> T:
    try:
        return msgspec.json.decode(await request.body(), type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise AddendsError(f"this is not {called}: {error}") from None
