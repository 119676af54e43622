"""Writes the sample puzzles in tests/kakuro/samples, which the benchmark and the tests solve.

They owe nothing to the generator's repair or to the human techniques, and many have one-cell
runs. Published puzzles belong to their publishers, so none is included.

    python -m benchmarks.kakuro_samples
"""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from addends.kakuro.grid import Puzzle
from addends.kakuro.marks import COUNT, Propagator, ways
from addends.kakuro.pattern import neighbours, random_fill, random_pattern
from addends.kakuro.solver import solve
from addends.kakuro.techniques import marks_left
from addends.kakuro.text import format_puzzle

FOLDER = Path(__file__).parents[1] / "tests" / "kakuro" / "samples"
SHAPES = [(10, 10), (12, 14), (14, 22), (20, 28), (31, 46)]
HARD_ENOUGH = 1000
"""Guesses. Every further change would have to be proved at this cost."""


def loose(rows: int, columns: int, random: Random) -> tuple[Puzzle, list[int]]:
    """The sums of random digits, which have a great many other solutions."""
    while not (pattern := random_pattern(rows, columns, random, longest=9, white_share=0.78)):
        pass
    digits = random_fill(pattern, random)
    return pattern.clued_for(digits), digits


def made_unique(puzzle: Puzzle, digits: list[int], random: Random) -> tuple[Puzzle, list[int]]:
    """Wherever another solution differs, make the sums more extreme or, rarely, add a block."""
    while len(solutions := solve(puzzle).solutions) == 2:
        other = next(solution for solution in solutions if list(solution) != digits)
        differing = [cell for cell, digit in enumerate(other) if digit != digits[cell]]
        for cell in random.sample(differing, 1 + len(differing) // 6):
            taken = {digits[near] for near in neighbours(puzzle, cell)} - {0}
            free = sorted(set(range(1, 10)) - taken)
            if random.random() < 0.04:
                digits[cell] = 0
            elif random.random() < 0.2:
                digits[cell] = random.choice(free)
            else:
                digits[cell] = free[0] if sum(taken) < 5 * len(taken) else free[-1]
        puzzle = Puzzle.from_answer(puzzle.grid(digits))
        digits = [digit for digit in digits if digit]
    return puzzle, digits


def hardened(puzzle: Puzzle, digits: list[int], random: Random, tries: int = 1200) -> Puzzle:
    """Keep each change of a digit that leaves one solution and no fewer marks for search."""
    most = 0
    for _ in range(tries):
        cell, changed = random.randrange(len(digits)), list(digits)
        taken = {digits[near] for near in neighbours(puzzle, cell)}
        changed[cell] = random.choice(sorted(set(range(1, 10)) - taken))
        tried = puzzle.clued_for(changed)
        marks = sum(COUNT[left] for left in marks_left(Propagator(tried), len(digits), "hard"))
        if marks >= most and len((verdict := solve(tried)).solutions) == 1:
            puzzle, digits, most = tried, changed, marks
            if verdict.guesses >= HARD_ENOUGH:
                break
    return puzzle


def miscopied(puzzle: Puzzle, random: Random) -> Puzzle:
    """One clue raised and another lowered, so that the totals across and down still agree."""
    while True:
        totals = [run.total for run in puzzle.runs]
        across = [index for index, run in enumerate(puzzle.runs) if run.direction == "across"]
        first = random.randrange(len(across) - 1)
        totals[across[first]] += 1
        totals[across[first + 1]] -= 1
        changed = puzzle.with_totals(totals)
        if all(run.total and ways(run.total, len(run.cells)) for run in changed.runs):
            return changed


def clues_dropped(puzzle: Puzzle, random: Random) -> Puzzle:
    dropped = random.sample(range(len(puzzle.runs)), 3)
    return puzzle.with_totals([0 if i in dropped else r.total for i, r in enumerate(puzzle.runs)])


def samples() -> Iterator[tuple[str, Puzzle]]:
    for rows, columns in SHAPES:
        random = Random(rows * columns)
        puzzle, digits = loose(rows, columns, random)
        yield "loose", puzzle
        puzzle, digits = made_unique(puzzle, digits, random)
        yield "unique", puzzle
        puzzle = hardened(puzzle, digits, random)
        yield "hardened", puzzle
        yield "miscopied", miscopied(puzzle, random)
        yield "clueless", clues_dropped(puzzle, random)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for kind, sample in samples():
        path = FOLDER / f"{kind}-{sample.rows}x{sample.columns}.txt"
        path.write_text(format_puzzle(sample) + "\n", encoding="utf-8")
        print(path.name, len(sample.cells), "cells", flush=True)
