from random import Random

import pytest

from addends.sums.explain import Frames, Line, explain_difference, explain_missing, explain_sum
from tests.sums.truth import assert_true, ends_on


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
        for start in range(1, target + 1):
            explanation = explain_missing([start], target)
            assert ends_on(explanation.picture) == target
            assert explanation.result == f"{start} + {target - start} = {target}"
            assert_true(*explanation.steps)


def test_every_difference_is_explained_truly():
    for whole in range(0, 130, 10):
        for part in range(130):
            explanation = explain_difference(whole, part)
            if explanation.title == "Count up":
                assert (explanation.picture.start, ends_on(explanation.picture)) == (part, whole)
            else:
                assert ends_on(explanation.picture) == whole - part
            assert_true(explanation.result)
