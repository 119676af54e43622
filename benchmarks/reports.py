"""How fast a class's report opens on a year of lessons.

python -m benchmarks.reports PATH   beside another checkout, each on its own year
python -m benchmarks.reports        alone and among ten classes, and what it does to a table
"""

import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack
from pathlib import Path

from sqlalchemy import Connection, delete, text

from addends.store.learners.child_models import catch_up
from addends.store.opening import open_database
from addends.store.schema.progress import attempts, model_snapshots, results
from addends.tables.live.saving import open_table
from addends.tables.model import Plan
from tests.classroom.reports.school import Group, add_group, made_up_names, play_lessons
from tests.devices import Device
from tests.servers import ProcessServer

PUPILS, LESSONS, SUMS = 30, 84, 60
OPENINGS = 9
MOVES = 400
BETWEEN_MOVES = 0.025
"""Within the server's limit of 50 messages a second."""
TEACHER = """
import sys
from pathlib import Path
from benchmarks import reports
group = reports.fill(Path(sys.argv[1]), 1)
server = reports.ProcessServer(Path(sys.argv[1]))
try:
    print(reports.PUPILS * reports.LESSONS * reports.SUMS, flush=True)
    for _ in sys.stdin:
        print(reports.open_report(server, group), flush=True)
finally:
    server.stop()
"""
"""Runs in a checkout, with that checkout's copy of this file. Each line opens the report."""


def fill(folder: Path, classes: int) -> Group:
    """Every class plays the same year. Their rows are interleaved in time, as in a real school."""
    with open_database(folder) as database, database.writing() as connection:
        now = time.time()
        groups = [add_group(connection, made_up_names(PUPILS), now) for _ in range(classes)]
        play_lessons(connection, groups[0].learners, now, LESSONS, SUMS)
        chosen = groups[classes // 2]
        if classes > 1:
            for table in (attempts, results):
                copy_for_each_class(connection, table.name, table.c.keys(), classes)
            connection.execute(delete(model_snapshots))
            for learner in chosen.learners:
                while catch_up(connection, learner):
                    pass
    return chosen


def copy_for_each_class(connection: Connection, table: str, columns: list[str], count: int) -> None:
    changed = {"learner": f"learner + {PUPILS} * n", "match": "\"match\" || '.' || n", "id": "NULL"}
    values = ", ".join(changed.get(name, name) for name in columns)
    numbers = " UNION ".join(f"SELECT {n} AS n" for n in range(count))
    for statement in (
        f"CREATE TEMPORARY TABLE year AS SELECT * FROM {table}",
        f"DELETE FROM {table}",
        f"INSERT INTO {table} ({', '.join(columns)})"
        f" SELECT {values} FROM year, ({numbers}) ORDER BY at",
        "DROP TABLE year",
    ):
        connection.execute(text(statement))


def open_report(server: ProcessServer, group: Group) -> float:
    start = time.perf_counter()
    page = group.get(server, "/report").raise_for_status()
    seconds = time.perf_counter() - start
    assert f"<strong>{LESSONS * PUPILS // 3}</strong> games finished" in page.text
    return seconds


def move_times(server: ProcessServer) -> list[float]:
    """From sending a move to seeing it, at a table whose two seats share a device."""
    device, times = Device(), []
    while len(times) < MOVES:
        tab = device.open(server, new_table(server, device))
        while len(times) < MOVES and (move := tab.sound_move()):
            start = time.perf_counter()
            tab.do("play", **move)
            times.append(time.perf_counter() - start)
            time.sleep(BETWEEN_MOVES)
        tab.close()
    return times


def new_table(server: ProcessServer, device: Device) -> str:
    plan = Plan(game="kardkuro", host=device.id, seats=[device.seat("Ana"), device.seat("Ben")])
    with open_database(server.data) as database, database.writing() as connection:
        return open_table(connection, plan, time.time())


def move_times_during_reports(server: ProcessServer, group: Group) -> tuple[list[float], int]:
    done, opened = threading.Event(), []

    def keep_opening() -> None:
        while not done.is_set():
            opened.append(open_report(server, group))

    teacher = threading.Thread(target=keep_opening)
    teacher.start()
    try:
        return move_times(server), len(opened)
    finally:
        done.set()
        teacher.join()


def spread(times: list[float]) -> str:
    figures = statistics.median(times), statistics.quantiles(times, n=100)[98], max(times)
    return " | ".join(f"{1000 * seconds:.1f} ms" for seconds in figures)


def beside(other: Path) -> None:
    """The two take turns, so that a busy machine slows both."""
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        teachers = [
            stack.enter_context(
                subprocess.Popen(
                    [sys.executable, "-c", TEACHER, Path(scratch) / name],
                    cwd=checkout,
                    env=os.environ | {"PYTHONPATH": str(checkout / "src")},
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    text=True,
                )
            )
            for name, checkout in (("there", other), ("here", Path(__file__).parents[1]))
        ]
        stored = [int(teacher.stdout.readline()) for teacher in teachers]
        first, *rounds = ([milliseconds(each) for each in teachers] for _ in range(1 + OPENINGS))
    print("| | There | Here | Here ÷ there |\n|---|--:|--:|--:|")
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    rows = {"Attempts": stored, "First opening, ms": first, "Median opening, ms": medians}
    for name, (there, here) in rows.items():
        print(f"| {name} | {there:,.0f} | {here:,.0f} | {here / there:.2f} |")


def milliseconds(teacher: subprocess.Popen[str]) -> float:
    print(file=teacher.stdin, flush=True)
    return 1000 * float(teacher.stdout.readline())


def among_classes() -> None:
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        schools = {}
        for classes in (1, 10):
            group = fill(folder := Path(scratch) / f"classes-{classes}", classes)
            schools[classes] = server, _ = ProcessServer(folder), group
            stack.callback(server.stop)
        first = {classes: open_report(*school) for classes, school in schools.items()}
        rounds = [[open_report(*school) for school in schools.values()] for _ in range(OPENINGS)]
        medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
        quiet = move_times(schools[10][0])
        busy, opened = move_times_during_reports(*schools[10])

    print("| Classes | Attempts | First opening | Median opening | Ratio |\n|---|---|---|---|---|")
    for classes, median in zip(schools, medians, strict=True):
        print(
            f"| {classes} | {classes * PUPILS * LESSONS * SUMS:,} | {1000 * first[classes]:.0f} ms "
            f"| {1000 * median:.0f} ms | {median / medians[0]:.2f} |"
        )
    print("\n| A live move | Median | 99th percentile | Slowest |\n|---|---|---|---|")
    print(f"| Server otherwise idle | {spread(quiet)} |")
    print(f"| Report reopened without pause ({opened} times) | {spread(busy)} |")


if __name__ == "__main__":
    if sys.argv[1:]:
        beside(Path(sys.argv[1]).resolve())
    else:
        among_classes()
