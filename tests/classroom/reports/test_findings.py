import math
import random

import pytest

from addends.classroom.reports.verdicts import Tally, Verdict, at_most, judge
from addends.learning.attempts import Attempt
from addends.learning.evidence import Topic, evidence_of
from addends.learning.skills import Skill
from addends.learning.standards import Strand
from tests.classroom.reports.simulated import attempts, findings, flagged


@pytest.mark.parametrize("skill", Skill)
def test_a_planted_weakness_is_found_and_no_other(skill):
    rng = random.Random(skill.value)
    for _ in range(3):
        assert findings(attempts(rng, 1200, 0.92, {skill: 0.45})).needing_practice() == [skill]


def test_a_single_weak_fact_is_found():
    found = findings(attempts(random.Random(1), 2000, 0.92, {(7, 8): 0.25}))
    assert found.facts_that_are(Verdict.NEEDS_PRACTICE) == [(7, 8)]


@pytest.mark.parametrize(("accuracy", "allowed"), [(0.92, 0), (0.8, 3)])
def test_no_weakness_is_invented(accuracy, allowed):
    rng = random.Random(accuracy)
    alarms = sum(bool(flagged(findings(attempts(rng, 400, accuracy)))) for _ in range(60))
    assert alarms <= allowed


def test_one_unlucky_fact_among_many_is_not_flagged():
    unlucky = Tally(right=4, tries=10)
    assert judge({0: unlucky})[0].verdict is Verdict.NEEDS_PRACTICE
    among_many = {0: unlucky} | {key: Tally(9, 10) for key in range(1, 55)}
    assert judge(among_many)[0].verdict is Verdict.TOO_FEW


@pytest.mark.parametrize(
    ("tally", "verdict"),
    [
        (Tally(), Verdict.NOT_MET),
        (Tally(0, 4), Verdict.TOO_FEW),
        (Tally(10, 10), Verdict.TOO_FEW),
        (Tally(helped=50, helped_right=50), Verdict.TOO_FEW),
        (Tally(missed=50), Verdict.TOO_FEW),
        (Tally(11, 11), Verdict.SECURE),
        (Tally(16, 20), Verdict.UNCLEAR),
        (Tally(0, 5), Verdict.NEEDS_PRACTICE),
        (Tally(45_000, 50_000), Verdict.SECURE),
        (Tally(100, 50_000), Verdict.NEEDS_PRACTICE),
    ],
)
def test_verdicts(tally, verdict):
    assert judge({0: tally})[0].verdict is verdict


@pytest.mark.parametrize(("right", "tries"), [(0, 5), (9, 12), (300, 400), (330, 400), (400, 400)])
def test_the_binomial_tail_is_exact(right, tries):
    exact = sum(math.comb(tries, k) * 4**k for k in range(right + 1)) / 5**tries
    assert at_most(right, tries) == pytest.approx(exact)


def test_a_long_sum_or_a_wild_proves_no_pair():
    found = findings(
        [Attempt("claim", (1, 9, 2, 8), 20, True), Attempt("claim", (4,), 10, True, wilds=1)] * 20
    )
    assert len(found.facts_that_are(Verdict.NOT_MET)) == 55
    assert found.skills[Skill.LONG_SUMS].tally == Tally(20, 20)


def test_help_misses_and_plans_are_kept_apart():
    found = findings(
        [
            Attempt("claim", (6, 4), 10, True),
            Attempt("claim", (6, 4), 10, True, hinted=True),
            Attempt("claim", (6, 4), 10, True, guided=True),
            Attempt("claim", (6, 4), 10, True, summing_help=True),
            Attempt("claim", (6, 3), 10, False, first_try=False),
            Attempt("missed", (6, 4), 10, False),
            Attempt("hint", (6, 4), 10, False, answer=1),
            Attempt("fit", (6, 4), 20, False, gaps=2),
            Attempt("claim", (10,), 10, True),
        ]
    )
    assert found.facts[4, 6].tally == found.sums == Tally(1, 1, helped=4, helped_right=3, missed=1)
    assert found.hints == 1


def test_a_wrong_claim_counts_against_the_fact_that_was_needed():
    found = findings(
        [Attempt("claim", (4, 7), 10, False), Attempt("claim", (6, 9), 14, False, given=1)]
    )
    assert found.facts_that_are(Verdict.TOO_FEW) == [(3, 7), (6, 8)]


def test_trouble_with_missing_addends_is_not_held_against_the_facts():
    found = findings([Attempt("missing", (a,), a + 4, False) for a in (1, 4, 6, 9)] * 9)
    assert found.needing_practice() == [Skill.MISSING_ADDENDS]
    assert found.facts_that_are(Verdict.TOO_FEW) == [(1, 4), (4, 4), (4, 6), (4, 9)]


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
    standards = findings([attempt]).standards
    assert [each.code for each in standards if standards[each].tally.tries] == codes.split()


def verdicts(made):
    return {each.code: finding.verdict for each, finding in findings(made).standards.items()}


@pytest.mark.parametrize(
    ("subtractions", "verdict"),
    [
        ([False] * 11, Verdict.NEEDS_PRACTICE),
        ([], Verdict.TOO_FEW),
        ([True] * 10 + [False] * 2, Verdict.UNCLEAR),
        ([True] * 11, Verdict.SECURE),
    ],
)
def test_good_adding_does_not_stand_in_for_subtracting(subtractions, verdict):
    made = [Attempt("total", (8, 5), 13, True), Attempt("total", (30, 20), 50, True)] * 300
    for right in subtractions:
        made += [Attempt("total", (13, -5), 8, right), Attempt("total", (50, -12), 38, right)]
    found = verdicts(made)
    assert {found[code] for code in ("1.OA.C.6", "1.OA.D.8", "2.OA.B.2", "2.NBT.B.5")} == {verdict}


def test_a_standard_is_not_secure_on_the_part_that_a_game_happens_to_ask():
    on_dice = [Attempt("claim", (6, 4), 10, True), Attempt("claim", (2, 3, 5), 10, True)] * 50
    assert findings(on_dice).strands[Strand.THREE_NUMBERS].verdict is Verdict.SECURE
    assert verdicts(on_dice)["K.OA.A.4"] is verdicts(on_dice)["1.OA.A.2"] is Verdict.TOO_FEW
    on_cards = [Attempt("claim", (7, 3), 10, True)] * 11
    assert verdicts(on_dice + on_cards)["K.OA.A.4"] is Verdict.SECURE


def test_a_subtraction_rests_on_its_fact_but_leaves_the_addition_grid_alone():
    attempt = Attempt("total", (13, -5), 8, False, answer=7)
    assert evidence_of(attempt).topic == Topic("total", "subtract", 2, False, 20, 5, 8)
    assert findings([attempt]).facts[5, 8].verdict is Verdict.NOT_MET
