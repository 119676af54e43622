from itertools import cycle, product

import pytest

from addends.kakuro import generator, series
from addends.kakuro.generator import SIZES, NoSuchPuzzle, generate
from addends.kakuro.marks import Propagator
from addends.kakuro.solver import solve
from addends.kakuro.techniques import LEVELS, marks_left
from tests.fuzz.mangling import EFFORT
from tests.kakuro.oracle import count_solutions, is_solution


def is_solved_at(puzzle, level):
    left = marks_left(Propagator(puzzle), len(puzzle.cells), level)
    return all(marks.bit_count() == 1 for marks in left)


def assert_well_made(puzzle, answer, size, level):
    assert (puzzle.rows, puzzle.columns) == (size, size)
    assert {row for row, _ in puzzle.cells} == set(range(1, size))
    assert {column for _, column in puzzle.cells} == set(range(1, size))
    assert all(2 <= len(run.cells) <= 9 and run.total for run in puzzle.runs)
    assert len(list(puzzle.regions(range(len(answer))))) == 1
    assert is_solution(puzzle, answer)
    assert next(each for each in LEVELS if is_solved_at(puzzle, each)) == level
    assert solve(puzzle, max_guesses=0).solutions == (answer,)


@pytest.mark.parametrize(
    ("size", "level"), list(product(SIZES, LEVELS) if EFFORT > 1 else zip(SIZES, cycle(LEVELS)))
)
def test_every_size_and_level_has_one_solution_by_cp_sat(size, level):
    puzzle, answer = generate(size, level, seed=1)
    assert_well_made(puzzle, answer, size, level)
    assert count_solutions(puzzle) == 1


def test_the_starter_puzzles_are_well_made_and_all_different():
    names = [(s, v, n + 1) for s in SIZES for v in LEVELS for n in range(series.STARTERS)]
    for size, level, number in names:
        assert_well_made(*series.unpack(series.starter(size, level, number)), size, level)
    assert len({series.starter(*name) for name in names}) == len(names)


def test_the_seed_decides_the_puzzle():
    assert generate(6, "medium", 7) == generate(6, "medium", 7) != generate(6, "medium", 8)


@pytest.mark.parametrize("size", [-1, 3, 13, 10**9])
def test_other_sizes_are_refused(size):
    with pytest.raises(NoSuchPuzzle, match="sizes are 4 to 12"):
        generate(size, "easy", 1)


def test_generation_gives_up_at_its_bound(monkeypatch):
    monkeypatch.setattr(generator, "REPAIRS_PER_CELL", 0)
    with pytest.raises(NoSuchPuzzle, match="try another seed"):
        generate(4, "hard", 1)
