"""What follows when Starlette refuses a body as too large: our own page, and a slow drain."""

import asyncio
from typing import Final

from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from addends.web.error_pages import error_response

_BETWEEN_READS: Final = 0.01


class ExplainTooLarge:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        too_large, more_to_come = False, True

        async def receiving() -> Message:
            nonlocal more_to_come
            message = await receive()
            more_to_come = message.get("more_body", False)
            return message

        async def unless_too_large(message: Message) -> None:
            nonlocal too_large
            too_large = too_large or message.get("status") == 413
            if not too_large:
                await send(message)

        await self._app(scope, receiving, unless_too_large)
        if too_large:
            page = error_response(Request(scope), 413)
            await send({"type": "http.response.start", "status": 413, "headers": page.raw_headers})
            await send({"type": "http.response.body", "body": page.body, "more_body": True})
            # A browser shows nothing until it has sent everything. Left to itself, uvicorn would
            # throw the rest away as fast as it came, and tables would wait.
            while more_to_come:
                await receiving()
                await asyncio.sleep(_BETWEEN_READS)
            await send({"type": "http.response.body"})
        return None
