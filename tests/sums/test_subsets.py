from itertools import combinations as choose

from hypothesis import given, settings
from hypothesis import strategies as st

from addends.sums.combinations import combinations, lengths
from addends.sums.subsets import ways_to_make


@settings(derandomize=True, database=None, deadline=None)
@given(st.integers(1, 14), st.lists(st.integers(1, 10), max_size=9))
def test_the_ways_are_those_that_trying_every_subset_finds(total, values):
    ordered = sorted(values, reverse=True)
    subsets = {group for size in range(10) for group in choose(ordered, size)}
    ways = ways_to_make(total, values)
    assert sorted(ways) == sorted(group for group in subsets if sum(group) == total)
    assert list(map(len, ways)) == sorted(map(len, ways))


def test_sixty_dice_give_only_the_ways_to_write_ten():
    assert len(ways_to_make(10, [1, 2, 3, 4, 5, 6] * 10)) == 35


def test_summing_help_has_492_combinations():
    assert sum(len(combinations(n, size)) for n in range(50) for size in lengths(n)) == 492
