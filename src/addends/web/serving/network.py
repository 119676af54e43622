"""Where the server listens, what it is called, and whether other devices can reach it."""

import asyncio
import errno
import ipaddress
import os
import socket
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Final
from urllib.parse import urlsplit

import ifaddr
from starlette.requests import HTTPConnection

from addends.engine.errors import AddendsError, excerpt
from addends.web.serving.config import Config

LOOPBACK: Final = "127.0.0.1"
BACKLOG: Final = 2048

_EVERYWHERE: Final = ("0.0.0.0", "::")
_PROXY_HEADERS: Final = ("forwarded", "via", "x-real-ip")
_VIRTUAL_ADAPTERS: Final = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "tun")


class NetworkError(AddendsError):
    """An address or port that cannot be used."""


def is_loopback(host: str) -> bool:
    address = _ip_address(host)
    return address.is_loopback if address else host == "localhost"


class Network:
    def __init__(self, config: Config, data: Path) -> None:
        self.port = config.port
        self.public_url = _checked_url(config.public_url)
        self._config = config
        self._reminder = data / "sharing-is-on"
        self._fixed = bool(config.host or self.public_url)
        if config.host:
            self._hosts: Sequence[str] = (config.host,)
        elif config.share or (self._reminder.exists() and not self._fixed):
            self._hosts = config.shared_hosts
        else:
            self._hosts = (LOOPBACK,)
        own = socket.gethostname().lower()
        short = own.partition(".")[0]
        given = (*config.allowed_hosts, config.host or "", self.public_url or "")
        self._names = {"localhost", own, short, f"{short}.local"}
        self._names.update(_host_name(name) for name in given if name)
        self._sockets: list[socket.socket] = []
        self._servers: list[asyncio.Server] = []
        self._switching = asyncio.Lock()

    @property
    def shared(self) -> bool:
        return bool(self.public_url) or any(
            host not in (LOOPBACK, "::1", "localhost") for host in self._hosts
        )

    @property
    def local_url(self) -> str:
        host = self._hosts[0]
        return self._url(LOOPBACK if host == "0.0.0.0" else "::1" if host == "::" else host)

    def addresses(self) -> list[str]:
        """Where other devices can reach the server, the likeliest first."""
        if self.public_url:
            return [self.public_url]
        if not self.shared:
            return []
        if self._hosts[0] in _EVERYWHERE:
            return [self._url(address) for address in _own_addresses()]
        return [self._url(host) for host in self._hosts if host != LOOPBACK]

    def base_url(self, request: HTTPConnection) -> str:
        """The address to give to other devices. One that reached the server is known to work."""
        if not self.public_url and not is_loopback(request.url.hostname or ""):
            return f"{request.url.scheme}://{request.url.netloc}"
        return next(iter(self.addresses()), self.local_url)

    def answers_to(self, host_header: str) -> bool:
        """Any other name could be one that an outside page has pointed at this machine."""
        name = _host_name(host_header)
        return name in self._names or _ip_address(name) is not None

    def is_host_machine(self, request: HTTPConnection) -> bool:
        """A proxy on this machine also connects over loopback, so any sign of one is a no."""
        proxied = (
            any(
                name in _PROXY_HEADERS or name.startswith("x-forwarded") for name in request.headers
            )
            or request.scope.get("http_version") == "1.0"
            or (self.public_url or "").startswith("https:")
        )
        ends = (request.client.host if request.client else "", request.url.hostname or "")
        return not proxied and all(map(is_loopback, ends))

    def can_share(self, request: HTTPConnection) -> bool:
        return not self._fixed and self.is_host_machine(request)

    def bind(self) -> None:
        """Take the port before anything slow is started, so that a busy one is reported at once."""
        self._sockets = self._bound(self._hosts)

    async def listen(
        self, protocol: Callable[[], asyncio.Protocol], drop_others: Callable[[], None]
    ) -> None:
        self._protocol, self._drop_others = protocol, drop_others
        await self._accept()

    async def share(self, on: bool) -> None:
        """Move the port between loopback and the network. The choice outlasts a restart."""
        async with self._switching:
            if on != self.shared:
                wanted = self._config.shared_hosts if on else (LOOPBACK,)
                self.close()
                try:
                    self._sockets, self._hosts = self._bound(wanted), wanted
                except NetworkError:
                    self.bind()
                    raise
                finally:
                    await self._accept()
            with suppress(OSError):  # Sharing still works on a full disk.
                self._reminder.touch(mode=0o600) if on else self._reminder.unlink()
            if not on:
                self._drop_others()

    async def reopen_if_closed(self) -> None:
        """On Windows, asyncio closes the port if a device drops off while it is being accepted.

        See https://github.com/python/cpython/issues/93821.
        """
        async with self._switching:
            if not self._sockets or any(listener.fileno() < 0 for listener in self._sockets):
                self.close()
                with suppress(NetworkError):
                    self.bind()
                    await self._accept()

    def close(self) -> None:
        for server in self._servers:
            server.close()
        for listener in self._sockets:
            listener.close()
        self._servers, self._sockets = [], []

    async def _accept(self) -> None:
        loop = asyncio.get_running_loop()
        self._servers = [
            await loop.create_server(self._protocol, sock=listener, backlog=BACKLOG)
            for listener in self._sockets
        ]

    def _bound(self, hosts: Sequence[str]) -> list[socket.socket]:
        sockets: list[socket.socket] = []
        for host in hosts:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            try:
                if not 0 <= self.port <= 65535:
                    raise NetworkError(f"a port is a number from 0 to 65535, not {self.port}")
                sockets.append(
                    socket.create_server((host, self.port), family=family, backlog=BACKLOG)
                )
            except (OSError, TypeError) as error:
                for listener in sockets:
                    listener.close()
                raise NetworkError(_why_not_bound(error, host, self.port)) from None
            self.port = sockets[0].getsockname()[1]
        return sockets

    def _url(self, host: str) -> str:
        name = f"[{host}]" if ":" in host else host
        return f"http://{name}" if self.port == 80 else f"http://{name}:{self.port}"


def _why_not_bound(error: Exception, host: str, port: int) -> str:
    number = getattr(error, "errno", None) or 0
    if number == errno.EADDRINUSE:
        return f"port {port} is already in use; choose another with --port"
    if number == errno.EACCES:
        return f"this user may not use port {port}; choose one above 1023 with --port"
    if number in (errno.EADDRNOTAVAIL, socket.EAI_NONAME) or number <= 0:
        return f"{excerpt(host)} is not an address of this machine"
    return f"cannot listen on {host}, port {port}: {os.strerror(number)}"


def _own_addresses() -> list[str]:
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL_ADAPTERS)
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and not (address := ipaddress.ip_address(ip.ip)).is_loopback:
                ranked.append((address.is_link_local, virtual, not address.is_private, ip.ip))
    return [address for *_, address in sorted(ranked)]


def _ip_address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _host_name(text: str) -> str:
    try:
        return (urlsplit(text if "//" in text else f"//{text}").hostname or "").rstrip(".")
    except ValueError:
        return ""


def _checked_url(url: str | None) -> str | None:
    if url is None:
        return None
    with suppress(ValueError):
        parts = urlsplit(url.strip().lower())
        if parts.scheme in ("http", "https") and parts.hostname and parts.path in ("", "/"):
            usual = {"http": 80, "https": 443}[parts.scheme]
            netloc = parts.netloc.removesuffix(f":{usual}") if parts.port else parts.netloc
            return f"{parts.scheme}://{netloc}"
    raise NetworkError(
        f"--public-url takes an address with no path, like https://addends.example.org, "
        f"not {excerpt(url)}"
    )
