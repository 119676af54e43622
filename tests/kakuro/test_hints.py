import re
from random import Random

import pytest

from addends.kakuro import series
from addends.kakuro.deduction import next_deduction
from addends.kakuro.grid import Puzzle
from addends.kakuro.hints import hint
from addends.kakuro.techniques import LEVELS, TECHNIQUES
from addends.kakuro.work import Ledger, Work, check
from tests.fuzz.mangling import EFFORT

# 16 across and 8 down meet in the first cell.
PUZZLE, ANSWER = series.unpack("000/079/018")


def texts(given):
    return [page.text for page in given.pages]


def test_a_crossing_is_told_on_one_page_and_the_digit_last():
    puzzle = Puzzle.from_answer([[0, 0, 0, 0], [0, 7, 9, 0], [0, 1, 5, 0]])
    assert texts(hint(puzzle, (7, 9, 1, 5), [0, 0, 0, 0])) == [
        "You can work out this square next.",
        "16 in two is 7 + 9. The 9 is too big for this 8.",
        "So this square is 7.",
    ]


def test_the_last_square_of_a_run_is_left_for_the_child_to_add():
    assert "This 16 has 7 so far. How much more makes 16?" in texts(
        hint(PUZZLE, ANSWER, [7, 0, 1, 8])
    )


@pytest.mark.parametrize(
    ("entries", "told"),
    [
        ([8, 8, 0, 0], "This 16 across has two 8s."),
        ([7, 8, 0, 0], "7 + 8 is 15, not 16."),
        ([9, 0, 0, 0], "This 8 down has 9 already"),
        ([6, 0, 0, 0], "can't be finished with 6 here"),
    ],
)
def test_a_mistake_comes_before_any_deduction(entries, told):
    given = hint(PUZZLE, ANSWER, entries)
    assert told in texts(given)[0]
    assert given.digit == 0
    assert entries[given.cell] not in (0, ANSWER[given.cell])


def assert_true_of(answer, puzzle, page):
    """What a page says of a square, and every sum that it lists, must hold."""
    assert all(answer[cell] in digits for cell, digits in page.marks.items())
    if said := re.search(r"So this square (is|can't be) ([^.]+)", page.text):
        assert (str(answer[page.cell]) in said[2]) == (said[1] == "is")
    for total, sums in re.findall(r"(\d+) in \w+ is (\d(?:(?: \+ |, | or )\d)+)", page.text):
        ways = [set(map(int, way.split(" + "))) for way in re.split(", | or ", sums)]
        assert {sum(way) for way in ways} == {int(total)}
        runs = [{answer[cell] for cell in puzzle.runs[run].cells} for run in page.runs]
        assert any(way <= run for way in ways for run in runs)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("size", [4, 6, 9, 12] if EFFORT > 1 else [4, 6, 9])
def test_hints_are_true_and_finish_a_puzzle_with_its_own_techniques(size, level):
    random = Random(size)
    for number, head_start in [(1, 0), (2, 0.15)]:
        puzzle, answer = series.unpack(series.starter(size, level, number))
        entries = [digit * (random.random() < head_start) for digit in answer]
        used = set()
        while given := hint(puzzle, answer, entries):
            assert (entries[given.cell], given.digit) == (0, answer[given.cell])
            for page in given.pages:
                assert_true_of(answer, puzzle, page)
            used |= {step.technique for step in next_deduction(puzzle, entries).steps}
            entries[given.cell] = given.digit
        assert tuple(entries) == answer
        assert used <= set(TECHNIQUES[level])
        if level != "easy" and not head_start:
            assert not used <= set(TECHNIQUES[LEVELS[LEVELS.index(level) - 1]])


def test_a_check_names_the_wrong_squares():
    assert check(PUZZLE, ANSWER, [7, 8, 0, 0]).wrong == (1,)
    assert check(PUZZLE, ANSWER, [7, 9, 0, 0]).message == "All right so far! 2 squares to go."
    assert check(PUZZLE, ANSWER, list(ANSWER)).solved


def test_a_run_counts_once_and_is_wrong_only_when_checked():
    ledger = Ledger()

    def claims(*entries, checking=False):
        found = ledger.claims(PUZZLE, Work(entries, (0,) * 4), checking=checking, guided=False)
        return [(each.kind, each.addends, each.right, each.first_try) for each in found]

    assert claims(7, 8, 0, 0) == []
    assert claims(7, 8, 0, 0, checking=True) == [("claim", (7, 8), False, True)]
    assert claims(7, 8, 0, 0, checking=True) == []
    assert claims(8, 8, 0, 0, checking=True) == [("fit", (8, 8), False, False)]
    assert claims(7, 9, 0, 0) == [("claim", (7, 9), True, False)]
    assert claims(9, 7, 0, 0) == []
