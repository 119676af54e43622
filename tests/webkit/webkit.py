"""Safari's engine, as WebKitGTK's MiniBrowser on a virtual screen, driven by W3C WebDriver."""

import os
import signal
import socket
import subprocess
from contextlib import suppress
from functools import partial

import httpx

from tests.servers import PATIENCE, eventually

PROGRAMS = ("WebKitWebDriver", "xvfb-run", "xauth")
_SETTINGS = {
    "NO_AT_BRIDGE": "1",
    "GIO_USE_PROXY_RESOLVER": "dummy",
    # With no graphics card, these two would have every frame drawn by an emulated one.
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
}


class WebKit:
    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self._http = httpx.Client(
            base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=3 * PATIENCE, verify=False
        )
        self._log = folder / "webkit.log"
        screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24"]
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                [*screen, "WebKitWebDriver", f"--port={port}"],
                env=os.environ | _SETTINGS | {"HOME": str(folder), "TMPDIR": str(folder)},
                stdout=log,
                stderr=log,
                process_group=0,
            )

    def open(self):
        eventually(self._is_listening, "WebKit's driver")
        wanted = {
            "webkitgtk:browserOptions": {"args": ["--automation"]},
            "timeouts": {"script": 2000 * PATIENCE},
        }
        session = self.send("session", capabilities={"alwaysMatch": wanted})["sessionId"]
        self._http.base_url = self._http.base_url.join(f"session/{session}")

    def close(self):
        os.killpg(self._process.pid, signal.SIGTERM)
        self._process.wait()

    def _is_listening(self):
        assert self._process.poll() is None, self._log.read_text(encoding="utf-8")
        with suppress(httpx.TransportError):
            return self._http.get("status").is_success

    def send(self, command, method="POST", **given):
        response = self._http.request(method, command, json=given if method == "POST" else None)
        assert response.is_success, f"{command} {str(given)[:80]}: {response.text}"
        return response.json()["value"]

    def visit(self, url):
        """The driver may answer before the new page has loaded."""
        self.run("window.isLeft = true")
        self.send("url", url=url)
        loaded = {"script": "return !window.isLeft && document.readyState", "args": []}
        eventually(lambda: self._attempt("execute/sync", **loaded) == "complete", url)

    def _attempt(self, command, **given):
        """None if it fails, as any command may while one page gives way to the next."""
        response = self._http.post(command, json=given)
        return response.json()["value"] if response.is_success else None

    def run(self, script, *arguments):
        """The body of a function. A promise that it returns is waited for."""
        return self.send("execute/sync", script=script, args=arguments)

    def resize(self, width, height):
        """The size of the page, which is less than that of its window."""
        self.send("window/rect", width=width, height=height + self._toolbar_height())
        eventually(
            lambda: self.run("return [innerWidth, innerHeight]") == [width, height], "a size"
        )

    def _toolbar_height(self):
        return self.run("return outerHeight - innerHeight")

    def find(self, selector):
        """Waits for it, even on the next page. The driver's own waiting ends when a page does."""
        found = partial(self._attempt, "element", using="css selector", value=selector)
        (key,) = eventually(found, selector).values()
        return f"element/{key}"

    def click(self, selector):
        self.send(f"{self.find(selector)}/click")

    def type(self, selector, text):
        self.send(f"{self.find(selector)}/value", text=text)

    def text(self, selector):
        return self.send(f"{self.find(selector)}/property/textContent", "GET")

    def cookie(self, name):
        return self.send(f"cookie/{name}", "GET")["value"]
