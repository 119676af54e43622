"""Try an installed `addends` from outside the checkout: python -m tools.try_install COMMAND...

It upgrades the oldest database, serves and prints every game, and has the hard bot move in each,
which shows that worker processes start. Then it backs up, stops, restores and serves again.
Uses only the standard library.
"""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

OLDEST_RELEASE = Path(__file__).parents[1] / "tests/fixtures/releases/1.0.0"
PATIENCE_SECONDS = 90


def expect(outcome: object, what: str) -> None:
    if not outcome:
        sys.exit(f"FAILED: {what}")
    print(f"ok: {what}", flush=True)


class Site:
    def __init__(self, url: str) -> None:
        self._url = url
        self._browser = build_opener(HTTPCookieProcessor(), ProxyHandler({}))

    def get(self, path: str, data: bytes | None = None, kind: str = "json") -> bytes:
        headers = {"Origin": self._url, "Content-Type": f"application/{kind}"}
        request = Request(self._url + path, data, headers)
        with self._browser.open(request, timeout=PATIENCE_SECONDS) as response:
            return bytes(response.read())

    def json(self, path: str, body: object = None) -> Any:
        return json.loads(self.get(path, None if body is None else json.dumps(body).encode()))

    def submit(self, page: str, action: str, **fields: str) -> bytes:
        csrf = re.findall(r'name="csrf" value="([^"]+)', self.get(page).decode())[0]
        form = urlencode(fields | {"csrf": csrf}).encode()
        return self.get(page + action, form, "x-www-form-urlencoded")

    def has_table(self, code: str) -> bool:
        try:
            return bool(self.get(f"/t/{code}"))
        except HTTPError:
            return False

    def hears(self, path: str, awaited: bytes) -> bool:
        """Whether a WebSocket says this before it closes."""
        address = urlsplit(self._url)
        with socket.create_connection((address.hostname, address.port), PATIENCE_SECONDS) as line:
            line.sendall(
                f"GET {path} HTTP/1.1\r\nHost: {address.netloc}\r\n"
                "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
            )
            heard = b""
            while awaited not in heard and (more := line.recv(4096)):
                heard += more
        return awaited in heard


class Program:
    """It runs in its data folder and is given relative paths, which mean the same under Wine."""

    def __init__(self, command: list[str], folder: Path) -> None:
        self._command = command
        self.folder = folder

    def run(self, *words: str) -> subprocess.CompletedProcess[bytes]:
        command = [*self._command, *words]
        return subprocess.run(command, cwd=self.folder, capture_output=True, check=False)

    def writes(self, name: str, start: bytes, *words: str) -> bool:
        done, file = self.run(*words, name), self.folder / name
        sys.stderr.buffer.write(done.stderr)
        return not done.returncode and file.read_bytes().startswith(start)

    @contextmanager
    def serving(self) -> Iterator[Site]:
        command = [*self._command, "serve", "--port", "0", "--no-browser", "--data", "."]
        server = subprocess.Popen(
            command, stdout=subprocess.PIPE, cwd=self.folder, start_new_session=True
        )
        try:
            ready = server.stdout and re.search(rb"http://\S+", server.stdout.readline())
            if not ready:
                sys.exit("The server did not start.")
            yield Site(ready[0].decode())
        finally:
            stop(server)
        if sys.platform != "win32":
            expect(server.returncode == 0, "Ctrl+C stops the server and its workers")


def stop(server: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":  # Here Ctrl+C cannot be sent to one program alone.
        subprocess.run(["taskkill", "/t", "/f", "/pid", str(server.pid)], check=False)
    elif server.poll() is None:
        os.killpg(server.pid, signal.SIGINT)
    server.communicate(timeout=PATIENCE_SECONDS)  # Its output ends when its last worker has.


def bots_table(site: Site, game: str) -> str:
    return str(site.json(f"/api/games/{game}/tables", {"seats": [{"bot": "hard"}] * 2})["code"])


def bots_play(site: Site, game: str) -> bool:
    """Two hard bots play until each has searched at least once."""
    code = bots_table(site, game)
    for path in re.findall(r'(?:src|href)="(/static/[^"#]+)', site.get(f"/t/{code}").decode()):
        site.get(path)
    cursor, moves, deadline = "", 0, time.monotonic() + PATIENCE_SECONDS
    while moves < 4 and time.monotonic() < deadline:
        reply = site.json(f"/api/tables/{code}/poll?cursor={cursor}")
        cursor = reply["cursor"]
        moves += any(message["type"] == "update" for message in reply["messages"])
    return moves == 4


def try_games(program: Program, site: Site) -> None:
    games = list(dict.fromkeys(re.findall(r'href="/new/([\w-]+)', site.get("/").decode())))
    expect(len(games) >= 5, "the home page offers every game")
    for path in ("/static/fonts/lexend.woff", "/static/messages/es.js", "/kakuro", "/check"):
        site.get(path)
    expect(site.get("/kakuro/worksheets.pdf").startswith(b"%PDF"), "the server makes a worksheet")
    expect(site.hears("/api/tables/NONE/socket", b"no_table"), "a socket says why it closes")
    for game in games:
        for path in (f"/rules/{game}", f"/tutorial/{game}", f"/static/games/{game}/table.js"):
            site.get(path)
        expect(bots_play(site, game), f"bots play {game}")
        expect(program.writes(f"{game}.pdf", b"%PDF", "print", game, "-o"), f"{game} prints")


def try_backups(program: Program, site: Site) -> None:
    teacher = json.loads((OLDEST_RELEASE / "expected.json").read_bytes())["teacher"]
    site.submit("/teacher/sign-in", "", **teacher)
    download = site.submit("/teacher/school", "/backup", password=teacher["password"])
    expect(download.startswith(b"SQLite"), "the oldest release's teacher downloads a backup")
    for what in ("a backup is made while serving", "a second backup replaces it"):
        expect(program.writes("kept", b"SQLite", "backup", "--data", "."), what)
    refusal = program.run("restore", "--data", ".", "kept").stderr
    expect(b"in use" in refusal, "restoring is refused while serving")


def try_install(command: list[str]) -> None:
    with TemporaryDirectory(" Zoë's games") as scratch:
        program = Program(command, Path(scratch))
        shutil.copy(OLDEST_RELEASE / "addends.sqlite3", scratch)
        with program.serving() as site:
            try_games(program, site)
            before = bots_table(site, "kardkuro")
            try_backups(program, site)
            after = bots_table(site, "kardkuro")
        expect(not list(program.folder.rglob(".*.draft*")), "no draft of a backup is left")
        expect(program.writes("kept", b"SQLite", "restore", "--data", "."), "the backup restores")
        with program.serving() as site:
            expect(site.has_table(before) and not site.has_table(after), "it holds what it held")


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    name, *words = sys.argv[1:]
    found = shutil.which(name) or shutil.which(f"{name}.exe") or name
    try_install([str(Path(found).absolute()), *words])
