"""What any release saved still opens. `tools/release_samples.py` adds a release's folder.

If one of these fails, mend the code or add a migration. The samples stand for users' files.
"""

import csv
import json
import shutil
import sqlite3
import time
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import pytest

import addends
from addends.classroom.accounts.keys import digest
from addends.classroom.privacy.retention import expire
from addends.cli import main
from tests.devices import Device, play_to_the_end, play_turn
from tests.school import Person, words
from tests.servers import SkippingClock

RELEASES = Path(__file__).with_name("fixtures") / "releases"
YEAR = 365 * 86400


@pytest.fixture(params=sorted(RELEASES.glob("[0-9]*")), ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def expected(release):
    return json.loads((release / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture
def serve(release, expected, start_server, tmp_path, request):
    """Sets the clock by the samples' date, since tables, lessons and pupils all expire."""

    def start(source, seconds_later=60):
        data, url = tmp_path / "data", None
        restore = ["restore", str(release / "backup.sqlite3"), "--data", str(data)]
        if source == "backup":
            assert main(restore) == 0
        elif source == "backup into PostgreSQL":
            url = request.getfixturevalue("postgres").new_database()
            assert main([*restore, "--database", url]) == 0
        else:
            data.mkdir()
            shutil.copyfile(release / "addends.sqlite3", data / "addends.sqlite3")
        clock = SkippingClock()
        clock.skipped = expected["made"] + seconds_later - time.time()
        return start_server(data, clock=clock, database=url)

    return start


def assert_the_teacher_sees_the_class(server, expected):
    teacher, path = Person(server), f"/teacher/classes/{expected['class']}"
    teacher.do("/teacher/sign-in", expected["teacher"])
    report = words(teacher.get(f"{path}/report"))
    exported = teacher.get(f"{path}/credit/credit.csv").content.decode("utf-8-sig").splitlines()
    points = {row[0]: float(row[-1]) for row in csv.reader(exported[1:])}
    assert points == {pupil["name"]: pupil["points"] for pupil in expected["pupils"]}
    for pupil in expected["pupils"]:
        assert pupil["name"] in report
        own = words(teacher.get(f"{path}/report/{pupil['id']}"))
        assert f"{pupil['games']} games finished" in own
        counts = f"{pupil['right']} of {pupil['tries']}"
        assert f" {counts} first tries" in own or f" {counts} right without help" in own


def assert_the_pupils_carry_on(server, expected):
    tablets = {pupil["id"]: Person(server) for pupil in expected["pupils"]}
    for pupil in expected["pupils"]:
        tablets[pupil["id"]].do("/class/card", card=pupil["card"])

    puzzle = expected["puzzle"]
    tablet, asked = tablets[puzzle["pupil"]], {k: puzzle[k] for k in ("pupil", "size", "level")}
    opened = tablet.http.post("/api/kakuro/open", json=asked, headers={"X-CSRF-Token": tablet.csrf})
    work = opened.json()["work"]
    assert (work["entries"], work["marks"]) == (puzzle["entries"], puzzle["marks"])

    tabs = [tablet.go_to_table() for tablet in tablets.values()]
    for code in {tab.code for tab in tabs}:
        table = [tab for tab in tabs if tab.code == code]
        turns = table[0].view["turns"]
        assert turns
        while play_turn(table).view["turns"] == turns:
            pass


def holds(now, then):
    """A later version may show more than was saved, and nothing different."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def assert_the_tables_resume(server, expected, play):
    device = Device(expected["device"])
    for saved in expected["tables"].values():
        over = device.open(server, saved["finished"]["code"])
        assert (over.room["phase"], over.view["scores"]) == ("over", saved["finished"]["scores"])
        going = device.open(server, saved["unfinished"]["code"])
        assert not going.view["outcome"]
        assert holds(going.view, saved["unfinished"]["view"]), going.view
        play([going])


def assert_the_week_is_kept(server, expected):
    """Groups, homework, goals and children at home, which the first release did not have."""
    teacher = Person(server)
    teacher.do("/teacher/sign-in", expected["teacher"])
    for path, shown in expected["pages"].items():
        assert shown in words(teacher.get(path))
    for path, pupils in expected["exports"].items():
        assert holds(teacher.get(path).json()["pupils"], pupils)
    home = expected["home"]
    assert holds(
        Device(home["device"]).get(server, home["path"]).json()["children"], home["children"]
    )


def test_this_version_has_its_samples():
    assert (RELEASES / version("addends")).is_dir(), "run python -m tools.release_samples"


@pytest.mark.parametrize("source", ["database", "backup", "backup into PostgreSQL"])
def test_everything_is_as_it_was_left(serve, expected, source):
    server = serve(source)
    assert_the_teacher_sees_the_class(server, expected)
    if "pages" in expected:
        assert_the_week_is_kept(server, expected)
    assert_the_pupils_carry_on(server, expected)
    assert_the_tables_resume(
        server, expected, play_to_the_end if source == "database" else play_turn
    )


def test_a_saved_lesson_and_its_pass_from_the_first_release_run(start_server, tmp_path):
    """The samples have neither, so the rows are added as that release wrote them."""
    samples, code = RELEASES / "1.0.0", "A" * 16
    made = json.loads((samples / "expected.json").read_text(encoding="utf-8"))["made"]
    plan = (
        '{"activity":"dice-battle-x","preset":"starter","table_size":2,"grouping":"new",'
        '"kind":false,"options":{"size":4},"real_cards":false,"sound":true,"reactions":false,'
        '"goal":77}'
    )
    shutil.copyfile(samples / "addends.sqlite3", tmp_path / "addends.sqlite3")
    with closing(sqlite3.connect(tmp_path / "addends.sqlite3")) as old, old:
        old.execute("INSERT INTO saved_lessons VALUES (1, 1, ?, ?)", (plan, made))
        key = (digest(code), made, made + 86400)
        old.execute("INSERT INTO staff_keys VALUES (99, ?, 'pass', 1, 1, 1, ?, ?)", key)
    clock = SkippingClock()
    clock.skipped = made + 60 - time.time()
    substitute, path = Person(start_server(tmp_path, clock=clock)), "/teacher/classes/1/lesson"

    assert "Pause all" in words(substitute.do("/teacher/key", key=code))
    substitute.do(f"{path}/pupils/1", do="absent")
    assert "Taken out" not in words(substitute.do(f"{path}/pupils/1", do="arrived"))
    substitute.do(f"{path}/control", do="end")
    whole = (
        "Starter · Tables of 2 · New partners · Board size: 4 · Strict rules · Sound · Goal of 77"
    )
    assert whole in words(substitute.do(f"{path}/start"))


def test_a_class_is_still_there_after_years_in_a_cupboard(serve, expected):
    server = serve("database", 10 * YEAR)
    server.call(server.tables.expire)
    server.call(expire, server.services.db, server.tables, server.services.now())
    assert_the_teacher_sees_the_class(server, expected)


def test_the_records_replay(release, expected):
    for game, saved in expected["tables"].items():
        view = addends.replay(release / f"{game}.json").view(0)
        assert view.outcome
        assert list(view.scores) == saved["finished"]["scores"]
