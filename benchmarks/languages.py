"""The CPU of a move at a table that reads two languages, against one that reads only English.

Run from the repository's root as `python -m benchmarks.languages`. The two tables play the same
seeded games in alternate slices, so that a busy machine slows them alike. It counts the thread that
runs the tables and their sockets, and leaves out the database's, whose work is the same for both.
"""

import statistics
import tempfile
from collections.abc import Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from time import thread_time
from typing import Final

from addends.games import GAMES
from tests.devices import Device, play_turn
from tests.servers import ThreadServer
from tests.tables.tables import plan_for

ONE: Final = ("en", "en", "en", "en")
TWO: Final = ("en", "es", "en", "es")
SLICES, EACH_SLICE = 21, 20


def moves(server: ThreadServer, game: str, readers: Sequence[str]) -> Iterator[None]:
    """Makes one each time that it is asked, in game after game."""
    for seed in count():
        devices = [Device() for _ in readers]
        for device, language in zip(devices, readers, strict=True):
            device.headers["Accept-Language"] = language
        code = server.create(plan_for(game, devices, seed=seed))
        tabs = [device.open(server, code) for device in devices]
        try:
            while not play_turn(tabs).view["outcome"]:
                yield
        finally:
            for tab in tabs:
                tab.close()


def cost_of_a_move(server: ThreadServer, table: Iterator[None]) -> float:
    before = server.call(thread_time)
    list(islice(table, EACH_SLICE))
    return (server.call(thread_time) - before) / EACH_SLICE


def main() -> None:
    print("| Four players | One language, µs | Two, µs | Ratio |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        server = ThreadServer(Path(folder))
        try:
            for name, game in GAMES.items():
                tables = [moves(server, name, readers) for readers in (ONE, TWO)]
                costs = [[cost_of_a_move(server, table) for table in tables] for _ in range(SLICES)]
                one, two = (1e6 * statistics.median(column) for column in zip(*costs, strict=True))
                ratio = statistics.median(second / first for first, second in costs)
                print(f"| {game.title} | {one:.0f} | {two:.0f} | {ratio:.2f} |", flush=True)
        finally:
            server.stop()


if __name__ == "__main__":
    main()
