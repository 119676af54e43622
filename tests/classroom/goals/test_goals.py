"""A goal from week to week, through the same rounds of sums that a child's device asks for."""

from datetime import date, datetime, timedelta
from random import Random

import pytest

from addends.classroom.goals.chart import chart_of
from addends.classroom.goals.setting import change_goal, finish_goal, set_goal
from addends.classroom.goals.tracking import tracks_of
from addends.classroom.solo import sums
from addends.classroom.solo.answerer import Answerer
from addends.engine.errors import AddendsError
from addends.learning.asking.questions import Question
from addends.learning.skills import Skill
from addends.store.learners import erasure, rounds
from addends.store.learners.holdings import holdings
from addends.store.opening import open_database
from addends.store.school import goals
from addends.store.school.goals import Aim
from tests.classroom.reports.school import add_group

MONDAY = date(2027, 1, 4)


def on(day):
    return MONDAY + timedelta(day)


class Child:
    """Has a goal of 8 in making ten, set on day 0 for day 56."""

    def __init__(self, connection):
        self.connection, self.day, self.help = connection, 0, "request"
        [self.pupil] = add_group(connection, ["Ana Quill"], self.now).pupils
        self.set_goal(Skill.MAKING_TEN)

    @property
    def now(self):
        return datetime.fromisoformat(f"{on(self.day)} 10:00").timestamp()

    @property
    def track(self):
        return tracks_of(self.connection, [self.pupil.id], on(self.day))[0]

    @property
    def points(self):
        return [((day - MONDAY).days, alone, helped) for day, alone, helped in self.track.points]

    def set_goal(self, skill, due=56):
        set_goal(self.connection, self.pupil.id, skill, 20, Aim(8, on(due)), self.now)

    def change(self, target, due):
        change_goal(self.connection, self.track.goal, Aim(target, on(due)), self.now)

    def answers(self, day, how):
        """A letter for each try: right, wrong, or right after a hint. Each is sent twice."""
        self.day, asked = day, []
        child = Answerer(self.pupil.learner, None, self.help, self.now)
        while len(asked) < len(how):
            number = sums.open_round(self.connection, child, Random(len(asked))).question.number
            task = rounds.take(self.connection, child.learner, child.now).asked.task
            if is_sum := isinstance(task, Question):
                asked.append(task)
            letter = how[len(asked) - 1] if is_sum else "r"
            if letter == "h":
                sums.hint(self.connection, child, number)
            answer = task.answer + (letter == "w") if is_sum else task
            for _ in range(2):
                sums.answer(self.connection, child, Random(number), number, answer, 2000)
        return asked

    def scores(self, day, right):
        return self.answers(day, ("r" * right).ljust(10, "w"))


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    with open_database(tmp_path_factory.mktemp("data")) as database:
        yield database


@pytest.fixture
def child(database):
    with database.writing() as connection:
        yield Child(connection)
        connection.rollback()


def skills_in(asked):
    return {question.skill for question in asked}


def test_a_baseline_and_then_one_probe_a_week(child):
    assert "Waiting for the baseline" in child.track.standing[1]
    asked = child.answers(0, "rrrhh") + child.answers(1, "wwwww")
    assert (skills_in(asked), len(set(asked))) == ({Skill.MAKING_TEN}, 10)
    assert len(skills_in(child.scores(4, 10))) > 1
    assert skills_in(child.scores(7, 5)) == {Skill.MAKING_TEN}
    assert child.points == [(1, 3, 2), (7, 5, 0)]
    assert (child.track.aimed_at(on(12)), child.track.aimed_at(on(56))) == (4, 8)


def test_a_guided_childs_second_try_is_the_same_sum_with_help(child):
    child.help = "guided"
    child.answers(0, "wr" + "ww" + "r" * 8)
    assert child.points == [(0, 8, 2)]


def test_missed_weeks_leave_a_gap_and_a_probe_left_half_done_begins_again(child):
    child.scores(0, 2)
    child.answers(7, "r" * 9)
    child.scores(22, 4)
    child.scores(28, 5)
    assert child.points == [(0, 2, 0), (22, 4, 0), (28, 5, 0)]
    child.day = 37
    assert child.track.missed_weeks == [on(7), on(14)]
    chart = chart_of(child.track)
    assert chart.joins == [tuple(chart.points[1:])]


def test_four_probes_below_the_line_call_for_a_change_which_keeps_the_points(child):
    for week in range(4):
        child.scores(7 * week, 2)
    assert child.track.standing[0] == "info"
    child.scores(28, 2)
    assert child.track.standing[0] == "warning"
    child.change(9, 70)
    child.change(6, 84)
    assert child.track.goal.earlier == [goals.FormerAim(8, on(56), until=on(28))]
    assert (len(child.points), child.track.aimed_at(on(42))) == (5, 4)
    child.change(8, 56)
    assert child.track.goal.earlier == []


def test_a_finished_goal_asks_no_more_and_makes_way_for_another(child):
    with pytest.raises(AddendsError, match="has a goal already"):
        child.set_goal(Skill.DOUBLES)
    child.scores(0, 8)
    assert not child.track.is_reached
    child.scores(7, 9)
    assert child.track.is_reached
    child.answers(14, "r" * 9)
    first = child.track.goal
    finish_goal(child.connection, first, child.now)
    child.set_goal(Skill.DOUBLES)
    assert skills_in(child.scores(14, 3)) == {Skill.DOUBLES}
    tracks = tracks_of(child.connection, [child.pupil.id], on(14))
    assert [[point.alone for point in each.points] for each in tracks] == [[3], [8, 9]]
    with pytest.raises(AddendsError, match="has a goal already"):
        change_goal(child.connection, first, first.aim, child.now)


def test_probes_stop_after_the_date_until_it_is_moved(child):
    child.scores(0, 2)
    child.scores(57, 10)
    assert child.track.is_overdue
    child.change(8, 70)
    child.scores(57, 6)
    assert child.points == [(0, 2, 0), (57, 6, 0)]


@pytest.mark.parametrize(
    ("wrong_day", "days"), [(-9000, [0, 0, 14]), (49, [0, 0, 14]), (400, [0, 14])]
)
def test_a_clock_that_jumps_neither_ends_a_goal_nor_stretches_its_chart(child, wrong_day, days):
    child.scores(0, 2)
    child.scores(wrong_day, 3)
    assert all(0 <= x <= 100 for x, _ in chart_of(child.track).points)
    child.scores(14, 4)
    assert [day for day, *_ in child.points] == days
    assert [day for _, day in chart_of(child.track).dates] == ["4 Jan", "25 Jan", "15 Feb", "1 Mar"]


def test_a_goal_is_exported_and_erased_with_its_pupil(child):
    child.answers(0, "rrrhwwwwww")
    goal = child.track.goal
    held = holdings(child.connection, child.pupil.id)
    assert (held["goals"][0]["skill"], held["probes"][0]["alone"]) == ("making_ten", 3)
    erasure.delete_pupil(child.connection, child.pupil.id)
    assert not goals.of_pupils(child.connection, [child.pupil.id])
    assert not goals.probes_of(child.connection, goal.id)
