"""Kakuro: time to make a puzzle, and to solve one and count its solutions beside CP-SAT.

python -m benchmarks.kakuro
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import geometric_mean, median
from time import process_time
from typing import TypeVar

from addends.kakuro import series, techniques
from addends.kakuro.generator import generate
from addends.kakuro.grid import Puzzle
from addends.kakuro.solver import solve
from addends.kakuro.text import parse
from tests.kakuro.oracle import count_solutions

T = TypeVar("T")

SAMPLES = Path(__file__).parents[1] / "tests" / "kakuro" / "samples"
TURNS = 5
KINDS = {
    "unique": "One solution",
    "hardened": "One solution, altered to need search",
    "clueless": "The same, three clues dropped",
    "miscopied": "The same, two clues miscopied",
    "loose": "Sums of random digits",
}


def timed(work: Callable[[], T]) -> tuple[T, float]:
    """CPU seconds, with nothing remembered from earlier puzzles."""
    for cached in techniques.NARROW.values():
        cached.cache_clear()
    start = process_time()
    return work(), process_time() - start


def generation(seeds: int) -> None:
    print(f"| Making a puzzle, {seeds} seeds | Median (s) | Slowest (s) |\n|---|--:|--:|")
    for size in (8, 12):
        for level in techniques.LEVELS:
            times = [timed(partial(generate, size, level, seed))[1] for seed in range(seeds)]
            print(f"| {size}×{size} {level} | {median(times):.2f} | {max(times):.2f} |", flush=True)


def mixed_set() -> Iterator[tuple[str, list[Puzzle]]]:
    made = [series.starter(size, level, 1) for size in (8, 12) for level in techniques.LEVELS]
    yield "From the generator", [series.unpack(kept)[0] for kept in made]
    for kind, title in KINDS.items():
        paths = sorted(SAMPLES.glob(f"{kind}-*.txt"))
        yield title, [parse(path.read_text(encoding="utf-8")) for path in paths]


def race(puzzle: Puzzle, patience: float) -> tuple[float, float, bool]:
    """Our median seconds, CP-SAT's, and whether it gave up. The two take turns."""
    ours, theirs = [], []
    for _ in range(TURNS):
        # A copy has none of what the puzzle worked out about itself last time.
        verdict, seconds = timed(partial(solve, replace(puzzle)))
        ours.append(seconds)
        count, seconds = timed(partial(count_solutions, puzzle, patience))
        theirs.append(seconds)
        if count is None:
            break
        if count != len(verdict.solutions):
            raise SystemExit(f"the solvers disagree on a {puzzle.rows}×{puzzle.columns}")
    return median(ours), median(theirs), count is None


def solving(patience: float) -> None:
    print("| Solving | Puzzles | Addends (s) | CP-SAT (s) | CP-SAT gave up |", end=" ")
    print("Ratio of totals | Geometric mean of ratios | Lowest ratio |\n|---|" + "--:|" * 7)
    everything = []
    for title, puzzles in mixed_set():
        rows = [race(puzzle, patience) for puzzle in puzzles]
        report(title, rows)
        everything += rows
    report("All", everything)
    report("All that CP-SAT finished", [row for row in everything if not row[2]])


def report(title: str, rows: list[tuple[float, float, bool]]) -> None:
    ours, theirs, gave_up = map(sum, zip(*rows, strict=True))
    ratios = [row[1] / row[0] for row in rows]
    figures = [f"{ratio:.1f}×" for ratio in (theirs / ours, geometric_mean(ratios), min(ratios))]
    print(
        "|",
        " | ".join([title, str(len(rows)), f"{ours:.2f}", f"{theirs:.2f}", str(gave_up), *figures]),
        "|",
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=15)
    parser.add_argument("--patience", type=float, default=15, help="CP-SAT's seconds a puzzle")
    options = parser.parse_args()
    generation(options.seeds)
    print()
    solving(options.patience)
