from copy import deepcopy
from dataclasses import replace
from random import Random

import pytest

from addends.engine.errors import AddendsError
from addends.kakuro.exercises import LENGTHS, Exercise
from addends.kakuro.practice import ROUND_LENGTH, Practice, PracticeRound, syllabus
from addends.sums.combinations import combinations

MAKE_16 = Exercise("make", 16, 2, 1)


def seen(practice):
    return practice.round.name, practice.round.actions


def answer(practice, cards=None):
    """With no cards, answer with those that the last hint would lay down."""
    cards = cards or replace(practice.round.current, hints=2).hint()[0].cards
    return practice.answer(seen(practice), cards, None, may_hint=True)


def finish(practice):
    while practice.round.current:
        assert answer(practice).marking.right
    assert all(len(each.found) == each.ways for each in practice.round.exercises)


def resumed(practice, longest=4, kind="mix"):
    practice.resume(longest, kind, Random(1))
    return practice.round.exercises


@pytest.mark.parametrize("longest", LENGTHS)
def test_it_starts_with_sums_that_have_one_combination_and_reaches_them_all(longest):
    practice, kinds = Practice(), set()
    first = resumed(practice, longest)
    assert [len(combinations(each.total, each.length)) for each in first] == [1] * ROUND_LENGTH
    for _ in range(12):
        exercises = resumed(practice, longest)
        assert len(exercises) == ROUND_LENGTH
        assert all(each.length <= longest for each in exercises)
        kinds |= {each.kind for each in exercises}
        finish(practice)
    assert len(practice.memory) == len(syllabus(longest))
    assert kinds == {"make", "missing", "every"}


def test_a_missed_sum_comes_back_until_it_is_right_first_time():
    practice = Practice(round=PracticeRound("", 4, "mix", [deepcopy(MAKE_16)]))
    answer(practice, [7, 8])
    finish(practice)
    for hinted in (True, False):
        first = resumed(practice)[0]
        assert (first.total, first.length) == (16, 2)
        if hinted:
            practice.hint(seen(practice))
        finish(practice)
    assert (16, 2) not in [(each.total, each.length) for each in resumed(practice)]


def test_a_hint_is_not_forgotten_by_choosing_other_rounds():
    practice = Practice()
    hinted = resumed(practice)[0]
    practice.hint(seen(practice))
    assert hinted.total not in [each.total for each in resumed(practice, 2, "every")]
    assert resumed(practice, 2, "make")[0].total == hinted.total
    assert [attempt.hinted for attempt in answer(practice).attempts] == [True]


def test_a_request_that_comes_twice_counts_once():
    practice = Practice()
    resumed(practice)
    before = seen(practice)
    sent_twice = [practice.answer(before, [8, 9], None, may_hint=True) for _ in range(2)]
    assert [len(feedback.attempts) for feedback in sent_twice] == [1, 0]
    assert practice.round.current.wrong_tries == 1


def test_wrong_cards_are_told_why():
    make = deepcopy(MAKE_16)
    assert make.answer([7, 8])[0].message == "7 + 8 is 15. You need 1 more to make 16."
    assert make.answer([8, 8])[0].message == "The cards must all be different."
    marking, attempt = Exercise("every", 5, 2, 2, found=[(1, 4)]).answer([4, 1])
    assert not marking.right
    assert "You have 1 + 4 already" in marking.message
    assert attempt.kind == "fit"


def test_a_missing_card_is_evidence_of_the_fact_that_was_asked():
    _, attempt = Exercise("missing", 16, 2, 1, given=(9,)).answer([6], 1200)
    assert (attempt.kind, attempt.addends, attempt.total) == ("missing", (9,), 16)
    assert (attempt.answer, attempt.right) == (6, False)


@pytest.mark.parametrize(
    "exercise", [Exercise("make", 44, 2, 1), Exercise("missing", 16, 2, 1, (7, 9))]
)
def test_a_made_up_question_is_refused(exercise):
    with pytest.raises(AddendsError, match="not a question"):
        exercise.hint()
