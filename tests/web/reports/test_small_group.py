"""The teacher's own table."""

import html
import re

import pytest

from addends.classroom.reports.small_group import SumSet, mark_answer
from addends.learning.asking.sum_sets import range_to_ask
from addends.learning.attempts import Attempt
from addends.learning.skills import Skill
from addends.store.ages import DAY
from addends.store.learners.child_models import model_of
from addends.store.learners.progress import save_attempts
from addends.sums.explain import explain
from tests.school import Classroom, words

SET = {"skill": "making_ten", "within": 20, "set": 1}


@pytest.fixture
def room(server):
    """Ana and Ben slip on making ten, and Cy on doubles."""
    room = Classroom(server, ["Ana Quill", "Ben Rudd", "Cy Stowe", "Dee Thorn"])
    tens, doubles = [(8, 5), (9, 4), (7, 5), (9, 6), (8, 3)], [(n, n) for n in (3, 4, 6, 7, 8)]
    slips = [
        (room[given].learner, None, "sums", "m", 1, Attempt("total", pair, sum(pair), False))
        for given, pairs in {"Ana": tens, "Ben": tens, "Cy": doubles}.items()
        for pair in pairs
    ]
    with server.services.db.writing() as connection:
        save_attempts(connection, slips)
    return room


def table_for(room, names, person=None, more=""):
    query = "&".join(f"pupil={room[given].id}" for given in names.split())
    return (person or room.teacher).get(f"{room.path}/small-group?{query}{more}")


def mark(room, pupil, place, given, person=None, **more):
    person = person or room.teacher
    sent = SET | {"pupil": pupil.id, "place": place, "mark": given} | more
    headers = {"X-CSRF-Token": person.csrf}
    return person.http.post(f"/api{room.path}/small-group/marks", json=sent, headers=headers)


def pressed(page):
    return re.findall(r'value="(\w+)" aria-label="\w+"\s+aria-pressed="true"', page.text)


def test_a_group_gets_what_most_of_them_need(room):
    assert "Making ten Set 1, within 20 · 2 of these" in words(table_for(room, "Ana Ben Cy"))
    assert "Doubles Set 1" in words(table_for(room, "Cy"))
    assert "Count on Set 1" in words(table_for(room, "Cy", more="&skill=count_on"))
    assert "Choose a few pupils" in words(room.get("small-group"))


def test_marks_are_evidence_once_and_stay_on_the_page_for_the_sitting(room):
    cy = room["Cy"]
    for place, given in enumerate(("wrong", "helped", "right")):
        mark(room, cy, place, given)
    mark(room, cy, 2, None)
    assert mark(room, cy, 0, "right").json() == {"0": "right", "1": "helped"}
    assert room.read(model_of, cy.learner).asked == 5 + 2
    assert pressed(table_for(room, "Cy")) == ["right", "helped"]
    listed = words(room.get(f"answers/{cy.id}?about=making_ten"))
    assert listed.count("Teacher-marked") == 2
    assert "Teacher-marked Helped – None" in listed
    assert mark(room, cy, 6, "right").status_code in (400, 422)
    assert mark(room, Classroom(room.server, ["Zed"])["Zed"], 0, "right").status_code == 404


def test_a_substitute_runs_it_and_learns_nothing_of_one_child(room):
    ana, long_ago = room["Ana"], room.server.services.now() - DAY
    with room.server.services.db.writing() as connection:
        mark_answer(
            connection, ana.learner, SumSet(Skill.MAKING_TEN, 20, 1), 0, "wrong", long_ago, None
        )
    substitute = room.substitute()
    assert table_for(room, "Cy", substitute).status_code == 403
    form = room.groups(("Ana Ben Cy", {"activity": "teacher"}), ("Dee", {"activity": "sums"}))
    lesson = substitute.get(room.do("lesson/start", form).url.path)
    [link] = re.findall(r'href="([^"]*small-group[^"]*)"', lesson.text)
    assert "Cy S." in words(substitute.get(html.unescape(link)))
    assert table_for(room, "Cy Dee", substitute).status_code == 403
    page = words(table_for(room, "Cy", substitute))
    assert "Making ten Set 2" in page
    assert "practice" not in page
    assert mark(room, ana, 1, "right", substitute, set=2).json() == {"1": "right"}
    assert mark(room, ana, 0, "right", substitute).status_code == 403
    assert table_for(room, "Ana", substitute, "&skill=making_ten&set=1").status_code == 403
    assert pressed(table_for(room, "Ana", more="&skill=making_ten&set=1")) == ["wrong"]


@pytest.mark.parametrize("skill", Skill)
def test_a_sets_sums_practise_the_strategy_of_its_worked_one(skill):
    for number in range(1, 5):
        sum_set = SumSet(skill, range_to_ask(skill, 20), number)
        dealt = [sum_set.worked, *sum_set.sums]
        assert len(set(dealt)) == 7
        assert skill is Skill.PAIRS_TO_TEN or len({explain(each).title for each in dealt}) == 1
        assert sum_set.sums != SumSet(skill, sum_set.within, number + 1).sums
