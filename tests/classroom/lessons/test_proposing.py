from random import Random

import pytest

from addends.classroom.lessons.activities import game_of, has_live_tables
from addends.classroom.lessons.planning import check
from addends.classroom.lessons.proposing import ClassNeeds, propose
from addends.classroom.reports.findings import Findings
from addends.learning.child.model import ChildModel
from addends.learning.skills import RANGES, Skill
from tests.classroom.reports.simulated import asked, findings

SECURE = [asked(6, 2), asked(4, 4), asked(3, 7), asked(8, 5)] * 12
DOUBLES = findings(SECURE[::4] + [asked(n, n, right=False) for n in (3, 4, 6, 7) * 4])
MAKING_TEN = findings(SECURE[::4] + [asked(n, 5, right=False) for n in (7, 8, 9) * 5])
READY = findings(SECURE)


def class_of(*children):
    return ClassNeeds(dict(enumerate(children, 1)))


def test_groups_are_by_need_and_each_has_its_own_game_and_reason():
    needs = class_of(*[DOUBLES, MAKING_TEN, READY] * 4)
    groups = {
        group.pupils and min(group.pupils): group
        for group in propose(needs, 0, None, Random(1)).groups
    }
    assert [sorted(groups[n].pupils) for n in (1, 2, 3)] == [
        [n, n + 3, n + 6, n + 9] for n in (1, 2, 3)
    ]
    assert len({group.starts_at.activity for group in groups.values()}) == 3
    for first, skill in ((1, Skill.DOUBLES), (2, Skill.MAKING_TEN)):
        pupils, centre = groups[first].pupils, groups[first].starts_at
        assert (
            needs.reason(pupils, centre)[0]
            == f"{skill.label}, as in {skill.example}: 4 pupils need practice."
        )
        assert needs.offer(pupils, game_of(centre), skill).why in needs.reason(pupils, centre)[1]


def test_a_group_s_place_and_picture_say_nothing_of_its_need():
    needs = class_of(*[DOUBLES, MAKING_TEN, READY] * 2)
    plans = [propose(needs, 0, None, Random(seed)) for seed in range(20)]
    orders = {tuple(min(group.pupils) for group in plan.groups) for plan in plans}
    assert orders == {(1, 3, 2), (2, 1, 3), (2, 3, 1), (3, 1, 2)}


@pytest.mark.parametrize("within", RANGES)
def test_with_no_evidence_the_class_plays_one_dice_game(within):
    needs = class_of(*[Findings(ChildModel(), within)] * 24)
    (group,) = propose(needs, 0, None, Random(1)).groups
    assert not game_of(group.starts_at).hidden_hands
    assert f"within {within}" in needs.reason([1], group.starts_at)[0]


@pytest.mark.parametrize("size", [1, 2, 3, 7, 30])
def test_everyone_is_in_one_group_however_many_are_asked_for(size):
    random = Random(size)
    needs = class_of(*random.choices([DOUBLES, MAKING_TEN, READY, findings([])], k=size))
    for count in (0, 2, 5, 8):
        check(plan := propose(needs, count, None, random))
        placed = sorted(pupil for group in plan.groups for pupil in group.pupils)
        assert placed == (list(range(1, size + 1)) if len(plan.groups) > 1 else [])
        assert len(plan.groups) == min(count, size) or not count


@pytest.mark.parametrize("tablets", [0, 3, 6])
def test_a_few_tablets_are_enough_at_every_turn(tablets):
    plan = propose(class_of(*[DOUBLES, MAKING_TEN, READY, READY] * 6), 0, tablets, Random(1))
    centres, largest = [g.starts_at for g in plan.groups], max(len(g.pupils) for g in plan.groups)
    used = sum(-(-largest // centre.table_size) for centre in centres if has_live_tables(centre))
    assert used == tablets // 2 * 2
    (taught,) = (group for group in plan.groups if group.starts_at.activity == "teacher")
    assert 1 in taught.pupils


@pytest.mark.parametrize("needy", [1, 3])
def test_those_with_a_known_need_sit_with_the_teacher_before_those_with_no_evidence(needy):
    weak = findings([asked(n, -5, right=False) for n in (12, 13, 14) * 5])
    needs = class_of(*[weak] * needy, *[findings([])] * (24 - needy))
    for seed in range(4):
        plan = propose(needs, 0, 6, Random(seed))
        (taught,) = (group for group in plan.groups if group.starts_at.activity == "teacher")
        assert 1 in taught.pupils
        assert "Subtracting from teens" in needs.reason(taught.pupils, taught.starts_at)[0]
