import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import func, select

from addends.classroom.privacy import retention
from addends.classroom.privacy.export import export
from addends.store.schema.whole import whole_schema
from addends.store.school import classes, lessons, pupils
from addends.store.school.lessons import Centre, LessonPlan
from addends.tables.model import Plan, Seat
from tests.classroom.reports.school import DAY, play_lessons
from tests.devices import Device, play_turn
from tests.servers import eventually


def read(server, query, *arguments):
    with server.services.db.reading() as connection:
        return query(connection, *arguments)


def rows(connection, name):
    return connection.scalar(select(func.count()).select_from(whole_schema().tables[name]))


def run_for(server, days):
    server.services.clock.skipped += days * DAY
    server.call(server.services.timekeeper.note)
    server.call(retention.expire, server.services.db, server.tables, server.services.now())


def on_disk(server):
    return b"".join(file.read_bytes() for file in server.data.glob("addends.sqlite3*"))


@pytest.fixture
def own(start_server):
    return start_server()


@pytest.fixture
def playing(own, make_group):
    """Two pupils with a history, in the middle of a game. Gives the class and the second's tab."""
    group = make_group("Barnaby Quillfeather", "Wilhelmina Thistlewood", on=own)
    devices, now = [Device(), Device()], own.services.now()
    with own.services.db.writing() as connection:
        play_lessons(connection, group.learners, now, lessons=2, sums=10)
        for pupil, device in zip(group.pupils, devices, strict=True):
            pupils.sign_in(connection, pupil.id, device.id, now, now + DAY)
        lesson = lessons.begin(
            connection, group.id, LessonPlan.of(Centre(activity="kardkuro")), now
        )
    seats = [Seat(name=pupil.given, learner=pupil.learner) for pupil in group.pupils]
    code = own.create(Plan(game="kardkuro", seats=seats, lesson=lesson.key))
    tabs = [device.open(own, code) for device in devices]
    play_turn(tabs)
    group.post(own, "/credit/adjustments", pupil=group.learners[0], points="1", note="Barnaby led")
    yield group, tabs[1]
    for tab in tabs:
        tab.close()


def test_a_pupils_export_is_whole_and_only_theirs(own, playing):
    group, _ = playing
    barnaby = group.pupils[0]
    response = group.get(own, f"/export/{barnaby.id}")
    [held] = response.json()["pupils"]
    assert held["name"] == "Barnaby Quillfeather"
    assert len(held["attempts"]) >= 20
    assert held["attempts"][0]["evidence"]["addends"]
    assert len(held["results"]) == 2
    assert [game["name"] for game in held["saved_games"]] == ["Barnaby"]
    assert [(a["points"], a["note"]) for a in held["credit_adjustments"]] == [(1, "Barnaby led")]
    assert "Wilhelmina" not in response.text
    assert barnaby.card not in response.text
    assert len(group.get(own, "/export").json()["pupils"]) == 2


def test_erasing_a_pupil_reaches_the_live_game_and_the_file(own, playing):
    group, tab = playing
    assert b"Barnaby" in on_disk(own)
    assert group.post(own, f"/erase/{group.pupils[0].id}").status_code == 303
    tab.until(lambda: "Barnaby" not in str(tab.room))
    assert b"Barnaby" not in on_disk(own)
    assert b"Quillfeather" not in on_disk(own)

    newcomer = tab.device.open(own, tab.code)
    assert "Barnaby" not in str(newcomer.messages)
    newcomer.close()
    play_turn([tab])
    [left] = group.get(own, "/export").json()["pupils"]
    assert read(own, rows, "attempts") >= len(left["attempts"]) >= 20
    assert read(own, rows, "attempts") < 40


def test_erasing_under_a_long_read_holds_up_no_move_and_is_finished_after_it(own, playing):
    group, tab = playing
    with ThreadPoolExecutor() as threads:
        with own.services.db.reading() as slow_reader:
            rows(slow_reader, "pupils")
            erasing = threads.submit(group.post, own, f"/erase/{group.pupils[0].id}")
            eventually(lambda: read(own, rows, "pupils") == 1 and own.services.db.log_holds_erased)
            play_turn([tab])
            assert not erasing.done()
        assert erasing.result().status_code == 303
    assert b"Quillfeather" not in on_disk(own)


