from addends.learning.child.model import ChildModel
from addends.learning.child.ranges import range_of
from addends.store.school import classes


def test_a_teacher_sets_the_year_and_overrides_one_pupil(room):
    page = f"pupils/{room['Ana'].id}"

    def within():
        year = room.read(classes.by_id, room.id).year
        return range_of(ChildModel(), year=year, chosen=room["Ana"].within).within

    assert within() == 20
    room.do("year", year=0)
    assert within() == 10
    assert "Sums within 10, from the class" in room.get(page).text
    room.do(f"{page}/range", within=100)
    assert within() == 100
    assert 'value="100" checked' in room.get(page).text
    assert room.post(f"{page}/range", within=50).is_client_error
    assert room.post("year", year=4).is_client_error
    room.do(f"{page}/range", within="automatic")
    assert within() == 10
