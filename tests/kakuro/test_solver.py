from collections import Counter
from itertools import product
from pathlib import Path
from random import Random

import pytest

from addends.kakuro.grid import Puzzle
from addends.kakuro.marks import DIGITS_IN, fitting, marks_of, ways
from addends.kakuro.pattern import random_fill
from addends.kakuro.search import SearchTooLong
from addends.kakuro.solver import solve
from addends.kakuro.text import parse
from tests.fuzz.mangling import EFFORT
from tests.kakuro.oracle import count_solutions, is_solution

SAMPLES = Path(__file__).with_name("samples")


def sample(name):
    return parse((SAMPLES / f"{name}.txt").read_text(encoding="utf-8"))


def solutions_of(puzzle, **limit):
    solutions = solve(puzzle, **limit).solutions
    assert all(is_solution(puzzle, digits) for digits in solutions)
    assert len(set(solutions)) == len(solutions)
    return len(solutions)


def test_a_run_keeps_exactly_the_marks_that_brute_force_keeps():
    random = Random(1)
    for _ in range(400):
        run = tuple(random.randrange(1, 512) for _ in range(random.randint(1, 4)))
        total = random.randint(0, 8 * len(run))
        fills = [
            fill
            for fill in product(*(DIGITS_IN[marks] for marks in run))
            if len(set(fill)) == len(fill) and total in (0, sum(fill))
        ]
        expected = tuple(marks_of(set(digits)) for digits in zip(*fills, strict=True))
        assert fitting(total, run) == (expected or None)


def odd_puzzle(random):
    """Any shape at all, with one-cell runs, and now and then a clue dropped or two miscopied."""
    rows, columns = random.randint(2, 5), random.randint(3, 6)
    white = {(r, c) for r in range(rows) for c in range(columns) if random.random() < 0.65}
    blank = Puzzle.blank(rows, columns, white | {(1, 1)})
    totals = [run.total for run in blank.clued_for(random_fill(blank, random)).runs]
    for run in blank.crossings[random.randrange(len(blank.cells))][: random.randint(0, 2)]:
        if ways(totals[run] + 1, len(blank.runs[run].cells)):
            totals[run] += 1
    return blank.with_totals([total * (random.random() > 0.05) for total in totals])


def test_counts_agree_with_cp_sat():
    random = Random(2)
    counts = Counter()
    for _ in range(100 * EFFORT):
        puzzle = odd_puzzle(random)
        count = solutions_of(puzzle)
        assert count == count_solutions(puzzle)
        counts[count] += 1
    assert min(counts[count] for count in (0, 1, 2)) >= 10


def test_going_back_several_guesses_at_once_loses_no_solution():
    random, puzzle = Random(3), sample("hardened-10x10")
    counts = Counter()
    for _ in range(40):
        # A clue across and one down change together, so that the totals still agree.
        totals, change = [run.total for run in puzzle.runs], random.choice((-1, 1))
        for run in random.choice(puzzle.crossings):
            totals[run] += change
        changed = puzzle.with_totals(totals)
        count = solutions_of(changed)
        assert count == count_solutions(changed)
        counts[count] += solve(changed).guesses > 5
    assert all(counts[count] for count in (0, 1, 2))


@pytest.mark.parametrize("name", ["hardened-10x10", "hardened-12x14", "clueless-10x10"])
def test_puzzles_that_need_search_agree_with_cp_sat(name):
    assert solve(sample(name)).guesses > 0
    assert solutions_of(sample(name)) == count_solutions(sample(name))


@pytest.mark.parametrize(("kind", "count"), [("hardened", 1), ("loose", 2), ("miscopied", 0)])
def test_the_largest_published_size_takes_a_small_part_of_the_bound(kind, count):
    assert solutions_of(sample(f"{kind}-31x46"), max_guesses=20_000) == count


def test_one_wrong_clue_in_a_loose_puzzle_needs_no_search():
    puzzle = sample("loose-20x28")
    totals = [run.total for run in puzzle.runs]
    totals[totals.index(20)] += 1
    assert solutions_of(puzzle.with_totals(totals), max_guesses=0) == 0


def test_too_many_runs_needing_one_digit_needs_no_search():
    # Eight digits leave one out. Across, none leaves out 5; down, half of them do.
    blank = Puzzle.blank(9, 9, set(product(range(1, 9), repeat=2)))
    puzzle = blank.with_totals([39, 41] * 4 + [40] * 4 + [39, 41] * 2)
    assert solutions_of(puzzle, max_guesses=0) == 0


def test_the_search_stops_at_its_bound():
    with pytest.raises(SearchTooLong, match="after 5 guesses"):
        solve(sample("loose-10x10"), max_guesses=5)
