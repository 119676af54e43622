"""What runs when the program in the self-contained folder is opened."""

import multiprocessing
import os
import shutil
import subprocess
import sys
import webbrowser
from http.client import HTTPConnection, HTTPException

from addends.cli import main
from addends.cli.serve import DEFAULT_PORT

_IN_TERMINAL = "ADDENDS_IN_TERMINAL"


def already_serving() -> bool:
    connection = HTTPConnection("127.0.0.1", DEFAULT_PORT, timeout=2)
    try:
        connection.request("GET", "/")
        return b"Addends" in connection.getresponse().read(4096)
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()


def prepare_linux_desktop() -> bool:
    """Returns whether a terminal window has taken over, so that there is something to close."""
    if sys.platform != "linux" or not ({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()):
        return False
    # The system's programs must not load the libraries that are bundled with this one.
    outside = ["env", "-u", "LD_LIBRARY_PATH"]
    os.environ.setdefault("BROWSER", " ".join([*outside, "xdg-open", "%s"]))
    terminal = shutil.which("x-terminal-emulator")
    if not terminal or sys.argv[1:] or sys.stdin.isatty() or _IN_TERMINAL in os.environ:
        return False
    fresh = os.environ | {_IN_TERMINAL: "1", "PYINSTALLER_RESET_ENVIRONMENT": "1"}
    return subprocess.call([*outside, terminal, "-e", sys.executable], env=fresh) == 0


def run() -> int:
    if prepare_linux_desktop():
        return 0
    if sys.argv[1:]:
        return main()
    if already_serving():
        webbrowser.open(f"http://localhost:{DEFAULT_PORT}")
        return 0
    status = main()
    if status and sys.stdin.isatty():
        input("Press Enter to close this window.")  # Or the message would vanish with it.
    return status


if __name__ == "__main__":
    multiprocessing.freeze_support()
    sys.exit(run())
