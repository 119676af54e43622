from random import Random

import pytest

from addends.sums.explain import explain, explain_missing, explain_sum
from addends.sums.problems import Problem, equation
from addends.sums.ways import Bar, Blocks, Frames, Line, TensAndOnes
from tests.sums.truth import assert_explained_truly, assert_true, ends_on, gap_in


@pytest.mark.parametrize(
    ("addends", "strategy", "picture"),
    [
        ((2, 7), "Count on", Line(7, (1, 1))),
        ((6, 6), "Doubles", Frames((6, 6), apart=True)),
        ((6, 7), "Near doubles", Frames((7, 6), apart=True)),
        ((3, 7), "Pairs to ten", Frames((7, 3))),
        ((5, 8), "Make ten", Frames((8, 5))),
        ((4, 10), "Tens and ones", Frames((10, 4))),
        ((4, 3, 6), "Make ten", Frames((6, 4, 3))),
        ((9, 7, 1, 3, 5), "Make ten", Line(0, (10, 10, 5))),
        ((7, 8, 9), "One at a time", Line(9, (8, 7))),
        ((34, 28), "Tens and ones", Blocks((TensAndOnes(3, 4), TensAndOnes(2, 8)))),
        ((11, -2), "Count back", Line(11, (-1, -1))),
        ((11, -9), "Count up", Line(9, (1, 1), end_given=True)),
        ((9, -4), "Fact family", Bar(9, 4)),
        ((14, -7), "Fact family", Bar(14, 7)),
        ((13, -5), "Back through ten", Frames((10, 3), taken=5)),
        ((52, -47), "Count up", Line(47, (3, 2), end_given=True)),
        ((57, -12), "Tens and ones", Blocks((TensAndOnes(5, 7),), TensAndOnes(1, 2))),
        ((52, -17), "Tens and ones", Blocks((TensAndOnes(4, 12),), TensAndOnes(1, 7))),
        ((9, -8, 4), "Back through ten", Frames((10, 3), taken=8)),
    ],
)
def test_the_strategy_fits_the_sum(addends, strategy, picture):
    explanation = explain_sum(addends)
    assert (explanation.title, explanation.picture) == (strategy, picture)


@pytest.mark.parametrize(
    ("have", "target", "strategy"),
    [
        ((6,), 10, "How much more?"),
        ((5, 4), 11, "Count on"),
        ((7,), 14, "Doubles"),
        ((6,), 13, "Near doubles"),
        ((8,), 13, "Make ten"),
        ((9, 8), 42, "How much more?"),
        ((9, 6), 13, "Count back"),
        ((9, 8), 13, "Take away"),
    ],
)
def test_the_strategy_fits_the_gap(have, target, strategy):
    assert explain_missing(have, target).title == strategy


def test_every_sum_is_explained_truly():
    random = Random(1)
    for _ in range(3000):
        addends = [random.randint(1, 10) for _ in range(random.choice([1, 2, 2, 3, 4, 7, 20]))]
        explanation = explain_sum(addends)
        assert ends_on(explanation.picture) == sum(addends)
        assert explanation.result.endswith(str(sum(addends)))
        assert_true(*explanation.steps, explanation.result)


def test_every_gap_is_explained_truly():
    for target in range(1, 43):
        for start in range(43):
            problem = Problem("missing", (start,), target)
            explanation = explain(problem)
            assert ends_on(explanation.picture) == target
            assert abs(gap_in(explanation.picture) or 0) == problem.answer
            assert explanation.result == str(problem).replace("?", str(problem.answer))
            assert_true(*explanation.steps, explanation.result)


def test_any_two_numbers_are_explained_truly_and_the_steps_leave_the_answer_to_the_child():
    for first in (*range(1, 101), 110, 120):
        for second in (*range(-first - 12, 0), *range(1, 101 - first)):
            explanation = explain_sum((first, second))
            assert explanation.result == equation((first, second))
            assert_explained_truly(explanation)
            if first + second > 10:
                assert not any(step.endswith(f"= {first + second}.") for step in explanation.steps)


def test_sums_that_add_and_take_away_are_explained_truly():
    random = Random(1)
    for _ in range(1000):
        signed = [random.randint(1, 12) * random.choice((1, -1)) for _ in range(3)]
        addends = (random.randint(1, 12), *signed[: random.randint(1, 3)])
        assert_explained_truly(explain_sum(addends))
        if sum(addends) >= 0:
            assert_explained_truly(explain_missing(addends, random.randint(1, 20)))
