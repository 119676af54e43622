import pytest

from addends.sums.facts import FACTS, Family, family


@pytest.mark.parametrize(
    ("pair", "expected"),
    [
        ((8, 1), Family.COUNT_ON),
        ((3, 6), Family.COUNT_ON),
        ((7, 7), Family.DOUBLES),
        ((7, 6), Family.NEAR_DOUBLES),
        ((5, 5), Family.PAIRS_TO_TEN),
        ((1, 9), Family.PAIRS_TO_TEN),
        ((8, 5), Family.MAKING_TEN),
        ((10, 4), None),
    ],
)
def test_a_fact_belongs_to_the_family_that_teaches_it(pair, expected):
    assert family(*pair) is family(*reversed(pair)) is expected


def test_the_families_share_out_every_pair_of_digits():
    shared_out = sorted(pair for each in Family for pair in each.facts)
    assert shared_out == [pair for pair in FACTS if 10 not in pair]
