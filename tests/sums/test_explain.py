from random import Random

import pytest

from addends.sums.explain import Frames, Line, explain_difference, explain_missing, explain_sum
from tests.sums.truth import assert_true, ends_on


@pytest.mark.parametrize(
    ("addends", "strategy", "picture"),
    [
        ((2, 7), "count_on", Line(7, (1, 1))),
        ((6, 6), "doubles", Frames((6, 6), apart=True)),
        ((6, 7), "near_doubles", Frames((7, 6), apart=True)),
        ((3, 7), "pairs_to_ten", Frames((7, 3))),
        ((5, 8), "make_ten", Frames((8, 5))),
        ((4, 10), "tens_and_ones", Frames((10, 4))),
        ((4, 3, 6), "make_ten", Frames((6, 4, 3))),
        ((9, 7, 1, 3, 5), "make_ten", Line(0, (10, 10, 5))),
        ((7, 8, 9), "one_at_a_time", Line(9, (8, 7))),
    ],
)
def test_the_strategy_fits_the_sum(addends, strategy, picture):
    explanation = explain_sum(addends)
    assert (explanation.strategy, explanation.picture) == (strategy, picture)


@pytest.mark.parametrize(
    ("have", "target", "strategy"),
    [
        ((6,), 10, "missing_addend"),
        ((5, 4), 11, "count_on"),
        ((7,), 14, "doubles"),
        ((6,), 13, "near_doubles"),
        ((8,), 13, "make_ten"),
        ((9, 8), 42, "missing_addend"),
    ],
)
def test_the_strategy_fits_the_gap(have, target, strategy):
    assert explain_missing(have, target).strategy == strategy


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
        for start in range(1, target + 1):
            explanation = explain_missing([start], target)
            assert ends_on(explanation.picture) == target
            assert explanation.result == f"{start} + {target - start} = {target}"
            assert_true(*explanation.steps)


def test_every_difference_is_explained_truly():
    for whole in range(0, 130, 10):
        for part in range(130):
            explanation = explain_difference(whole, part)
            if explanation.strategy == "count_up":
                assert (explanation.picture.start, ends_on(explanation.picture)) == (part, whole)
            else:
                assert ends_on(explanation.picture) == whole - part
            assert_true(explanation.result)
