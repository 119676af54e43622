"""Try an installed `addends` from outside the checkout: python -m tools.try_install PROGRAM

It prints a kit for every game, upgrades the oldest database, serves every game, and has the
hard bot move in each, which shows that worker processes start. Uses only the standard library.
"""

import json
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

OLDEST_DATABASE = Path(__file__).parents[1] / "tests/fixtures/releases/1.0.0/addends.sqlite3"
PATIENCE_SECONDS = 90


class Site:
    def __init__(self, url: str) -> None:
        self._url = url
        self._browser = build_opener(HTTPCookieProcessor(), ProxyHandler({}))

    def get(self, path: str, body: object = None) -> bytes:
        data = None if body is None else json.dumps(body).encode()
        headers = {"Origin": self._url, "Content-Type": "application/json"}
        request = Request(self._url + path, data, headers)
        with self._browser.open(request, timeout=PATIENCE_SECONDS) as response:
            return bytes(response.read())

    def json(self, path: str, body: object = None) -> Any:
        return json.loads(self.get(path, body))


@contextmanager
def serving(program: str, data: Path) -> Iterator[Site]:
    command = [program, "serve", "--port", "0", "--no-browser", "--data", str(data)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=data) as server:
        try:
            ready = server.stdout and re.search(rb"http://\S+", server.stdout.readline())
            if not ready:
                sys.exit("The server did not start.")
            yield Site(ready[0].decode())
        finally:
            server.terminate()


def watch_bots(site: Site, game: str) -> None:
    """Two hard bots play until each has searched at least once."""
    code = site.json(f"/api/games/{game}/tables", {"seats": [{"bot": "hard"}] * 2})["code"]
    for path in re.findall(r'(?:src|href)="(/static/[^"#]+)', site.get(f"/t/{code}").decode()):
        site.get(path)
    cursor, moves, deadline = "", 0, time.monotonic() + PATIENCE_SECONDS
    while moves < 4:
        if time.monotonic() > deadline:
            sys.exit(f"The bots in {game} did not move.")
        reply = site.json(f"/api/tables/{code}/poll?cursor={cursor}")
        cursor = reply["cursor"]
        moves += any(message["type"] == "update" for message in reply["messages"])


def try_install(program: str, folder: Path) -> None:
    shutil.copy(OLDEST_DATABASE, folder)
    with serving(program, folder) as site:
        games = list(dict.fromkeys(re.findall(r'href="/new/([\w-]+)', site.get("/").decode())))
        if len(games) < 5:
            sys.exit(f"The home page offers only {games}.")
        for path in ("/static/fonts/lexend.woff", "/kakuro", "/teacher", "/check"):
            site.get(path)
        if not site.get("/kakuro/worksheets.pdf").startswith(b"%PDF"):
            sys.exit("The server's worksheet is not a PDF.")
        for game in games:
            for path in (f"/rules/{game}", f"/tutorial/{game}", f"/static/games/{game}/table.js"):
                site.get(path)
            watch_bots(site, game)
            kit = folder / f"{game}.pdf"
            subprocess.run([program, "print", game, "-o", kit], cwd=folder, check=True)
            if not kit.read_bytes().startswith(b"%PDF"):
                sys.exit(f"The kit for {game} is not a PDF.")
            print(f"{game}: served, played and printed", flush=True)


if __name__ == "__main__":
    with TemporaryDirectory(" Zoë's games", ignore_cleanup_errors=True) as scratch:
        found = shutil.which(sys.argv[1]) or shutil.which(f"{sys.argv[1]}.exe") or sys.argv[1]
        try_install(str(Path(found).absolute()), Path(scratch))
