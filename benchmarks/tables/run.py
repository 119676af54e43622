"""Four-seat KardKuro tables on real sockets, beside boardgame.io. Needs Node, and Linux.

Both servers run on one core and take turns under load, so that a busy machine slows them
alike. The players run on another core.
"""

import json
import os
import re
import resource
import secrets
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

import psutil

from addends.store.opening import open_database
from addends.tables.live.saving import open_table
from addends.tables.model import Plan, Seat
from addends.web.security import COOKIE, device_id

HERE = Path(__file__).parent
TABLES, MANY_TABLES = 250, 2500
TURNS = 5
FLAT_OUT_SECONDS, STEADY_SECONDS = 3, 4
CORES = sorted(os.sched_getaffinity(0))


@dataclass
class Figures:
    millis: list[float] = field(default_factory=list)
    seconds: float = 0
    cpu_seconds: float = 0
    megabytes: float = 0

    @property
    def rate(self) -> float:
        return len(self.millis) / self.seconds

    @property
    def micros_a_move(self) -> float:
        return 1e6 * self.cpu_seconds / len(self.millis)

    def percentile(self, share: int) -> float:
        return statistics.quantiles(self.millis, n=100)[share - 1]

    def row(self, name: str) -> str:
        return (
            f"| {name} | {self.rate:,.0f} | {self.percentile(50):.1f} | {self.percentile(99):.1f} "
            f"| {self.micros_a_move:.0f} | {self.megabytes:.0f} |"
        )


class Contestant:
    """A server with its players connected."""

    def __init__(self, stack: ExitStack, name: str, command: list[str], tables: list[dict]) -> None:
        self._stack = stack
        server = self._start(command, CORES[0])
        url = next(found[1] for line in server.stdout if (found := re.search(r"at (\S+)", line)))
        self.server = psutil.Process(server.pid)
        self._players = self._start(["node", str(HERE / "load.js")], CORES[-1])
        self._order(server=name, url=url, tables=tables)

    def play(self, figures: Figures, seconds: float, interval: float) -> Figures:
        cpu_before = sum(self.server.cpu_times()[:2])
        result = self._order(seconds=seconds, interval=interval)
        figures.cpu_seconds += sum(self.server.cpu_times()[:2]) - cpu_before
        figures.millis += result["millis"]
        figures.seconds += result["seconds"]
        family = [self.server, *self.server.children(recursive=True)]
        resident = sum(process.memory_info().rss for process in family)
        figures.megabytes = max(figures.megabytes, resident / 2**20)
        return figures

    def _order(self, **order: object) -> dict:
        print(json.dumps(order), file=self._players.stdin, flush=True)
        return json.loads(self._players.stdout.readline())

    def _start(self, command: list[str], core: int) -> subprocess.Popen:
        process = subprocess.Popen(
            ["taskset", "-c", str(core), *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"NODE_ENV": "production"},
        )
        self._stack.callback(process.wait)
        self._stack.callback(process.kill)
        return process


def addends(stack: ExitStack, count: int) -> Contestant:
    # Not the system's temporary folder, which may be in memory, where a flush costs nothing.
    data = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix=".data-", dir=HERE)))
    tables = []
    with open_database(data) as database, database.writing() as connection:
        for _ in range(count):
            tokens = [secrets.token_urlsafe(24) for _ in range(4)]
            seats = [Seat(device=device_id(token)) for token in tokens]
            plan = Plan(game="kardkuro", seats=seats, host=seats[0].device)
            code = open_table(connection, plan, time.time())
            tables.append({"code": code, "cookies": [f"{COOKIE}={token}" for token in tokens]})
    serve = [sys.executable, "-m", "addends", "serve", "--no-browser", "--port", "0"]
    return Contestant(stack, "addends", [*serve, "--data", str(data)], tables)


def peer(stack: ExitStack, count: int) -> Contestant:
    tables = [{"code": f"table-{number}"} for number in range(count)]
    return Contestant(stack, "peer", ["node", str(HERE / "peer.js")], tables)


def take_turns(contestants: list[Contestant], seconds: float, interval: float) -> list[Figures]:
    figures = [Figures() for _ in contestants]
    for _ in range(TURNS):
        for contestant, own in zip(contestants, figures, strict=True):
            contestant.play(own, seconds, interval)
    return figures


def main() -> None:
    if not (HERE / "node_modules").exists():
        install = ["install", "--no-package-lock", "--ignore-scripts", "--silent"]
        subprocess.run([shutil.which("npm") or "npm", *install], cwd=HERE, check=True)
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))

    with ExitStack() as stack:
        both = [addends(stack, TABLES), peer(stack, TABLES)]
        for contestant in both:
            contestant.play(Figures(), 2, 0)  # Lets Node's compiler warm up.
        steady, peer_steady = take_turns(both, STEADY_SECONDS, 1)
        flat, peer_flat = take_turns(both, FLAT_OUT_SECONDS, 0)
    print("| Server and load | Moves/s | p50, ms | p99, ms | CPU a move, µs | Memory, MB |")
    print("|---|--:|--:|--:|--:|--:|")
    print(flat.row(f"Addends, {TABLES} tables flat out"))
    print(peer_flat.row(f"boardgame.io, {TABLES} tables flat out"))
    print(steady.row(f"Addends, {TABLES} tables at a move a second"))
    print(peer_steady.row(f"boardgame.io, {TABLES} tables at a move a second"))

    with ExitStack() as stack:
        crowd = addends(stack, MANY_TABLES)
        many_steady = crowd.play(Figures(), 10, 1)
        many_flat = crowd.play(Figures(), 10, 0)
    print(many_flat.row(f"Addends, {MANY_TABLES:,} tables flat out"))
    print(many_steady.row(f"Addends, {MANY_TABLES:,} tables at a move a second"))
    print("\n| Ratio | Measured | Target |\n|---|--:|---|")
    p99 = steady.percentile(99) / peer_steady.percentile(99)
    for name, ratio, target in [
        ("Moves/s to boardgame.io's", flat.rate / peer_flat.rate, "at least 1.5"),
        ("Memory to boardgame.io's", flat.megabytes / peer_flat.megabytes, "at most 1"),
        ("p99 to boardgame.io's, at a move a second", p99, "at most 1"),
        ("Memory for ten times the tables", many_flat.megabytes / flat.megabytes, "at most 10"),
        (
            "CPU for ten times the tables, at a move a second",
            (many_steady.cpu_seconds / many_steady.seconds) / (steady.cpu_seconds / steady.seconds),
            "at most 10",
        ),
    ]:
        print(f"| {name} | {ratio:.2f} | {target} |")


if __name__ == "__main__":
    main()
