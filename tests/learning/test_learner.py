"""The model, through the library. `benchmarks.learner` has the figures for many more children."""

import hashlib
import re
from random import Random

import msgspec
import pytest

from addends import AddendsError, Learner
from addends.learning.asking.questions import Question, next_question
from addends.learning.attempts import Attempt
from addends.learning.child.belief import Verdict
from addends.learning.child.model import VERSION, ChildModel
from addends.learning.child.ranges import range_of
from addends.learning.skills import RANGES, Skill
from addends.sums.explain import explain
from addends.sums.facts import FACTS, family
from tests.learning import children
from tests.learning.children import Child, Tapper, WildChild, averaged
from tests.sums.truth import assert_explained_truly, terms_of


def skill_by_the_book(text):
    left, right = text.split(" = ")
    terms = terms_of(left)
    if right != "?":
        return "missing_addends"
    if terms[1] < 0:
        beyond_ten = "subtract_past_ten" if terms[0] <= 20 else "subtract_two_digit"
        return "subtract_to_ten" if terms[0] <= 10 else beyond_ten
    if len(terms) == 3:
        return "long_sums"
    return "add_two_digit" if sum(terms) > 20 else family(*terms)


def answer_rightly(model, count, within):
    random = Random(1)
    for _ in range(count):
        question = next_question(model, within, random)
        model.observe(question.attempt(question.answer))


@pytest.mark.parametrize("within", RANGES)
def test_every_question_is_in_range_reads_plainly_and_is_explained_truly(within):
    child = Child(1, within=within, rate=0.85)
    asked = {question for question, _ in child.work(500)}
    assert {question.skill for question in asked} == set(child.learner.verdicts())
    for question in asked:
        text = str(question)
        assert re.fullmatch(r"\d+ ([+−] \d+ = \?|\+ \? = \d+|\+ \d+ \+ \d+ = \?)", text)
        assert question.skill == skill_by_the_book(text)
        solved = text.replace("?", str(question.answer))
        assert max(map(int, re.findall(r"\d+", solved))) <= within
        assert explain(question).result == solved
        assert_explained_truly(explain(question))


@pytest.mark.parametrize("within", [0, 15, "20", 20.0, None, True])
def test_a_bad_range_is_named(within):
    with pytest.raises(AddendsError, match=f"within .* not {within!r}"):
        Learner(within)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("answer", bad) for bad in (3.5, "7", None, True)),
        *(("seconds", bad) for bad in (-1, "3", float("nan"))),
        ("question", "8 + 5 = ?"),
    ],
)
def test_a_bad_answer_is_named_and_changes_nothing(name, value):
    learner = Learner()
    with pytest.raises(AddendsError, match=f"{name} .*{re.escape(repr(value))}"):
        learner.tell(**{"question": learner.ask(), "answer": 1, name: value})
    assert set(learner.verdicts().values()) == {"not_met"}


def test_only_a_first_try_counts_and_a_question_need_not_be_told():
    learner = Learner(seed=1)
    question, *untold = (learner.ask() for _ in range(20))
    for _ in range(20):
        learner.tell(question, question.answer)
    assert len(set(untold)) > 10
    assert set(learner.verdicts().values()) == {"not_met", "unclear"}


def test_one_weak_skill_is_found_practised_and_cleared():
    found = averaged(children.any_weak_skill(9))
    assert found["flagged"] == found["flag gone once learnt"] == 1
    assert found["called secure"] == found["a sound skill flagged"] == 0
    assert found["right"] >= 0.75
    assert found["on the weak skill"] >= 0.25


def test_a_sound_child_meets_every_fact_and_is_found_secure():
    found = children.sound(1, rate=0.9)
    assert found["skills secure"] >= 0.8
    assert found["of the 45 facts met as additions"] == 1


def test_one_weak_fact_is_practised_and_does_not_flag_its_skill():
    found = children.one_weak_fact(1)
    assert found["on that fact"] > 0.03
    assert not found["a whole skill flagged"]


def test_a_child_who_is_weak_at_everything_is_led_to_sums_that_they_can_do():
    found = averaged(children.weak_beyond(5, seed) for seed in range(4))
    assert found["right after the first 50"] >= 0.75
    assert found["skills flagged"] > 0.5


def test_wild_slips_alone_are_not_taken_for_random_taps():
    child = WildChild(1, rate=0.5)
    child.work(150)
    assert not child.learner.is_guessing
    assert len(child.needs()) >= 5


