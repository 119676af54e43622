"""`addends serve`"""

import gc
import logging
import os
import signal
import sys
import threading
import traceback
import webbrowser
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, Final

import typer

from addends.cli.options import DatabaseOption, DataOption

if TYPE_CHECKING:
    from addends.web.services import Services

app = typer.Typer()

DEFAULT_PORT: Final = 8410


@app.command()
def serve(
    host: Annotated[
        str | None, typer.Option(metavar="H", help="Listen on this address alone.")
    ] = None,
    port: Annotated[int, typer.Option(metavar="N", help="0 takes any free port.")] = DEFAULT_PORT,
    share: Annotated[
        bool, typer.Option("--share", help="Let other devices on this network join.")
    ] = False,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Also answer to this host name.")
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of a proxy in front of Addends.")
    ] = None,
    data: DataOption = None,
    database: DatabaseOption = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Do not open the browser.")
    ] = False,
) -> None:
    """Serve the games, and open them in the browser."""
    # Imported here, so that `addends --help` need not load a web server.
    from addends.web.server import Server
    from addends.web.serving.config import Config

    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter("%(asctime)s %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    _allow_many_sockets()
    # A move takes Python's lock several times, and beside a report would wait 5 ms for each.
    sys.setswitchinterval(0.0003)
    config = Config(data, database, host, port, share, tuple(allow_host or ()), public_url)
    # uvicorn raises its signal again once it has stopped. Unhandled, that would skip the clean-up.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        Server(config, partial(_announce, open_browser=not no_browser)).run()


class DiscreetFormatter(logging.Formatter):
    """Shows where a failure happened but not its message, which may quote a name or a token."""

    def formatException(self, ei: Any) -> str:  # noqa: N802
        kind, _, trace = ei
        return f"{''.join(traceback.format_tb(trace))}{kind.__module__}.{kind.__qualname__}"


def _allow_many_sockets() -> None:
    """macOS starts a program with room for 256, which one busy classroom can use up."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (65536, 10240):
            with suppress(ValueError, OSError):
                room = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, room), hard))
                return


def _announce(services: "Services", open_browser: bool) -> None:
    # What start-up made lives for ever, so the collector need not pause play to look at it.
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)  # Most of what a move makes is freed before it is worth a look.
    network = services.network
    behind_tls = (network.public_url or "").startswith("https:")
    own_url = network.public_url if behind_tls else network.local_url
    print(f"Addends is ready at {network.local_url}")
    if services.welcome_path != "/":
        print(f"To set up the first teacher, open {own_url}{services.welcome_path}")
    if addresses := network.addresses():
        print(f"Other devices can join at {' or '.join(addresses)}")
        _print_qr_code(addresses[0])
    elif network.shared:
        print("Sharing is on, but this computer is not on a network.")
    else:
        print("Only this computer can play. To let others join, add --share.")
    print(f"Games are saved in {services.folder.path if services.db.is_sqlite else 'PostgreSQL'}")
    print("Press Ctrl+C to stop.", flush=True)
    if open_browser:
        page = f"{own_url}{services.welcome_path}"
        threading.Thread(target=_open_browser, args=[page], daemon=True).start()


def _print_qr_code(url: str) -> None:
    import segno

    blocks = "utf" in (sys.stdout.encoding or "").lower()
    if blocks or sys.stdout.isatty():
        segno.make_qr(url, error="m").terminal(compact=blocks, border=2)


def _open_browser(url: str) -> None:
    """With no desktop, `webbrowser` would start a text browser on top of the server's output."""
    desktop = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    if desktop or sys.platform in ("win32", "darwin"):
        webbrowser.open(url)
