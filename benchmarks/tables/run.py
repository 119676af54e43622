"""Four-seat KardKuro tables on real sockets, beside boardgame.io. Needs Node, and Linux.

Both servers run on one core and take turns under load, so that a busy machine slows them
alike. The players run on another core. With `--against`, the other server is another checkout of
Addends, run by this Python.
"""

import argparse
import json
import os
import re
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

import psutil

HERE = Path(__file__).parent
FLAT_OUT_SECONDS, STEADY_SECONDS = 3, 4
CREATE_DATABASE = """import pathlib, sys, addends.store.opening as store
with store.open_database(pathlib.Path(sys.argv[1])): pass"""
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

    def __init__(
        self, stack: ExitStack, name: str, command: list[str], count: int, **env: str
    ) -> None:
        self._stack = stack
        server = self._start(command, CORES[0], **env)
        url = next(found[1] for line in server.stdout if (found := re.search(r"at (\S+)", line)))
        self.server = psutil.Process(server.pid)
        self._players = self._start(["node", str(HERE / "load.js")], CORES[-1])
        self._order(server=name, url=url, count=count)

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

    def _start(self, command: list[str], core: int, **env: str) -> subprocess.Popen:
        process = subprocess.Popen(
            ["taskset", "-c", str(core), *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"NODE_ENV": "production"} | env,
        )
        self._stack.callback(process.wait)
        self._stack.callback(process.kill)
        return process


def addends(stack: ExitStack, count: int, checkout: Path = HERE.parents[1]) -> Contestant:
    # Not the system's temporary folder, which may be in memory, where a flush costs nothing.
    data = stack.enter_context(tempfile.TemporaryDirectory(prefix=".data-", dir=HERE))
    serve = [sys.executable, "-m", "addends", "serve", "--no-browser", "--port", "0"]
    source = str(checkout.resolve() / "src")
    # A first start also loads the migrations, which would count as memory.
    create = [sys.executable, "-c", CREATE_DATABASE, data]
    subprocess.run(create, env=os.environ | {"PYTHONPATH": source}, check=True)
    return Contestant(stack, "addends", [*serve, "--data", data], count, PYTHONPATH=source)


def side_by_side(both: dict[str, Contestant], count: int, turns: int) -> list[list[Figures]]:
    """Prints and returns each one's figures flat out, and then at a move a second."""
    for contestant in both.values():
        contestant.play(Figures(), 2, 0)  # Lets Node's compiler warm up.
    flat, steady = ([Figures() for _ in both] for _ in range(2))
    for figures, seconds, interval in ((steady, STEADY_SECONDS, 1), (flat, FLAT_OUT_SECONDS, 0)):
        for _ in range(turns):
            for contestant, own in zip(both.values(), figures, strict=True):
                contestant.play(own, seconds, interval)
    print("| Server and load | Moves/s | p50, ms | p99, ms | CPU a move, µs | Memory, MB |")
    print("|---|--:|--:|--:|--:|--:|")
    for load, figures in (("flat out", flat), ("at a move a second", steady)):
        for name, own in zip(both, figures, strict=True):
            print(own.row(f"{name}, {count} tables {load}"))
    return [flat, steady]


def print_ratios(*ratios: tuple[str, float, str]) -> None:
    print("\n| Ratio | Measured | Target |\n|---|--:|---|")
    for name, ratio, target in ratios:
        print(f"| {name} | {ratio:.2f} | {target} |")


def against_checkout(checkout: Path, count: int, turns: int) -> None:
    with ExitStack() as stack:
        both = {
            "This checkout": addends(stack, count),
            "The other": addends(stack, count, checkout),
        }
        (own, other), _ = side_by_side(both, count, turns)
    print_ratios(
        ("Moves/s to the other's", own.rate / other.rate, "at least 0.9"),
        ("CPU a move to the other's", own.micros_a_move / other.micros_a_move, "at most 1.1"),
        ("Memory to the other's", own.megabytes / other.megabytes, "at most 1"),
    )


def against_peer(count: int, turns: int) -> None:
    with ExitStack() as stack:
        both = {
            "Addends": addends(stack, count),
            "boardgame.io": Contestant(stack, "peer", ["node", str(HERE / "peer.js")], count),
        }
        (flat, peer_flat), (steady, peer_steady) = side_by_side(both, count, turns)
    with ExitStack() as stack:
        crowd = addends(stack, 10 * count)
        many_steady = crowd.play(Figures(), 10, 1)
        many_flat = crowd.play(Figures(), 10, 0)
    print(many_flat.row(f"Addends, {10 * count:,} tables flat out"))
    print(many_steady.row(f"Addends, {10 * count:,} tables at a move a second"))
    p99 = steady.percentile(99) / peer_steady.percentile(99)
    print_ratios(
        ("Moves/s to boardgame.io's", flat.rate / peer_flat.rate, "at least 2"),
        ("Memory to boardgame.io's", flat.megabytes / peer_flat.megabytes, "at most 0.5"),
        ("p99 to boardgame.io's, at a move a second", p99, "at most 0.5"),
        ("Moves made to those due, at ten times the tables", many_steady.rate / 10 / count, "1"),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, metavar="CHECKOUT")
    parser.add_argument("--tables", type=int, default=250)
    parser.add_argument("--turns", type=int, default=5)
    given = parser.parse_args()
    if given.against and not (given.against / "src" / "addends").is_dir():
        parser.error(f"{given.against} is not a checkout of Addends")
    if not (HERE / "node_modules").exists():
        install = ["install", "--no-package-lock", "--ignore-scripts", "--silent"]
        subprocess.run([shutil.which("npm") or "npm", *install], cwd=HERE, check=True)
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    if given.against:
        against_checkout(given.against, given.tables, given.turns)
    else:
        against_peer(given.tables, given.turns)


if __name__ == "__main__":
    main()
