"""Kills a server in mid-play, and counts what was shown but not kept: python -m benchmarks.kills

Each server is forked from this process, which spares it the imports and nothing else. So this does
not run on Windows.
"""

import argparse
import gc
import multiprocessing
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import cycle
from pathlib import Path
from random import Random
from typing import Any

import httpx
import msgspec
from sqlalchemy import Connection, select
from websockets.exceptions import ConnectionClosed

from addends.classroom.solo.sums import ACTIVITY
from addends.learning.attempts import Attempt
from addends.store.database import Database
from addends.store.folder import DataFolder
from addends.store.schema.progress import attempts
from addends.tables.live import saving
from addends.web.server import Server
from addends.web.serving.config import Config
from tests.devices import Device, play_turn
from tests.school import Classroom, words
from tests.servers import PATIENCE, ThreadServer
from tests.sums.asked import answer_to
from tests.tables.crashes import LONG_GAMES, Load, leads_to

KILLS_A_LESSON = 50
SEATING = ("Ana Ben", "Cy Dee")
Counts = Counter[str]


class ForkedServer:
    """With the pace and the limits of `addends serve`."""

    def __init__(self, data: Path, port: int = 0) -> None:
        forking = multiprocessing.get_context("fork")
        ready, announce = forking.Pipe(duplex=False)
        server = Server(Config(data, port=port), lambda up: announce.send(up.network.port))
        gc.freeze()  # As `addends serve` does. A collection would also copy every page.
        self.process = forking.Process(target=server.run, daemon=True)
        self.process.start()
        gc.unfreeze()
        announce.close()
        self.url = f"http://127.0.0.1:{ready.recv()}"

    def kill(self) -> None:
        self.process.kill()
        self.process.join()


class Players:
    """Those at one table, each on a tablet of their own."""

    def __init__(self, code: str, devices: list[Device], counts: Counts) -> None:
        self.code, self.devices, self.counts = code, devices, counts
        self.tabs: list[Any] = []

    def come_back(self, server: ForkedServer) -> None:
        self.tabs = [device.open(server, self.code) for device in self.devices]

    def act(self) -> None:
        tabs = [tab.reach(max(tab.number for tab in self.tabs)) for tab in self.tabs]
        if tabs[0].view["outcome"]:
            for tab in tabs:
                tab.send("rematch")
        else:
            play_turn(tabs)
            self.counts["Moves shown"] += 1

    def is_kept(self, connection: Connection) -> bool:
        saved = saving.load(connection, self.code)
        return all(leads_to(saved, tab.update) for tab in self.tabs)


class Solver:
    """A pupil who answers sums at their table, and gets one in five wrong."""

    def __init__(self, learner: str, table: Players, counts: Counts) -> None:
        self.learner, self.table, self.counts = learner, table, counts
        self.random = Random(learner)
        self.question: Any = None
        self.sent: tuple[Any, ...] | None = None
        self.marked: list[tuple[Any, ...]] = []

    def come_back(self, server: ForkedServer) -> None:
        """Like the page, this sends again an answer that got no reply."""
        self.server = server
        if self.sent:
            self.counts["Answers sent again"] += 1
        self.act()

    def act(self) -> None:
        question = self.question = self.question or self.post("round")["question"]
        right = answer_to(question)
        if not self.sent:
            answer = right + (self.random.random() < 0.2)
            self.sent = (question["kind"], tuple(question["addends"]), answer, answer == right)
        view = self.post("answer", number=question["number"], answer=self.sent[2], millis=2500)
        self.marked.append((*self.sent[:3], view["marked"]["right"]))
        self.question, self.sent = view["question"], None
        self.counts["Answers marked"] += 1

    def post(self, action: str, **message: int) -> Any:
        tab = self.table.tabs[0]
        sent = {"occasion": "waiting", "table": tab.code, "seat": tab.seats[0]} | message
        response = tab.device.request(self.server, "POST", f"/api/sums/{action}", json=sent)
        return response.raise_for_status().json()

    def is_kept(self, connection: Connection) -> bool:
        """Each once, and in order. One that got no reply may be there or not."""
        query = select(attempts.c.evidence).filter_by(learner=self.learner, game=ACTIVITY)
        rows = connection.scalars(query.order_by(attempts.c.id))
        saved = [msgspec.json.decode(row, type=Attempt) for row in rows]
        kept = [(each.kind, each.addends, each.answer, each.right) for each in saved]
        return kept in (self.marked, [*self.marked, self.sent])


