"""Planning the next lesson for a class of 30, beside its report: python -m benchmarks.planning

Both pages are opened by turns on one server, so that a busy machine slows them alike.
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from addends.learning.skills import Skill
from addends.store.opening import open_database
from tests.classroom.reports.school import Group, add_group, made_up_names, play_lessons
from tests.classroom.reports.simulated import Simulated
from tests.servers import ProcessServer

PUPILS, SUMS, OPENINGS = 30, 60, 9
WEAK = (Skill.DOUBLES, Skill.MAKING_TEN, Skill.SUBTRACT_PAST_TEN, Skill.PAIRS_TO_TEN, None)
PAGES = {"Class report": "/report", "Plan the next lesson": "/lesson/groups"}


def fill(folder: Path, lessons: int) -> Group:
    with open_database(folder) as database, database.writing() as connection:
        group = add_group(connection, made_up_names(PUPILS), time.time())
        children = {
            learner: Simulated(weak={WEAK[number % len(WEAK)]: 0.4})
            for number, learner in enumerate(group.learners)
        }
        play_lessons(connection, group.learners, time.time(), lessons, SUMS, children)
    return group


def milliseconds(server: ProcessServer, group: Group, page: str) -> float:
    start = time.perf_counter()
    group.get(server, page).raise_for_status()
    return 1000 * (time.perf_counter() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lessons", type=int, default=84, help="in the class's history")
    with tempfile.TemporaryDirectory() as scratch:
        group = fill(Path(scratch), parser.parse_args().lessons)
        server = ProcessServer(Path(scratch))
        try:
            _, *rounds = (
                [milliseconds(server, group, page) for page in PAGES.values()]
                for _ in range(1 + OPENINGS)
            )
        finally:
            server.stop()
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    print("| Page | Median opening | ÷ the report |\n|---|--:|--:|")
    for name, median in zip(PAGES, medians, strict=True):
        print(f"| {name} | {median:.0f} ms | {median / medians[0]:.2f} |")


if __name__ == "__main__":
    main()
