import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from addends.store.learners.erasure import delete_pupil
from addends.store.learners.holdings import holdings
from addends.store.school import score_sheets
from tests.school import NAMES, Classroom, Person, words
from tests.servers import ThreadServer
from tests.web.paper.credit import games_credited
from tools.release_samples import RELEASES

ANA_WINS = [[[0], [120]]]
STILL_PLAYING = [[[0], [12]]]
WITH_CARDS = {"activity": "kardkuro", "preset": "standard", "real_cards": "on"}


@pytest.fixture
def room(server):
    room = Classroom(server)
    room.start("Ana Ben", "Cy Dee", absent=["Eli", "Fay"], **WITH_CARDS)
    return room


def enter(person, room, rounds, names="Ana Ben", **sheet):
    pupils = [room[name].id for name in names.split()]
    sheet = {"table": 1, "game": 1, "revision": 0, "pupils": pupils, "rounds": rounds} | sheet
    address = f"/api/score/lesson/{room.lesson.id}"
    return person.http.post(address, json=sheet, headers={"X-CSRF-Token": person.csrf})


def read(person, room, game=1):
    return person.get(f"/api/score/lesson/{room.lesson.id}?table=1&game={game}").json()["sheet"]


def test_a_finished_game_counts_and_a_correction_can_take_it_back(room):
    tablet = room.tablet("Ana")
    enter(tablet, room, STILL_PLAYING).raise_for_status()
    assert games_credited(room) == {}
    assert enter(tablet, room, ANA_WINS, revision=1).json()["winners"] == [0]
    assert games_credited(room) == {"Ana": 1, "Ben": 1}
    enter(tablet, room, STILL_PLAYING, revision=2)
    assert games_credited(room) == {}


def test_one_game_kept_on_two_devices_counts_once_and_the_next_counts_again(room):
    anas, bens = room.tablet("Ana"), room.tablet("Ben")
    assert not enter(anas, room, ANA_WINS).json()["overtaken"]
    assert not enter(bens, room, ANA_WINS).json()["overtaken"]
    assert games_credited(room) == {"Ana": 1, "Ben": 1}
    enter(bens, room, ANA_WINS, game=2)
    assert games_credited(room) == {"Ana": 2, "Ben": 2}


def test_a_device_cannot_overwrite_a_game_that_it_has_not_seen(room):
    enter(room.tablet("Ana"), room, ANA_WINS)
    late = enter(room.tablet("Ben"), room, STILL_PLAYING).json()
    assert (late["overtaken"], late["sheet"]["rounds"]) == (True, ANA_WINS)
    assert games_credited(room) == {"Ana": 1, "Ben": 1}


def test_a_table_that_splits_in_two_keeps_both_games(server):
    room = Classroom(server, NAMES[:4])
    room.start("Ana Ben Cy Dee", **WITH_CARDS)
    enter(room.tablet("Ana"), room, ANA_WINS)
    assert enter(room.tablet("Cy"), room, ANA_WINS, names="Cy Dee").json()["sheet"]["game"] == 2
    assert games_credited(room) == {"Ana": 1, "Ben": 1, "Cy": 1, "Dee": 1}


def test_a_groups_game_can_be_entered_after_it_has_moved_on(server):
    room = Classroom(server, NAMES[:4])
    talk = {"activity": "teacher"}
    room.do("lesson/start", room.groups(("Ana Ben", WITH_CARDS), ("", talk), ("Cy Dee", talk)))
    for turn in range(2):
        room.control("rotate", turn=turn)
    room.control("end")
    page = words(room.teacher.get(f"/score/lesson/{room.lesson.id}"))
    assert "Game 1 Played by Ana Q. and Ben R. Not finished" in page
    assert games_credited(room) == {}
    for game in (1, 2):
        sheet = read(room.teacher, room, game) | {"rounds": ANA_WINS}
        enter(room.teacher, room, **sheet).raise_for_status()
    assert games_credited(room) == {"Ana": 1, "Ben": 1, "Cy": 1, "Dee": 1}


def test_a_pupil_who_is_taken_out_keeps_their_games(room):
    enter(room.tablet("Ana"), room, ANA_WINS)
    room.change_seat("Ben", "absent").raise_for_status()
    sheet = read(room.teacher, room)
    assert sheet["pupils"] == [room["Ana"].id, room["Ben"].id]
    enter(room.teacher, room, [[[0], [130]]], revision=sheet["revision"]).raise_for_status()
    assert games_credited(room) == {"Ana": 1, "Ben": 1}