def kill_amid(server: ForkedServer, acts: list[Callable[[], None]], random: Random) -> None:
    """Everyone acts at least once, and is still at it when the server dies."""
    under_way = threading.Semaphore(0)

    def keep_on(act: Callable[[], None]) -> None:
        try:
            act()
        finally:
            under_way.release()
        with suppress(ConnectionClosed, httpx.TransportError):
            while True:
                act()

    with ThreadPoolExecutor(len(acts)) as threads:
        acting = threads.map(keep_on, acts)
        for _ in acts:
            under_way.acquire(timeout=PATIENCE)
        time.sleep(random.uniform(0, 0.02))
        server.kill()
        list(acting)


def lesson(data: Path, game: str, kills: int, random: Random, counts: Counts) -> None:
    """It stops at the first loss, after which the pupils and the server no longer agree."""
    before = ThreadServer(data)
    room = Classroom(before, " ".join(SEATING).split())
    room.start(*SEATING, activity=game)
    tables, solvers = [], []
    for names in map(str.split, SEATING):
        tablets = [room.tablet(name) for name in names]
        code = tablets[0].place()["go"].removeprefix("/t/")
        tables.append(Players(code, [tablet.as_device() for tablet in tablets], counts))
        solvers.append(Solver(room[names[0]].learner, tables[-1], counts))
    before.stop()
    everyone: list[Players | Solver] = [*tables, *solvers]
    server = ForkedServer(data, before.port)
    try:
        for _ in range(kills):
            for each in everyone:
                each.come_back(server)
            kill_amid(server, [each.act for each in everyone], random)
            counts["Kills"] += 1
            # The server is the first to open what the last one left.
            server = ForkedServer(data, before.port)
            with closing(Database.at(DataFolder(data).database)) as db, db.reading() as connection:
                counts["Tables that lost a move"] += sum(not t.is_kept(connection) for t in tables)
                counts["Pupils with an answer lost or doubled"] += sum(
                    not solver.is_kept(connection) for solver in solvers
                )
            if has_lost(counts):
                return
        assert "Ana" in words(room.get("lesson"))
        room.control("end")
    finally:
        server.kill()


def lessons(folder: Path, kills: int, random: Random, counts: Counts) -> None:
    for done, game in zip(range(0, kills, KILLS_A_LESSON), cycle(LONG_GAMES)):
        lesson(folder / str(done), game, min(KILLS_A_LESSON, kills - done), random, counts)
        print(f"{counts['Kills']} kills", file=sys.stderr)
        if has_lost(counts):
            return


def busy_tables(folder: Path, kills: int, random: Random, counts: Counts) -> None:
    load = Load(folder, tables=20)
    for _ in range(kills):
        load.kill_in_mid_play(ForkedServer(load.data), after_moves=random.randrange(50, 250))
        counts["Kills"] += 1
        counts["Moves shown"] = load.moves
        counts["Tables that lost a move"] += len(load.losses())


def has_lost(counts: Counts) -> bool:
    return any(count for name, count in counts.items() if "lost" in name)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kills", type=int, nargs="?", default=1000)
    parser.add_argument("--tables", action="store_true", help="twenty of them, and no lesson")
    given = parser.parse_args()
    counts = Counter({"Kills": 0})
    with tempfile.TemporaryDirectory() as folder:
        (busy_tables if given.tables else lessons)(Path(folder), given.kills, Random(0), counts)
    print(f"| {' | '.join(counts)} |\n{'|--:' * len(counts)}|")
    print(f"| {' | '.join(f'{count:,}' for count in counts.values())} |")
    return int(has_lost(counts))


if __name__ == "__main__":
    sys.exit(main())
