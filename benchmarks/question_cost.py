"""The CPU that choosing a question takes, beside a move at a table, as a history grows tenfold.

Run from the repository's root as `python -m benchmarks.question_cost`. The contestants take turns
in short slices, so that a busy machine slows them all alike.
"""

import statistics
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from time import process_time

import psutil

from addends.learning.asking.questions import next_question
from addends.learning.child.model import ChildModel
from addends.store.database import Database
from addends.store.learners.child_models import catch_up, working_model
from addends.store.learners.progress import save_attempts
from addends.store.opening import open_database
from tests.devices import Device
from tests.servers import ProcessServer
from tests.tables.tables import plan_for, saved_table

HISTORIES = (1000, 10_000)
"""Attempts. The second is about a year of daily lessons."""
SLICES, EACH_SLICE = 7, 100


def a_move(host: Device, server: ProcessServer, code: str) -> float:
    """The server's share, from the socket to the disk and back."""
    # A new socket for each slice, since one may send only so many messages at once.
    tab, process = host.open(server, code), psutil.Process(server.process.pid)
    before = sum(process.cpu_times()[:2])
    for _ in range(EACH_SLICE):
        if tab.view["outcome"]:
            tab.do("rematch")
        tab.do("play", **tab.sound_move())
    spent = sum(process.cpu_times()[:2]) - before
    tab.close()
    return spent / EACH_SLICE


def choosing(model: ChildModel, random: Random) -> float:
    before = process_time()
    for _ in range(EACH_SLICE):
        next_question(model, 20, random)
    return (process_time() - before) / EACH_SLICE


def loading_and_choosing(database: Database, learner: str, random: Random) -> float:
    """Each question is answered, so this includes keeping the snapshot up."""
    spent = 0.0
    with database.writing() as connection:
        for _ in range(EACH_SLICE):
            before = process_time()
            question = next_question(working_model(connection, learner), 20, random)
            spent += process_time() - before
            attempt = question.attempt(question.answer + (random.random() < 0.1), 4000)
            save_attempts(connection, [(learner, None, "sums", "", 0, attempt)])
    return spent / EACH_SLICE


def with_history(database: Database, learner: str, length: int, random: Random) -> ChildModel:
    model, made = ChildModel(), []
    for _ in range(length):
        question = next_question(model, 20, random)
        made.append(question.attempt(question.answer + (random.random() < 0.1), 4000))
        model.observe(made[-1])
    with database.writing() as connection:
        save_attempts(connection, [(learner, None, "sums", "", 0, attempt) for attempt in made])
        while catch_up(connection, learner):
            pass
    return model


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, open_database(Path(folder) / "sums") as database:
        data, host, random = Path(folder) / "table", Device(), Random(1)
        code = saved_table(data, plan_for("kardkuro", [host] * 4))
        contestants: dict[str, Callable[[], float]] = {}
        for length in HISTORIES:
            model = with_history(database, str(length), length, random)
            contestants[f"Choosing, after {length:,} attempts"] = partial(choosing, model, random)
            contestants[f"Loading the model and choosing, after {length:,}"] = partial(
                loading_and_choosing, database, str(length), random
            )
        server = ProcessServer(data)
        try:
            contestants["A move"] = partial(a_move, host, server, code)
            slices = [{name: run() for name, run in contestants.items()} for _ in range(SLICES)]
        finally:
            server.kill()
    costs = {name: statistics.median(each[name] for each in slices) for name in contestants}
    print("| | CPU, µs | To a move's |\n|---|--:|--:|")
    for name, cost in sorted(costs.items()):
        print(f"| {name} | {1e6 * cost:.0f} | {cost / costs['A move']:.2f} |")


if __name__ == "__main__":
    main()
