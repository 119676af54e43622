import random

import pytest

from addends.classroom.reports.subjects import SUBJECTS, FactForm, subjects_of
from addends.learning.attempts import Attempt
from addends.learning.child.belief import Verdict
from addends.learning.evidence import evidence_of
from addends.learning.skills import Skill, skills_within
from addends.learning.standards import STANDARDS, Strand
from addends.sums.facts import Family
from tests.classroom.reports.simulated import Simulated, asked, findings


def after(count, child):
    return findings(child.attempts(random.Random(1), count))


@pytest.mark.parametrize("skill", skills_within(20))
def test_a_planted_weakness_is_found_and_no_other(skill):
    assert after(200, Simulated(1, {skill: 0.2})).needing_practice() == [skill]


def test_a_slow_child_is_as_secure_as_a_quick_one():
    quick, slow = (after(400, Simulated(1, thinks=seconds)) for seconds in (1, 25))
    assert set(quick.skills.values()) == {(Verdict.SECURE, "by_heart")}
    assert set(slow.skills.values()) == {(Verdict.SECURE, "works_it_out")}


def test_random_taps_are_no_weakness_in_any_skill_fact_or_standard():
    found = after(200, Simulated(0.3, taps_at_random=True))
    assert found.is_guessing
    assert Verdict.NEEDS_PRACTICE not in {found.on(each).verdict for each in SUBJECTS.values()}


def test_a_child_who_finds_everything_hard_has_one_place_to_begin():
    found = after(400, Simulated(0.45))
    assert (found.finds_most_hard, found.is_guessing) == (True, False)
    assert found.to_work_on() == [Skill.COUNT_ON]


def test_a_long_sum_or_a_wild_proves_no_pair():
    made = [Attempt("claim", (1, 9, 2, 8), 20, True), Attempt("claim", (4,), 10, True, wilds=1)]
    assert [subjects_of(evidence_of(attempt).topic) for attempt in made] == [(Skill.LONG_SUMS,), ()]


def test_a_wrong_claim_counts_against_the_fact_that_was_needed():
    found = findings(
        [Attempt("claim", (4, 7), 10, False), Attempt("claim", (6, 9), 14, False, given=1)]
    )
    facts = [each for each in SUBJECTS.values() if isinstance(each, FactForm)]
    met = [fact.label for fact in facts if found.on(fact).verdict is not Verdict.NOT_MET]
    assert met == ["7 + 3", "8 + 6"]


@pytest.mark.parametrize(
    ("attempt", "codes"),
    [
        (Attempt("claim", (3, 7), 10, True), "K.OA.A.4 1.OA.C.6 2.OA.B.2"),
        (Attempt("total", (3, 7), 10, True), "1.OA.C.6 1.OA.D.8 2.OA.B.2"),
        (Attempt("missing", (3,), 10, True), "K.OA.A.4 1.OA.D.8"),
        (Attempt("claim", (2, 3, 5), 10, True), "1.OA.A.2"),
        (Attempt("claim", (2, 3), 10, True, wilds=1), ""),
        (Attempt("claim", (1, 2, 3, 4), 10, True), ""),
        (Attempt("missing", (8,), 15, True), "1.OA.D.8"),
        (Attempt("missing", (3, 5), 15, True), "1.OA.A.2"),
        (Attempt("missing", (1, 3, 5), 15, True), ""),
        (Attempt("missing", (8,), 35, True), "2.NBT.B.5"),
        (Attempt("total", (20, -12), 8, True), "1.OA.C.6 1.OA.D.8 2.OA.B.2"),
        (Attempt("total", (10, -3), 7, True), "1.OA.C.6 1.OA.D.8 2.OA.B.2"),
        (Attempt("total", (10, -15), -5, True), ""),
        (Attempt("total", (40, -12), 28, True), "2.NBT.B.5"),
        (Attempt("total", (140, -12), 128, True), ""),
    ],
)
def test_standards_take_only_their_own_evidence(attempt, codes):
    strands = set(evidence_of(attempt).topic.strands)
    assert [each.code for each in STANDARDS if strands & set(each.strands)] == codes.split()


def verdicts(made):
    found = findings(made, within=100)
    return {standard.code: found.on(standard).verdict for standard in STANDARDS}


EASY_ADDING = [
    asked(6, 2),
    asked(4, 4),
    asked(4, 5),
    asked(3, 7),
    Attempt("missing", (8,), 13, True),
]
ADDING = [*EASY_ADDING, asked(8, 5), asked(30, 20)]


@pytest.mark.parametrize(
    ("subtractions", "verdict"),
    [
        ([False] * 11, Verdict.NEEDS_PRACTICE),
        ([], Verdict.UNCLEAR),
        ([True] * 3, Verdict.UNCLEAR),
        ([True] * 20, Verdict.SECURE),
    ],
)
def test_good_adding_does_not_stand_in_for_subtracting(subtractions, verdict):
    made = ADDING * 30
    for right in subtractions:
        made += [asked(9, -4, right=right), asked(13, -5, right=right), asked(50, -12, right=right)]
    found = verdicts(made)
    assert {found[code] for code in ("1.OA.C.6", "1.OA.D.8", "2.OA.B.2", "2.NBT.B.5")} == {verdict}


def test_a_part_of_a_standard_is_not_secure_on_its_easy_sums_alone():
    assert findings(EASY_ADDING * 30).on(Strand.ADD_WITHIN_20).verdict is Verdict.UNCLEAR
    hidden = findings(
        [asked(*pair, right=False) for pair in Family.MAKING_TEN.facts] + EASY_ADDING * 30
    )
    assert hidden.on(Strand.ADD_WITHIN_20).verdict is Verdict.NEEDS_PRACTICE


def test_a_standard_is_not_secure_on_the_part_that_a_game_happens_to_ask():
    on_dice = [Attempt("claim", (6, 4), 10, True), Attempt("claim", (2, 3, 5), 10, True)] * 80
    assert findings(on_dice).on(Strand.THREE_NUMBERS).verdict is Verdict.SECURE
    assert verdicts(on_dice)["K.OA.A.4"] is verdicts(on_dice)["1.OA.A.2"] is Verdict.UNCLEAR
    on_cards = [Attempt("claim", (7, 3), 10, True)] * 80
    assert verdicts(on_dice + on_cards)["K.OA.A.4"] is Verdict.SECURE


def test_a_subtraction_has_a_fact_of_its_own():
    found = findings([asked(13, -5), asked(13, -8)])
    assert found.on(FactForm("subtract", (5, 8))).verdict is Verdict.SECURE
    assert found.on(FactForm("add", (5, 8))).verdict is Verdict.NOT_MET
