"""Starlette's limit on a request's body answers in bare text. This puts our page in its place."""

from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from addends.web.error_pages import error_response


class ExplainTooLarge:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        too_large = False

        async def unless_too_large(message: Message) -> None:
            nonlocal too_large
            too_large = too_large or message.get("status") == 413
            if not too_large:
                await send(message)

        await self._app(scope, receive, unless_too_large if scope["type"] == "http" else send)
        if too_large:
            await error_response(Request(scope), 413)(scope, receive, send)