def test_an_export_under_way_keeps_no_erased_name(own, playing):
    group, _ = playing
    parts = export(own.services.db, "3B", [pupil.id for pupil in reversed(group.pupils)], 0)
    sent = own.call(anext, parts) + own.call(anext, parts)
    group.post(own, f"/erase/{group.pupils[0].id}")
    assert b"Quillfeather" not in on_disk(own)
    [left] = json.loads(sent + own.call(anext, parts))["pupils"]
    assert left["name"] == "Wilhelmina Thistlewood"


def test_erasing_a_class_leaves_only_its_teacher(own, playing):
    group, tab = playing
    assert group.post(own, "/erase", name="another class").status_code == 400
    assert read(own, rows, "pupils") == 2
    assert group.post(own, "/erase", name="class 3b").status_code == 303
    tab.until(lambda: tab.gone)
    filled = {name for name in whole_schema().tables if read(own, rows, name)}
    assert filled <= {"teachers", "staff_sign_ins", "staff_keys", "kakuro_puzzles", "clock_spans"}
    assert b"Wilhelmina" not in on_disk(own)


def test_credit_export_and_erasure_on_postgres(start_server, postgres, make_group):
    server = start_server(database=postgres.new_database())
    group = make_group("Ana", "Ben", on=server)
    with server.services.db.writing() as connection:
        play_lessons(connection, group.learners, server.services.now(), lessons=2, sums=10)
    group.post(server, "/credit", per_game="1", per_partner="10")
    group.post(server, "/credit/adjustments", pupil=group.learners[1], points="0.25")
    group.post(server, "/privacy", months="12")
    group.post(server, f"/erase/{group.pupils[0].id}")
    assert group.get(server, "/credit/canvas.csv").text.endswith("\nBen,,,,,12.25\r\n")
    [ben] = group.get(server, "/export").json()["pupils"]
    assert (len(ben["attempts"]), ben["credit_adjustments"][0]["points"]) == (20, 0.25)
    for days in (400, 61):
        run_for(server, days)
    assert [read(server, rows, name) for name in ("classes", "attempts", "results")] == [0, 0, 0]


class TestExpiry:
    @pytest.fixture(autouse=True)
    def school(self, own, make_group):
        self.server, self.start = own, own.services.now()
        self.group = make_group("Ana", "Ben", on=own)

    def on_day(self, day):
        """Who is left, and how many are warned, after the server has looked on that day."""
        server = self.server
        run_for(server, day - server.services.clock.skipped / DAY)
        warning = read(server, retention.expiring, self.group.id, server.services.now())
        left = [pupil.name for pupil in read(server, pupils.of_class, self.group.id)]
        return left, len(warning.pupil_ids) if warning else 0

    def ben_plays(self, day):
        with self.server.services.db.writing() as connection:
            play_lessons(connection, self.group.learners[1:], self.start + day * DAY, 1, 1)

    def test_only_idle_pupils_go_and_the_class_goes_last(self):
        assert self.on_day(488) == (["Ana", "Ben"], 0)
        assert self.on_day(490) == (["Ana", "Ben"], 2)
        self.ben_plays(500)
        assert self.on_day(549) == (["Ana", "Ben"], 1)
        assert self.on_day(551) == (["Ben"], 0)
        assert self.on_day(1100) == (["Ben"], 1)
        assert self.on_day(1161) == ([], 0)
        assert read(self.server, classes.by_id, self.group.id) is None
        assert read(self.server, rows, "results") == 0

    def test_nothing_goes_within_a_year(self):
        assert self.group.post(self.server, "/privacy", months="11").status_code == 400
        self.group.post(self.server, "/privacy", months="12")
        assert self.on_day(307) == self.on_day(365) == (["Ana", "Ben"], 2)
        assert self.on_day(368) == ([], 0)

    def test_a_server_that_was_off_still_warns_and_the_teacher_can_keep_everyone(self):
        self.server.skip(2000 * DAY)
        assert self.on_day(2000) == (["Ana", "Ben"], 2)
        assert "2 pupils of <bdi>Class 3B" in self.group.get(self.server, "/privacy").text
        self.group.post(self.server, "/privacy", months="18", renew="yes")
        assert self.on_day(2100) == (["Ana", "Ben"], 0)

    def test_evidence_that_arrives_after_an_erasure_is_swept(self):
        self.group.post(self.server, f"/erase/{self.group.pupils[1].id}")
        self.ben_plays(0)
        self.on_day(1)
        assert read(self.server, rows, "attempts") == read(self.server, rows, "results") == 0
