from random import Random

import pytest

from addends.engine.errors import AddendsError
from addends.kakuro.practice import (
    LENGTHS,
    QUESTIONS,
    Question,
    Turn,
    evidence,
    judge,
    new_round,
    next_help,
    remembered,
    syllabus,
)
from addends.sums.combinations import combinations

MAKE_16 = Turn(Question("make", 16, 2, 1))


def play(memory, question, *, hints=0):
    """Answer with the cards that the last hint would lay down."""
    found = ()
    while True:
        cards = next_help(Turn(question, found, hints=2)).cards
        turn = Turn(question, found, hints=hints)
        ruling = judge(turn, cards)
        assert ruling.right
        memory = remembered(memory, turn, ruling)
        found += (tuple(sorted((*question.given, *cards))),)
        if ruling.done:
            assert len(found) == question.ways
            return memory


@pytest.mark.parametrize("longest", LENGTHS)
def test_it_starts_with_sums_that_have_one_combination_and_reaches_them_all(longest):
    random, memory, kinds = Random(1), {}, set()
    first = new_round(memory, longest, None, random)
    assert [len(combinations(each.total, each.length)) for each in first] == [1] * QUESTIONS
    for _ in range(12):
        questions = new_round(memory, longest, None, random)
        assert len(questions) == QUESTIONS
        for question in questions:
            assert question.length <= longest
            kinds.add(question.kind)
            memory = play(memory, question)
    assert len(memory) == len(syllabus(longest))
    assert kinds == {"make", "missing", "every"}


def test_a_missed_sum_comes_back_until_it_is_right_first_time():
    random = Random(1)
    memory = remembered({}, MAKE_16, judge(MAKE_16, [7, 8]))
    for hints in (1, 0):
        question = new_round(memory, 4, None, random)[0]
        assert question.key == "16 in 2"
        memory = play(memory, question, hints=hints)
    assert "16 in 2" not in [question.key for question in new_round(memory, 4, None, random)]


def test_wrong_cards_are_told_why():
    assert judge(MAKE_16, [7, 8]).message == "7 + 8 is 15. You need 1 more to make 16."
    assert judge(MAKE_16, [8, 8]).message == "The cards must all be different."
    again = Turn(Question("every", 5, 2, 2), found=((1, 4),))
    ruling = judge(again, [4, 1])
    assert not ruling.right
    assert "You have 1 + 4 already" in ruling.message
    assert evidence(again, [4, 1], ruling, None).fact is None


def test_a_missing_card_is_evidence_of_the_fact_that_was_asked():
    turn = Turn(Question("missing", 16, 2, 1, given=(9,)))
    attempt = evidence(turn, [6], judge(turn, [6]), 1200)
    assert (attempt.kind, attempt.fact, attempt.answer, attempt.right) == (
        "missing",
        (7, 9),
        6,
        False,
    )


@pytest.mark.parametrize(
    "question",
    [Question("make", 99, 2, 1), Question("make", 9, 1, 1), Question("missing", 16, 2, 1, (7, 9))],
)
def test_a_made_up_question_is_refused(question):
    with pytest.raises(AddendsError, match="not a question"):
        next_help(Turn(question))
