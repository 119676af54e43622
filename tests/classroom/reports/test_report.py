import random
from collections import Counter
from datetime import date

import pytest

from addends.classroom.reports import lessons
from addends.classroom.reports.answers import answers
from addends.classroom.reports.period import Period
from addends.classroom.reports.report import COMBINATIONS, Needs, pupil_report, report
from addends.classroom.reports.subjects import FactForm
from addends.classroom.reports.suggestions import suggest
from addends.learning.attempts import Attempt
from addends.learning.child.belief import Verdict
from addends.learning.skills import Skill, skills_within
from addends.store.learners.progress import save_attempts, save_result
from addends.store.learners.tallies import Tally, sums_in_lesson
from addends.store.opening import open_database
from addends.store.school import classes, pupils
from addends.sums.facts import Family
from tests.classroom.reports.school import add_group
from tests.classroom.reports.simulated import Simulated, asked, findings

NOW = 1_790_000_000
WEEK = 7 * 86400
TODAY = date.fromtimestamp(NOW)


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def database(request, tmp_path_factory):
    url = request.getfixturevalue("postgres").new_database() if request.param != "sqlite" else None
    with open_database(tmp_path_factory.mktemp("data"), url) as database:
        yield database


@pytest.fixture
def connection(database):
    with database.writing() as connection:
        yield connection
        connection.rollback()


def save(connection, learner, made, game="kardkuro", at=NOW, lesson="1"):
    save_attempts(connection, [(learner, lesson, game, "m", at, attempt) for attempt in made])


def play(connection, learner, child, count, **where):
    save(connection, learner, child.attempts(random.Random(1), count), **where)


def test_the_class_sees_who_needs_what(connection):
    play(connection, "1", Simulated(1, {Skill.MAKING_TEN: 0.2}), 200)
    play(connection, "2", Simulated(1, thinks=25), 300)
    play(connection, "3", Simulated(), 5)
    play(connection, "5", Simulated(0.45), 400)
    play(connection, "6", Simulated(taps_at_random=True), 100)
    play(connection, "7", Simulated(helped=1), 60)
    play(connection, "8", Simulated(1, thinks=1), 200)
    save(connection, "8", [asked(7, 8, right=False), asked(2, 2), asked(3, 1)] * 3)
    play(connection, "another class", Simulated(0.1), 100)
    found = report(connection, list("12345678"), Period())
    assert found.needs() == Needs(
        ["6"], ["5"], {Skill.MAKING_TEN: ["1"]}, ["8"], ["7"], ["3"], ["4"]
    )
    making_ten = found.headcount(Skill.MAKING_TEN)
    assert (making_ten.verdicts[Verdict.SECURE], making_ten.paces["works_it_out"]) == (2, 1)
    assert found.helped["7"][Skill.PAIRS_TO_TEN].helped_right
    offered = [skill for each in found.suggestions for skill in each.offer.skills]
    assert {Skill.MAKING_TEN, Skill.COUNT_ON} <= set(offered)


@pytest.mark.parametrize("family", [Family.COUNT_ON, Family.DOUBLES, Family.NEAR_DOUBLES])
def test_a_child_within_ten_is_suggested_a_game_within_ten(family):
    slips = [asked(*pair, right=False) for pair in family.facts[:3] * 5]
    first = suggest([findings(slips, 10)], Counter())[0]
    assert (first.skill, first.is_need) == (Skill(family), True)
    assert max(map(sum, first.offer.facts)) <= 10


def test_a_report_keeps_to_each_pupils_range(connection):
    group = add_group(connection, ["Ana", "Ben"], NOW)
    classes.change(connection, group.id, year=0)
    pupils.change(connection, group.pupils[1].id, within=100)
    found = report(connection, group.learners, Period())
    assert [tuple(each.skills) for each in found.findings] == [skills_within(10), tuple(Skill)]
    assert found.headcount(Skill.MAKING_TEN).verdicts.total() == 1


def test_dates_choose_the_counts_and_the_last_day_chooses_the_verdicts(connection):
    facts = Family.MAKING_TEN.facts
    save(connection, "1", [asked(*pair, right=False) for pair in facts], at=NOW - 4 * WEEK)
    save(connection, "1", [asked(*pair) for pair in facts] * 5)

    def seen(period):
        found = pupil_report(connection, "1", period)
        behind = answers(connection, "1", period, Skill.MAKING_TEN, 0)
        verdict = found.findings.on(Skill.MAKING_TEN).verdict
        return verdict, found.counts[Skill.MAKING_TEN].tries, behind.total

    assert seen(Period()) == (Verdict.SECURE, 66, 66)
    assert seen(Period(TODAY)) == (Verdict.SECURE, 55, 66)
    assert seen(Period(last=date.fromtimestamp(NOW - WEEK))) == (Verdict.NEEDS_PRACTICE, 11, 11)


