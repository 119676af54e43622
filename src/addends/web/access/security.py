"""The gate that every request passes: Host, Origin, device, language and headers."""

import hashlib
import re
import secrets
from typing import Final

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection, cookie_parser
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from addends.language import reading, tr
from addends.web.access.readers import language_of
from addends.web.services import Services

COOKIE: Final = "addends_device"
MAX_HEAD_BYTES: Final = 32 * 1024
"""Of an address's query and the headers together."""

_COOKIE_SECONDS: Final = 400 * 24 * 3600
_TOKEN: Final = re.compile(r"[\w-]{22,64}", re.ASCII)
_HOST: Final = re.compile(r"([\w.-]+|\[[0-9a-f:.]+\])(:\d{1,5})?", re.ASCII)
_SAME_FOR_ALL: Final = ("/static/", "/healthz")
_HEADERS: Final = {
    "cache-control": "no-store",
    # With no-referrer, forms would send "Origin: null".
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
}
# Safari 15 does not count WebSockets as 'self'.
_POLICY: Final = (
    "default-src 'self'; connect-src 'self' ws://{host} wss://{host}; img-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def device_id(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()[:32]


class Gate:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._services = services
        self._network = services.network

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if _head_size(scope) > MAX_HEAD_BYTES:  # h11 limits only a head that comes in pieces.
            return await _turn_away(PlainTextResponse(status_code=431), scope, receive, send)
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        token = cookie_parser(headers.get("cookie", "")).get(COOKIE, "")
        new_token = None if _TOKEN.fullmatch(token) else secrets.token_urlsafe(24)
        scope["addends.device"] = device_id(new_token or token)
        scope["addends.language"] = await language_of(HTTPConnection(scope), self._services)
        with reading(scope["addends.language"]):
            if objection := self._objection(scope, headers, host):
                return await _turn_away(objection, scope, receive, send)
            return await self._app(scope, receive, _with_headers(send, scope, host, new_token))

    def _objection(self, scope: Scope, headers: Headers, host: str) -> PlainTextResponse | None:
        if not (_HOST.fullmatch(host) and self._network.answers_to(host)):
            return PlainTextResponse(
                tr(
                    "Addends does not answer to this name. Use its IP address, "
                    "or start it with --allow-host and the name."
                ),
                400,
            )
        if scope.get("method") not in ("GET", "HEAD"):
            # Browsers always send it with these. Other programs carry no cookie to abuse.
            origin = headers.get("origin")
            own = (None, f"http://{host}", f"https://{host}", self._network.public_url)
            if (origin and origin.lower()) not in own:
                return PlainTextResponse(tr("This request came from another site."), 403)
        return None


def _head_size(scope: Scope) -> int:
    return len(scope["query_string"]) + sum(len(value) for _, value in scope["headers"])


async def _turn_away(why: PlainTextResponse, scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "websocket":
        await send({"type": "websocket.close"})
    else:
        await why(scope, receive, send)


def _policy(host: str) -> str:
    # A policy cannot name an IPv6 address.
    policy = _POLICY.replace(" ws://{host} wss://{host}", "") if "[" in host else _POLICY
    return policy.format(host=host)


def _with_headers(send: Send, scope: Scope, host: str, new_token: str | None) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] in ("http.response.start", "websocket.accept"):
            message.setdefault("headers", [])
            headers = MutableHeaders(scope=message)
            headers["x-content-type-options"] = "nosniff"
            # These guard nothing in a public file, and would be a quarter of most scripts.
            if not scope["path"].startswith("/static/"):
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                headers.setdefault("content-security-policy", _policy(host))
            if new_token and not scope["path"].startswith(_SAME_FOR_ALL):
                cookie = f"{COOKIE}={new_token}; Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly"
                secure = "; Secure" if scope["scheme"] in ("https", "wss") else ""
                headers.append("set-cookie", f"{cookie}; SameSite=Lax{secure}")
        await send(message)

    return sending
