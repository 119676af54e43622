from collections import Counter
from itertools import combinations
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from addends.classroom.lessons import grouping


def form(count, size, cost=grouping.at_random, most=6, seed=0, **more):
    return grouping.form_tables(
        range(count), size=size, most=most, cost=cost, random=Random(seed), **more
    )


def test_tables_are_even_and_nobody_sits_alone():
    for count in range(2, 60):
        for size in range(2, 5):
            sizes = grouping.table_sizes(count, size, most=4)
            assert sum(sizes) == count
            assert 2 <= min(sizes) <= max(sizes) <= min(min(sizes) + 1, max(size, 3))
    assert grouping.table_sizes(7, 2, most=4) == [3, 2, 2]
    assert grouping.table_sizes(3, 2, most=2) == [2, 1]
    assert grouping.table_sizes(3, 1, most=4) == [1, 1, 1]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.integers(2, 12), st.integers(1, 4), st.data())
def test_everyone_is_seated_once_and_never_with_someone_kept_apart(count, size, data):
    pairs = list(map(frozenset, combinations(range(count), 2)))
    apart = data.draw(st.sets(st.sampled_from(pairs), max_size=12))
    tables = form(count, size, most=4, apart=apart, devices={0: "tablet", 1: "tablet"})
    assert sorted(pupil for table in tables for pupil in table) == list(range(count))
    assert all(0 < len(table) <= 4 for table in tables)
    assert not any(grouping.clashes(pupil, table, apart) for table in tables for pupil in table)


def test_random_tables_vary():
    partners = {
        next(tuple(sorted(table)) for table in form(12, 2, seed=seed) if 0 in table)
        for seed in range(60)
    }
    assert len(partners) == 11


def test_similar_levels_sit_together_at_tables_whose_numbers_do_not_rank_them():
    cost = grouping.by_level({pupil: pupil / 28 for pupil in range(28)})
    tables = [sorted(table) for table in form(28, 4, cost)]
    assert sorted(tables) == [list(range(first, first + 4)) for first in range(0, 28, 4)]
    assert tables not in (sorted(tables), sorted(tables, reverse=True))


def test_new_partners_for_five_lessons_running():
    met = Counter()
    for lesson in range(5):
        for table in form(28, 4, grouping.by_meetings(met), seed=lesson):
            met.update(map(frozenset, combinations(table, 2)))
    assert max(met.values()) == 1


def test_pupils_on_one_tablet_share_a_table_whatever_their_levels():
    cost = grouping.by_level({pupil: pupil / 12 for pupil in range(12)})
    tables = form(12, 3, cost, devices={0: "a", 11: "a", 1: "b", 10: "b"})
    for pair in ({0, 11}, {1, 10}):
        assert any(pair <= set(table) for table in tables)


def test_bringing_a_tablet_together_disturbs_nobody_who_has_arrived():
    def moves(group, movable=(), apart=()):
        tables = {1: [10, 11], 2: [20, 21]}
        pairs = set(map(frozenset, apart))
        return grouping.bring_together(
            group, tables, movable=movable, free={1: 0, 2: 0}, most=4, apart=pairs, spare_number=3
        )

    assert moves({10, 11}) == {}
    assert moves({10, 20}, movable={11}) == {20: 1, 11: 2}
    assert moves({10, 20}, movable={21}) == {10: 2, 21: 1}
    assert moves({10, 20}) == {10: 3, 20: 3}
    assert moves({10, 20}, movable={11, 21}, apart=[(11, 21)]) == {10: 3, 20: 3}
    assert moves({10, 20}, movable={11}, apart=[(10, 20)]) == {}