def test_help_misses_and_plans_are_kept_apart(connection):
    made = [
        Attempt("claim", (6, 4), 10, True),
        Attempt("claim", (6, 4), 10, True, hinted=True),
        Attempt("claim", (6, 4), 10, True, guided=True),
        Attempt("claim", (6, 4), 10, True, summing_help=True),
        Attempt("claim", (6, 3), 10, False, first_try=False),
        Attempt("missed", (6, 4), 10, False),
        Attempt("hint", (6, 4), 10, False, answer=1),
        Attempt("fit", (6, 4), 20, False, gaps=2),
        Attempt("claim", (10,), 10, True),
        Attempt("copy", (), 10, True, answer=10),
        Attempt("total", (10, -4), 6, False, answer=7),
    ]
    save(connection, "1", made)
    found, fact = pupil_report(connection, "1", Period()), FactForm("add", (4, 6))
    assert found.counts[fact] == Tally(1, 1, helped_right=3, helped=4, missed=1)
    assert (found.activity.sums, found.hints) == (Tally(1, 2, helped_right=3, helped=4), 1)
    shown = answers(connection, "1", Period(), fact, 0).shown
    assert [(each.sum, each.said, each.how, each.helps, each.strength) for each in shown] == [
        ("6 + 4", None, "Not spotted", [], "Slight"),
        ("6 + 3", 10, "Claimed", ["Tried again"], "None"),
        ("6 + 4", 10, "Claimed", ["Summing Help"], "None"),
        ("6 + 4", 10, "Claimed", ["Guided"], "None"),
        ("6 + 4", 10, "Claimed", ["Hint"], "None"),
        ("6 + 4", 10, "Claimed", [], "Slight"),
    ]
    [asked] = answers(connection, "1", Period(), Skill.SUBTRACT_TO_TEN, 0).shown
    assert (asked.sum, asked.said, asked.truth, asked.strength) == ("10 − 4 = ?", 7, 6, "Firm")


def test_combinations_are_those_completed_with_no_wild(connection):
    made = [
        Attempt("claim", (7, 1, 4, 2), 14, True),
        Attempt("claim", (1, 2, 4, 7), 14, True, summing_help=True),
        Attempt("claim", (1, 3, 4), 14, True, wilds=1),
        Attempt("claim", (1, 2, 5, 7), 14, False),
    ]
    save(connection, "1", made)
    save(connection, "1", [Attempt("claim", (6, 4), 10, True)], game="dice-battle-x")
    assert pupil_report(connection, "1", Period()).activity.combinations_by_sum == {14: ["1247"]}
    assert sum(COMBINATIONS.values()) == 492


def test_sums_over_time(connection):
    made = [Attempt("total", (8, 5), 13, True), Attempt("total", (8, 5), 13, True, hinted=True)]
    for week in range(30):
        save(connection, "1", made, at=NOW + week * WEEK)
    found = pupil_report(connection, "1", Period()).activity.trend
    assert (found.weeks, list(found.stretches.values())) == (3, [Tally(3, 3, 3, 3)] * 10)
    assert {start.weekday() for start in found.stretches} == {0}


def test_a_lessons_sums_to_discuss_are_the_most_widely_missed(connection):
    save(connection, "1", [Attempt("claim", (7, 4), 10, False)])
    save(connection, "2", [Attempt("missed", (3, 7), 10, False)])
    save(connection, "3", [Attempt("missing", (3,), 10, False, answer=6)])
    save(connection, "1", [Attempt("total", (30, -12), 18, False, answer=19)] * 9)
    save(connection, "4", [Attempt("total", (9, 9), 18, False, answer=2)] * 30)
    save(connection, "2", [Attempt("claim", (2, 5, 4), 10, False)] * 2)
    save(connection, "2", [Attempt("claim", (6, 4), 10, True), Attempt("hint", (1, 9), 10, False)])
    save(connection, "2", [Attempt("claim", (9, 2), 10, False)] * 20, lesson="2")
    found = lessons.sums_to_discuss(connection, "1")
    assert [(str(talking), talking.answer) for talking in found] == [
        ("7 + ? = 10", 3),
        ("30 − 12 = ?", 18),
        ("5 + 4 + 2 = ?", 11),
    ]
    assert sums_in_lesson(connection, "1") == 1


def test_levels_and_partners_for_seating(connection):
    play(connection, "1", Simulated(0.5), 100)
    play(connection, "2", Simulated(0.98), 100)
    levels = lessons.levels(connection, ["1", "2", "3"])
    assert levels["1"] < levels["3"] < levels["2"]
    for match in "ab":
        save_result(connection, match, "x", None, NOW, True, [(n, False, 0, False) for n in "12"])
    assert lessons.times_together(connection, ["1", "2", "3"]) == Counter({frozenset("12"): 2})
