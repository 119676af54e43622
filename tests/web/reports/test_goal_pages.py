"""A goal's forms, its page, and the page for a family."""

from datetime import date, timedelta

import pytest

from addends.learning.skills import Skill
from addends.store.ages import DAY
from addends.store.school import goals, pupils
from tests import pseudo_locale
from tests.classroom.reports.school import play_lessons
from tests.classroom.reports.simulated import Simulated
from tests.paper.reading import Pdf
from tests.school import Classroom, words
from tests.web.test_sums import Page


@pytest.fixture
def room(server):
    return Classroom(server, ["Ànà Qüîll", "Bén Rüdd"], name="Rõõm")


def in_days(server, days):
    return date.fromtimestamp(server.services.now()) + timedelta(days)


def give_goal(server, pupil, scores):
    """With a probe for each week up to this one."""
    started = server.services.now() - 7 * DAY * (len(scores) - 1)
    with server.services.db.writing() as connection:
        aim = goals.Aim(8, in_days(server, 7))
        goals.begin(connection, pupil.id, Skill.SUBTRACT_TWO_DIGIT, 100, aim, started)
        goal = goals.open_for(connection, pupil.id)
        for week, score in enumerate(scores):
            at = started + 7 * DAY * week
            probe = goals.begin_probe(connection, goal.id, at)
            for place in range(10):
                goals.count_answer(connection, probe.id, at, alone=place < score, helped=place > 8)
    return goal


def test_a_goal_is_out_of_sight_until_it_is_set_and_a_wrong_form_says_why(server, room):
    page = f"goals/{room.pupils[0].id}"
    form = {
        "skill": "doubles",
        "target": 7,
        "due": in_days(server, 30),
        "page": f"{room.path}/{page}",
    }
    for field, typed, why in (
        ("due", in_days(server, -1), "Choose a date from"),
        ("due", in_days(server, 400), "Choose a date from"),
        ("due", "soon", "Choose a date."),
        ("target", 11, "must be 10 or less"),
    ):
        refused = room.post(page, form | {field: typed})
        assert why in words(refused)
        assert f'data-field="{field}"' in refused.text
    assert "Goals" not in words(room.get("report"))
    for _ in range(2):
        assert "7 of 10 right without help" in words(room.do(page, form))
    assert "Goals Ànà Qüîll Doubles Waiting for the baseline" in words(room.get("report"))

    tablet = room.tablet("Ànà")
    for _ in range(2):
        sums = Page(tablet, pupil=room.pupils[0].id)
        assert len(set(sums.question["addends"])) == 1
        assert "probe" not in str(sums.view)
        sums.finish()
    assert "10 Baseline" in words(room.get(page))


def test_a_goal_is_finished_and_taken_up_again_only_through_its_own_pupil(server, room):
    ana, ben = room.pupils
    goal = give_goal(server, ana, [2, 8, 9])
    assert room.post(f"goals/{ben.id}/{goal.id}/finish").status_code == 404
    finished = words(room.do(f"goals/{ana.id}/{goal.id}/finish"))
    assert "Reached" in finished
    assert "Set a new goal" in finished
    assert "Goals" not in words(room.get("report"))
    again = words(room.do(f"goals/{ana.id}/{goal.id}", target=10, due=in_days(server, 20)))
    assert "10 of 10 right without help" in again
    assert "the goal was 8 by" in again


def test_a_pupil_who_is_archived_is_given_no_goal_old_or_new(server, room):
    ana = room.pupils[0]
    page, aim = f"goals/{ana.id}", {"target": 8, "due": in_days(server, 30)}
    old = f"{page}/{give_goal(server, ana, [2]).id}"
    room.do(f"{old}/finish")
    room.do(f"pupils/{ana.id}/archive")
    assert "Set the goal" not in words(room.get(page))
    for refused in (room.post(old, aim), room.post(page, aim, skill="doubles")):
        assert "Bring them back first" in words(refused)


def test_a_familys_game_practises_the_skill_that_it_is_named_under(server, room):
    ana, weak = room.pupils[0], Simulated(weak={Skill.MAKING_TEN: 0.1})
    with server.services.db.writing() as connection:
        play_lessons(connection, [ana.learner], server.services.now(), 3, 60, {ana.learner: weak})

    def page():
        return Pdf(room.get(f"print/reports.pdf?pupil={ana.id}").content).pages[0]

    assert "A good game for this" in page()
    give_goal(server, ana, [3])
    assert "A good game for this" not in page()


def test_each_family_has_one_page_in_its_own_language(server, room):
    for pupil in room.pupils:
        give_goal(server, pupil, [3, 5, 8, 9])
    with server.services.db.writing() as connection:
        pupils.change(connection, room.pupils[0].id, family_language=pseudo_locale.CODE.lower())
    with pseudo_locale.on_offer():
        ben, ana = Pdf(room.get("print/reports.pdf").content).pages
    assert "At first, 3 right. Most recently, 9." in ben
    assert "Ànà" in ana
    assert not pseudo_locale.english_in(ana)
