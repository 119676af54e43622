from itertools import pairwise
from random import Random

import pytest

from addends.learning.asking.sum_sets import questions_in
from addends.learning.skills import RANGES, skills_within


@pytest.mark.parametrize("within", RANGES)
def test_a_set_keeps_to_its_skill_and_range_and_repeats_only_when_it_must(within):
    for skill in skills_within(within):
        sums = questions_in(skill, within, 60, Random(1))
        # Pairs to ten are asked as 3 + ? = 10 too.
        assert {each.skill for each in sums if each.total != 10} <= {skill}
        assert len({each.answer for each in sums}) > 1
        assert max(max(each.total, *each.addends) for each in sums) <= within
        assert all(one != following for one, following in pairwise(sums))
        different = len(set(sums))
        assert len(set(sums[:different])) == different >= 4
