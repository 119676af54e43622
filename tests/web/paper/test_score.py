import pytest

from tests.school import Classroom, Person, words
from tests.web.paper.credit import games_credited

ANA_WINS = [[[0], [120]]]
STILL_PLAYING = [[[0], [12]]]
WITH_CARDS = {"activity": "kardkuro", "preset": "standard", "real_cards": "on"}


@pytest.fixture
def room(server):
    room = Classroom(server)
    room.start("Ana Ben", "Cy Dee", absent=["Eli", "Fay"], **WITH_CARDS)
    return room


def enter(person, room, rounds, names="Ana Ben", **sheet):
    sheet = {
        "table": 1,
        "pupils": [room[name].id for name in names.split()],
        "rounds": rounds,
    } | sheet
    address = f"/api/score/lesson/{room.lesson.id}"
    return person.http.post(address, json=sheet, headers={"X-CSRF-Token": person.csrf})


def test_a_finished_game_counts_and_a_correction_can_take_it_back(room):
    tablet = room.tablet("Ana")
    assert enter(tablet, room, STILL_PLAYING).json()["game"] == 1
    assert games_credited(room) == {}
    assert enter(tablet, room, ANA_WINS, game=1).json()["winners"] == [0]
    assert games_credited(room) == {"Ana": 1, "Ben": 1}
    enter(tablet, room, STILL_PLAYING, game=1, credited=True)
    assert games_credited(room) == {}


def test_one_game_kept_on_two_devices_counts_once_and_the_next_counts_again(room):
    anas, bens = room.tablet("Ana"), room.tablet("Ben")
    numbers = [enter(tablet, room, []).json()["game"] for tablet in (anas, bens)]
    enter(anas, room, ANA_WINS, game=numbers[0])
    enter(bens, room, STILL_PLAYING, game=numbers[1])
    assert games_credited(room) == {"Ana": 1, "Ben": 1}
    enter(bens, room, ANA_WINS, game=numbers[1])
    assert games_credited(room) == {"Ana": 1, "Ben": 1}
    assert enter(bens, room, ANA_WINS).json()["game"] == 2
    assert games_credited(room) == {"Ana": 2, "Ben": 2}


def test_only_those_at_the_table_earn_anything(room):
    enter(room.tablet("Ana"), room, ANA_WINS, names="Ana Cy")
    assert games_credited(room) == {"Ana": 1}


def test_who_may_keep_a_tables_score(server, room):
    page = f"/score/lesson/{room.lesson.id}"
    elsewhere = Classroom(server)
    for outsider in (Person(server), elsewhere.teacher, elsewhere.tablet("Ana")):
        assert outsider.get(page).status_code == 404
        assert enter(outsider, room, ANA_WINS).status_code == 404
    cy = room.tablet("Cy")
    assert "Ana" not in cy.get(f"{page}?table=1").text
    assert enter(cy, room, ANA_WINS).status_code == 404
    assert room.teacher.http.post(f"/api{page}", json={}).status_code == 403
    assert games_credited(room) == {}
    assert "Table 2 Cy S., Dee T." in words(room.teacher.get(page))


def test_after_the_lesson_only_the_teacher_can_enter_a_sheet(room):
    tablet = room.tablet("Ana")
    room.control("end")
    assert enter(tablet, room, ANA_WINS).status_code in (403, 404)
    assert f'href="/score/lesson/{room.lesson.id}"' in room.get("print").text
    assert [enter(room.teacher, room, ANA_WINS).json()["game"] for _ in range(2)] == [1, 2]
    assert games_credited(room) == {"Ana": 2, "Ben": 2}


def test_pupils_at_live_tables_cannot_type_in_games(server):
    room = Classroom(server, ["Ana Quill", "Ben Rudd"])
    room.start(activity="kardkuro")
    assert enter(room.tablet("Ana"), room, ANA_WINS).status_code == 404


@pytest.mark.parametrize(
    ("sheet", "cause"), [({"game": 21}, "<= 20"), ({"names": "Ana Ana"}, "only once")]
)
def test_a_lessons_sheet_has_limits(room, sheet, cause):
    assert cause in enter(room.teacher, room, ANA_WINS, **sheet).json()["detail"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "not a score sheet"),
        (b'{"players": 2, "rounds": [[[0], [1.5]]]}', "Expected `int`"),
        (b'{"players": 99}', "2 to 12 players"),
        (b'{"players": 2, "options": {"limit": 1}}', "limit must be"),
        (b'{"players": 2, "rounds": [[[0], [-4]]]}', "from 0 to 605"),
    ],
)
def test_a_bad_sheet_names_its_cause(server, body, cause):
    response = Person(server).http.post("/api/score/kardkuro", content=body)
    assert response.status_code == 400
    assert cause in response.json()["detail"]
