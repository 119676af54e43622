from random import Random

import msgspec
import pytest

from addends.learning.asking.rounds import LENGTH, Round
from addends.learning.child.model import ChildModel
from tests.sums.asked import answer_to


class Child:
    """Plays rounds with no storage, and has had their tapping timed unless they are `new`."""

    def __init__(self, level="request", within=20, seed=0, new=False):
        self.level, self.within, self.random = level, within, Random(seed)
        self.model, self.attempts = ChildModel(tap_seconds=[] if new else [1, 1, 1]), []
        self.begin()

    def begin(self):
        self.round = Round.begin(self.model, self.random)
        self.round.move_on(self.model, self.within, self.random)

    @property
    def question(self):
        return self.round.view(self.level).question

    def answer(self, off_by=0):
        number, given = self.question.number, answer_to(msgspec.to_builtins(self.question)) + off_by
        self.attempts.append(self.round.answer(number, given, 1500, self.level))
        self.model.observe(self.attempts[-1])
        self.round.move_on(self.model, self.within, self.random)
        return self.round.view(self.level, (number, given))

    def finish(self):
        while self.question:
            self.answer()


def test_a_new_child_first_taps_a_number_and_later_seldom_does():
    child = Child(new=True)
    for _ in range(40):
        child.finish()
        child.begin()
    kinds = [attempt.kind for attempt in child.attempts]
    assert kinds[0] == "copy"
    assert 5 <= kinds.count("copy") <= 20
    assert len(kinds) - kinds.count("copy") == 40 * LENGTH


@pytest.mark.parametrize("within", [10, 20, 100])
def test_sums_stay_in_range_and_a_total_is_sent_only_when_it_is_given(within):
    child = Child(within=within)
    for _ in range(20):
        while question := child.question:
            assert (question.total is None) == (question.kind == "total")
            assert question.help is None
            assert child.answer().marked.right
        child.begin()
    assert within / 2 < max(attempt.total for attempt in child.attempts) <= within


def test_a_slip_is_explained_and_comes_back_a_little_later():
    child = Child()
    view = child.answer(off_by=1)
    (slip,) = child.attempts
    assert not view.marked.right
    assert str(slip.problem.answer) in view.marked.explanation.result
    child.finish()
    assert [attempt.problem for attempt in child.attempts].index(slip.problem, 1) >= 2


@pytest.mark.parametrize(
    ("level", "helped"), [("none", False), ("request", True), ("guided", True)]
)
def test_a_hint_follows_the_help_level_and_marks_the_answer(level, helped):
    child = Child(level)
    assert child.question.may_hint == helped
    child.round.hint(child.question.number, level)
    assert (child.question.help is not None) == helped
    assert not (helped and child.question.help.result)
    child.answer()
    assert child.attempts[0].unaided != helped
    assert child.attempts[0].guided == (level == "guided")


def test_a_guided_child_has_a_first_try_alone_and_a_second_with_the_picture():
    child = Child("guided")
    view = child.answer(off_by=1)
    assert view.marked.explanation is None and view.question.help and not view.done
    assert child.answer(off_by=1).marked.explanation.result
    first, second = child.attempts
    assert first.problem == second.problem
    assert first.unaided and second.guided and not second.first_try


def test_a_smaller_range_withdraws_a_question_that_is_too_big():
    child = Child(within=100)
    while answer_to(msgspec.to_builtins(child.question)) <= 20:
        if not child.answer().question:
            child.begin()
    child.round.move_on(child.model, 10, child.random)
    child.answer()
    assert child.attempts[-1].total <= 10
