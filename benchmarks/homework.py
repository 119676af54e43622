"""Thirty pupils' own sheets, beside a class set of each game's kit.

Run from the repository's root: python -m benchmarks.homework [ROUNDS]
Each round is a new assignment, so the sheets' time includes choosing their sums.
"""

import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from pathlib import Path

import httpx

from addends.games import GAMES
from addends.store.opening import open_database
from addends.store.school import pupils
from tests.classroom.reports.school import Group, add_group, made_up_names, play_lessons
from tests.servers import ProcessServer

PUPILS, LESSONS, SUMS = 30, 10, 40


def fill(folder: Path) -> Group:
    """A third of the families read Spanish."""
    with open_database(folder) as database, database.writing() as connection:
        group = add_group(connection, made_up_names(PUPILS), time.time())
        play_lessons(connection, group.learners, time.time(), LESSONS, SUMS)
        for pupil in group.pupils[::3]:
            pupils.change(connection, pupil.id, family_language="es")
    return group


def seconds_for(fetch: Callable[[], httpx.Response]) -> float:
    start = time.perf_counter()
    assert fetch().content.startswith(b"%PDF")
    return time.perf_counter() - start


def sheets(server: ProcessServer, group: Group, page: str) -> httpx.Response:
    made = group.post(server, f"{page}/sheets")
    return group.teacher.get(server, made.headers["location"])


def one_round(server: ProcessServer, group: Group, number: int) -> dict[str, float]:
    day, everyone = date.today() + timedelta(number + 1), [pupil.id for pupil in group.pupils]
    assigned = group.post(server, "/homework", activity="sums", pupil=everyone, day=day)
    page = assigned.headers["location"].removeprefix(group.path)
    fetches = {"Sheets": partial(sheets, server, group, page)} | {
        game.title: partial(group.teacher.get, server, f"/print/{name}/kit.pdf?pupils={PUPILS}")
        for name, game in GAMES.items()
    }
    return {name: seconds_for(fetch) for name, fetch in fetches.items()}


def main(rounds: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        group = fill(Path(scratch))
        server = ProcessServer(Path(scratch))
        try:
            _warming_up, *timed = (one_round(server, group, n) for n in range(1 + rounds))
        finally:
            server.stop()
    medians = {name: statistics.median(each[name] for each in timed) for name in timed[0]}
    print("| For 30 pupils | Median | Sheets ÷ this |\n|---|--:|--:|")
    for name, seconds in medians.items():
        print(f"| {name} | {1000 * seconds:.0f} ms | {medians['Sheets'] / seconds:.2f} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 9)
