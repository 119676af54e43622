"""Who is read to from the start."""

from tests.school import Person
from tests.web.test_children import add


def heard(person):
    found = person.get("/who/listeners").json()
    return found["chosen"], found["young"], found["sound"]


def test_a_pupil_goes_by_range_and_lesson_until_a_teacher_chooses(room):
    ana, support = room.tablet("Ana"), f"pupils/{room['Ana'].id}/support"
    assert heard(ana) == (None, False, True)
    room.do("year", year=0)
    assert heard(ana) == (None, True, True)
    room.do(f"pupils/{room['Ana'].id}/range", within=20)
    assert heard(ana) == (None, False, True)
    for choice, chosen in (("on", True), ("automatic", None), ("off", False)):
        room.do(support, help="request", read_aloud=choice)
        assert heard(ana)[0] is chosen
    assert heard(room.tablet("Ana", "Ben")) == (None, True, True)
    room.start("Ana Ben")
    assert heard(room.tablet("Ben")) == (None, True, False)


def test_a_child_at_home_goes_by_age_until_a_parent_chooses(school):
    home = Person(school)
    assert heard(home) == (None, False, True)
    child = add(home, "Ana", 0, age=6)
    assert heard(home) == (None, True, True)
    home.do(f"/grown-ups/{child.key}", age=6, read_aloud="off")
    assert heard(home)[0] is False
    add(home, "Ben", 1, age=9)
    assert heard(home) == (None, False, True)