def test_the_teacher_sees_and_corrects_what_a_pupil_entered(room):
    enter(room.tablet("Ana"), room, ANA_WINS)
    page = f"/score/lesson/{room.lesson.id}"
    assert "Game 1 Played by Ana Q. and Ben R. Won by Ana Q." in words(room.teacher.get(page))
    assert read(room.teacher, room)["rounds"] == ANA_WINS
    enter(room.teacher, room, [[[120], [0]]], revision=1)
    assert "Won by Ben R." in words(room.teacher.get(page))
    assert games_credited(room) == {"Ana": 1, "Ben": 1}


def test_a_sheet_is_exported_with_its_pupil_and_outlives_them_as_nobodys(room):
    enter(room.teacher, room, ANA_WINS)
    ana, ben = room["Ana"].id, room["Ben"].id
    [column] = room.read(holdings, ben)["score_sheets"]
    assert json.loads(column["rounds"]) == [[120]]
    with room.server.services.db.writing() as connection:
        delete_pupil(connection, ben)
    assert read(room.teacher, room)["pupils"] == [ana, None]
    assert "Won by Ana Q." in words(room.teacher.get(f"/score/lesson/{room.lesson.id}"))
    enter(room.teacher, room, [[[0], [130]]], "Ana", pupils=[ana, None], revision=1)
    assert read(room.teacher, room)["rounds"] == [[[0], [130]]]
    assert games_credited(room) == {"Ana": 1}


def test_a_game_that_left_only_a_result_gets_a_sheet(tmp_path):
    shutil.copyfile(RELEASES / "1.0.0" / "addends.sqlite3", tmp_path / "addends.sqlite3")
    with closing(sqlite3.connect(tmp_path / "addends.sqlite3")) as released, released:
        lesson, *_ = released.execute("SELECT id FROM lessons").fetchone()
        players = [row[0] for row in released.execute("SELECT id FROM pupils ORDER BY id LIMIT 2")]
        released.executemany(
            "INSERT INTO results VALUES (?, ?, 'cards', 'kardkuro', ?, 0, 1, 5, 1)",
            [(f"paper.{lesson}.3.2", str(player), str(lesson)) for player in players],
        )
    server = ThreadServer(tmp_path)
    try:
        with server.services.db.reading() as connection:
            [sheet] = score_sheets.of_lesson(connection, lesson)
    finally:
        server.stop()
    assert (sheet.table, sheet.game, sheet.pupils) == (3, 2, players)


def test_only_those_at_the_table_earn_anything(room):
    refused = enter(room.tablet("Ana"), room, ANA_WINS, names="Ana Cy")
    assert "not at this table" in refused.json()["detail"]
    assert games_credited(room) == {}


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
    assert "Table 2: KardKuro Cy S. and Dee T." in words(room.teacher.get(page))


def test_after_the_lesson_only_the_teacher_can_enter_a_sheet(room):
    tablet = room.tablet("Ana")
    room.control("end")
    assert enter(tablet, room, ANA_WINS).status_code in (403, 404)
    assert f'href="/score/lesson/{room.lesson.id}"' in room.get("print").text
    for game in (1, 2):
        enter(room.teacher, room, ANA_WINS, game=game)
    assert games_credited(room) == {"Ana": 2, "Ben": 2}


def test_pupils_at_live_tables_cannot_type_in_games(server):
    room = Classroom(server, ["Ana Quill", "Ben Rudd"])
    room.start(activity="kardkuro")
    assert enter(room.tablet("Ana"), room, ANA_WINS).status_code == 404


@pytest.mark.parametrize(
    ("sheet", "cause"), [({"game": 21}, "20 games"), ({"names": "Ana Ana"}, "only once")]
)
def test_a_lessons_sheet_has_limits(room, sheet, cause):
    assert cause in enter(room.teacher, room, ANA_WINS, **sheet).json()["detail"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "fill this in"),
        (b"players=2", "can’t be used"),
        (b'{"players": 2, "rounds": [[[0], [1.5]]]}', "rounds: Type a whole number"),
        (b'{"players": 99}', "2 to 12 players"),
        (b'{"players": 2, "options": {"limit": 1}}', "limit must be"),
        (b'{"players": 2, "rounds": [[[0], [-4]]]}', "from 0 to 605"),
    ],
)
def test_a_bad_sheet_names_its_cause(server, body, cause):
    as_json = {"Content-Type": "application/json"}
    response = Person(server).http.post("/api/score/kardkuro", content=body, headers=as_json)
    assert response.status_code == 400
    assert cause in response.json()["detail"]


def test_a_form_posted_in_place_of_a_sheet_is_refused(room):
    assert room.teacher.post(f"/api/score/lesson/{room.lesson.id}", table=1).status_code == 400
