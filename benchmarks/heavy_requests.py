"""How long a move takes, and a hard bot waits, while someone sends the heaviest requests there are.

Run from the repository's root: python -m benchmarks.heavy_requests [SECONDS FOR EACH]
The ratio is of a move's p99 to its quiet value. A bot's longest turn includes its usual pause.
Memory is the server's and its workers' together.
"""

import json
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import pairwise, product
from multiprocessing import get_context
from pathlib import Path
from string import ascii_lowercase
from urllib.parse import urlencode

import httpx
import psutil

import addends
from addends.classroom.accounts.keys import digest
from addends.store.opening import open_database
from addends.tables.model import Plan, Seat
from tests.classroom.reports.school import Group, add_group, play_lessons
from tests.devices import Device, SocketTab
from tests.servers import ProcessServer
from tests.tables.tables import plan_for, saved_table

PUPILS, LESSONS, SUMS = 280, 10, 40
LONG_GAME = 140_000
FORM, JSON = "application/x-www-form-urlencoded", "application/json"
BETWEEN_MOVES = 0.025
"""Within the server's limit of 50 messages a second."""

Load = Callable[[httpx.Client], None]


def post(path: str, kind: str, body: bytes, status: int, client: httpx.Client) -> None:
    assert client.post(path, content=body, headers={"Content-Type": kind}).status_code == status


def get(path: str, client: httpx.Client) -> None:
    with client.stream("GET", path) as response:
        assert sum(map(len, response.raise_for_status().iter_raw()))


def sixteen_at_once(load: Load, client: httpx.Client) -> None:
    with ThreadPoolExecutor(16) as threads:
        list(threads.map(load, [client] * 16))


def erase_during_export(group: Group, client: httpx.Client) -> None:
    path = group.path
    with ThreadPoolExecutor() as threads:
        exporting = threads.submit(get, f"{path}/export", client)
        time.sleep(0.3)
        assert client.post(f"{path}/erase/{group.pupils.pop().id}").status_code == 303
        exporting.result()


def long_record() -> bytes:
    """2.3 MB of a game in which nobody ever makes a ten."""
    match = addends.new_game("constructens", ["Ana", "Ben"], seed=1)
    for _ in range(LONG_GAME):
        seat = match.waiting[0]
        moves = map(str, match.legal_moves(seat))
        match.play(seat, next(move for move in moves if move.startswith(("draw", "discard"))))
    return match.record().to_json().encode()


def loads(group: Group) -> dict[str, Load | None]:
    escapes, path = b"%41" * 2_600_000, group.path
    numbers = json.dumps({"players": 2, "rounds": [[[0]]] * 1_000_000}).encode()
    marks = urlencode({"name": "a" + "\u0301\u0316" * 40_000}).encode()
    upload = partial(post, "/api/replay", JSON, long_record(), 200)
    return {
        "Quiet": None,
        "7.8 MB to `/class/code`": partial(post, "/class/code", FORM, b"code=" + escapes, 413),
        "9 MB to `/api/score/kardkuro`": partial(post, "/api/score/kardkuro", JSON, numbers, 413),
        "9 MB to `/api/sharing`": partial(post, "/api/sharing", JSON, numbers, 413),
        "A class name of 80,000 marks": partial(post, f"{path}/rename", FORM, marks, 413),
        f"Reports for {PUPILS} pupils as a PDF": partial(get, f"{path}/print/reports.pdf"),
        f"Erasing during an export of {PUPILS}": partial(erase_during_export, group),
        "16 uploads of a 2.3 MB record": partial(sixteen_at_once, upload),
    }


def keep_up(load: Load | None, url: str, headers: dict[str, str], seconds: float) -> int:
    """In a process of its own, so as not to delay the one that is timing moves."""
    end, count = time.monotonic() + seconds, 0
    with httpx.Client(base_url=url, headers=headers, trust_env=False, timeout=300) as client:
        while load and time.monotonic() < end:
            load(client)
            count += 1
    time.sleep(max(0, end - time.monotonic()))
    return count


def time_a_move(tab: SocketTab) -> float:
    if tab.view["outcome"]:
        tab.do("rematch")
    move, sent = tab.sound_move(), time.perf_counter()
    tab.do("play", **move)
    return 1000 * (time.perf_counter() - sent)


def watch_bots(tab: SocketTab, moved: list[float]) -> None:
    with suppress(Exception):  # The server is killed at the end.
        while True:
            tab.reach(tab.number + 1)
            moved.append(time.monotonic())
            if tab.view["outcome"]:
                tab.do("rematch")


def megabytes(server: ProcessServer) -> int:
    parent, total = psutil.Process(server.process.pid), 0
    for process in (parent, *parent.children()):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total // 2**20


def main(seconds: float) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, get_context("spawn")) as other,
    ):
        data, host, now = Path(folder) / "data", Device(), time.time()
        names = [f"Pupil{a} Family{b}" for a, b in product(ascii_lowercase, repeat=2)]
        with open_database(data) as database, database.writing() as connection:
            group = add_group(connection, names[:PUPILS], now)
            play_lessons(connection, group.learners, now, LESSONS, SUMS)
        csrf = digest(f"csrf {group.teacher.id} {group.secret}")
        headers = group.teacher.headers | {"X-CSRF-Token": csrf}
        own = saved_table(data, plan_for("dice-battle-x", [host, host]))
        bots = saved_table(data, Plan(game="kardkuro", seats=[Seat(bot="hard")] * 2, host=host.id))
        server, moved, quiet = ProcessServer(data), [], None
        try:
            tab = host.open(server, own)
            threading.Thread(
                target=watch_bots, args=(host.open(server, bots), moved), daemon=True
            ).start()
            other.submit(keep_up, partial(get, "/teacher"), server.url, headers, 2).result()
            print(
                "| Load | Times | Moves | p50, ms | p99, ms | Ratio | Bot, s | Most MB | Last MB |"
            )
            print("|---|--:|--:|--:|--:|--:|--:|--:|--:|")
            for name, load in loads(group).items():
                millis, most, began = [], 0, time.monotonic()
                loading = other.submit(keep_up, load, server.url, headers, seconds)
                while not loading.done():
                    millis.append(time_a_move(tab))
                    if len(millis) % 10 == 1:
                        most = max(most, megabytes(server))
                    time.sleep(BETWEEN_MOVES)
                turns = pairwise([began, *(at for at in moved if at > began), time.monotonic()])
                slowest = max(after - before for before, after in turns)
                cuts = statistics.quantiles(millis, n=100, method="inclusive")
                quiet = quiet or cuts[98]
                print(
                    f"| {name} | {loading.result()} | {len(millis)} | {cuts[49]:.1f} "
                    f"| {cuts[98]:.1f} | {cuts[98] / quiet:.1f} | {slowest:.1f} | {most} "
                    f"| {megabytes(server)} |",
                    flush=True,
                )
        finally:
            server.kill()


if __name__ == "__main__":
    main(float(sys.argv[1]) if len(sys.argv) > 1 else 12)