def test_a_spell_of_random_taps_is_noticed_and_leaves_no_mark():
    child, tapper = Child(1, rate=1), Tapper(1)
    child.work(150)
    secure, tapper.learner = child.skills("secure"), child.learner
    tapper.work(60)
    assert child.learner.is_guessing
    child.work(10)
    assert not child.learner.is_guessing
    assert child.skills("secure") >= secure


def test_a_slip_comes_back_a_few_questions_later():
    for seed in range(10):
        child = Child(seed, rate=1)
        child.work(seed)
        slip = child.learner.ask()
        child.learner.tell(slip, slip.answer + 1)
        assert 2 <= [question for question, _ in child.work(5)].index(slip) <= 4


def test_a_fact_arrives_with_its_family():
    followed = 0
    for seed in range(20):
        child = Child(seed, rate=1)
        child.learner.tell(Question("total", (8, 5), 13), 13)
        asked = {str(question) for question, _ in child.work(10)}
        turned, taken = "5 + 8 = ?" in asked, "13 − 5 = ?" in asked
        followed += turned and taken and "8 + ? = 13" in asked
    assert followed >= 12


def test_subtraction_keeps_its_share_while_adding_is_practised():
    asked = Child(1, lambda question: 0.5 if question.skill == "doubles" else None).work(200)
    assert sum("−" in str(question) for question, _ in asked) >= 40


@pytest.mark.parametrize(("millis", "pace"), [(5000, "by_heart"), (20_000, "works_it_out")])
def test_time_is_set_beside_the_childs_own_tapping_and_changes_no_verdict(millis, pace):
    model = ChildModel()
    for number in (1, 2, 3, 4, 6, 7, 8, 9) * 2:
        model.observe(Attempt("copy", (), number, True, answer=number, millis=4000))
        model.observe(Question("total", (number, number), 2 * number).attempt(2 * number, millis))
    assert model.verdicts(20)[Skill.DOUBLES] is Verdict.SECURE
    assert model.pace(Skill.DOUBLES) == pace


def test_answers_narrow_the_estimates_of_a_skill_and_of_its_fact():
    model, seen = ChildModel(), []
    for _ in range(8):
        model.observe(Question("total", (8, 5), 13).attempt(13))
        belief, memory = model.belief(Skill.MAKING_TEN), model.memory("add", (5, 8))
        seen.append((belief.uncertainty, memory.uncertainty(belief.estimate)))
    assert all(later < 0.7 * first for first, later in zip(seen[0], seen[-1], strict=True))


def test_a_games_own_question_comes_back_only_in_a_form_that_a_round_can_show():
    model, random = ChildModel(), Random(1)
    model.observe(Attempt("missing", (13,), 8, False, answer=4))
    model.observe(Attempt("missing", (2, 3), 9, False, answer=5))
    for _ in range(10):
        question = next_question(model, 20, random)
        assert re.fullmatch(r"\d+ \+ \? = \d+|.* = \?", str(question))
        model.observe(question.attempt(question.answer))


def test_a_child_starts_by_year_or_age_and_moves_up_unless_an_adult_chose():
    model = ChildModel()
    assert [range_of(model, age=age).within for age in (4, 6, 7, 8, 9)] == [10, 10, 20, 20, 100]
    assert range_of(model).within == 20
    answer_rightly(model, 30, within=10)
    assert range_of(model, year=0).within == 10
    answer_rightly(model, 120, within=10)
    assert range_of(model, year=0).within == 20
    assert "moved up" in range_of(model, year=0).why
    assert range_of(model, year=0, chosen=10).within == 10


def test_a_change_to_the_model_raises_its_version():
    """Otherwise stored snapshots would go on holding what the old model made of the attempts."""
    model, random = ChildModel(), Random(1)
    for pair in FACTS * 3:
        for question in (Question("total", pair, sum(pair)), Question("missing", pair[:1], 12)):
            model.observe(question.attempt(question.answer + (random.random() < 0.3), 3000))
        model.observe(Attempt("claim", pair, sum(pair), True))
        model.observe(Attempt("missed", (4, 6), 10, False))
    rounded = re.sub(
        rb"\d\.\d+(e-\d+)?", lambda x: b"%.4f" % float(x[0]), msgspec.json.encode(model)
    )
    assert (VERSION, hashlib.sha256(rounded).hexdigest()[:8]) == (4, "235f480b")
