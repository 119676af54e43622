"""How long people's moves take while thirty tables of hard bots are searching, and without them.

Run from the repository's root as `python -m benchmarks.bot_tables`.
"""

import statistics
import tempfile
import time
from pathlib import Path

from addends.games import GAMES
from addends.tables.model import Plan, Seat
from tests.devices import Device, SocketTab
from tests.servers import ProcessServer
from tests.tables.tables import plan_for, saved_table

BOT_TABLES = 30
TURNS, SECONDS = 4, 8
SEARCHING = [name for name, game in GAMES.items() if game.bots["hard"].searches]


def time_moves(tab: SocketTab) -> list[float]:
    millis, end = [], time.monotonic() + SECONDS
    while time.monotonic() < end:
        if tab.view["outcome"]:
            tab.do("rematch")
        move, sent = tab.sound_move(), time.perf_counter()
        tab.do("play", **move)
        millis.append(1000 * (time.perf_counter() - sent))
        time.sleep(0.04)
    return millis


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        data, host = Path(folder) / "data", Device()
        own = saved_table(data, plan_for("kardkuro", [host, host]))
        plans = [
            Plan(game=SEARCHING[index % len(SEARCHING)], seats=[Seat(bot="hard")] * 2, host=host.id)
            for index in range(BOT_TABLES)
        ]
        codes = [saved_table(data, plan) for plan in plans]
        server = ProcessServer(data)
        try:
            tab, watchers = host.open(server, own), [host.open(server, code) for code in codes]
            millis: dict[bool, list[float]] = {True: [], False: []}
            for paused in [False, True] * TURNS:
                for watcher in watchers:
                    watcher.do("pause", paused=paused)
                millis[paused] += time_moves(tab)
            bot_moves = sum(watcher.number - 2 * TURNS for watcher in watchers)
        finally:
            server.kill()
    print("| A person's move | p50, ms | p99, ms |\n|---|--:|--:|")
    busy = f"Beside {BOT_TABLES} tables of hard bots ({bot_moves / TURNS / SECONDS:.0f} moves/s)"
    for name, paused in (("Alone", True), (busy, False)):
        cuts = statistics.quantiles(millis[paused], n=100)
        print(f"| {name} | {cuts[49]:.1f} | {cuts[98]:.1f} |")


if __name__ == "__main__":
    main()
