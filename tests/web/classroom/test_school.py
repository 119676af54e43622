"""The administrator, and the backups that they look after."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from addends.cli import main
from addends.store.ages import DAY
from addends.store.backup import back_up, restore
from addends.store.daily_backups import latest_backup, rotate_backups
from addends.store.database import StoreError
from addends.store.folder import DataFolder
from addends.store.opening import open_database
from addends.store.school import staff
from addends.web import jobs
from tests.school import PASSWORD, Classroom, Person, Teacher, fields_of, key_in, words
from tests.servers import ThreadServer, eventually
from tests.test_releases import RELEASES

SCHOOL = "/teacher/school"


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    server = ThreadServer(tmp_path_factory.mktemp("administered"))
    yield server
    server.stop()


@pytest.fixture(scope="module")
def head(own):
    return Teacher(own, "Ms Head")


@pytest.fixture
def room(own, head):
    return Classroom(own, ["Ana Quill"])


def about(teacher, page):
    return f"{SCHOOL}/teachers/{teacher.id}/{page}"


def told(teacher):
    return words(teacher.get("/teacher"))


def test_the_first_teacher_administers_sees_no_pupil_and_alone_invites(head, room):
    page = words(head.get(SCHOOL))
    assert f"{room.teacher.name} Room 12" in page
    assert "Ana" not in page
    assert head.get(f"{room.path}/pupils").status_code == 404
    assert room.teacher.get(SCHOOL).status_code == 403
    assert "ask Ms Head" in words(room.teacher.get("/teacher/account"))
    changes = [about(head, page) for page in ("role", "reset", "hand-on", "remove")]
    for path in (*changes, f"{SCHOOL}/invite", f"{SCHOOL}/backup", f"{room.path}/teachers/invite"):
        assert room.teacher.post(path, password=PASSWORD).status_code == 403

    head.do(about(room.teacher, "role"), administrator=True)
    assert "Ms Head made you an administrator" in told(room.teacher)
    invitation = key_in(room.teacher.do(f"{SCHOOL}/invite"))
    head.do(about(room.teacher, "role"), administrator=False)
    assert Person(room.server).post("/teacher/key", key=invitation).status_code == 400
    for page in ("role", "remove"):
        assert "needs an administrator" in words(head.post(about(head, page), administrator=False))


def test_an_invitation_from_an_unshared_server_says_where_it_opens(head):
    page = head.do(f"{SCHOOL}/invite")
    assert "It opens only on this computer" in words(page)
    assert "QR code" not in page.text


def test_a_reset_works_once_and_cannot_be_hidden_from_the_teacher(head, room):
    key, browser = key_in(head.do(about(room.teacher, "reset"))), Person(room.server)
    assert room.teacher.get("/teacher").url.path == "/teacher/sign-in"
    assert (
        browser.post("/teacher/sign-in", name=room.teacher.name, password=PASSWORD).status_code
        == 400
    )
    assert f"A new password for {room.teacher.name}" in words(browser.do("/teacher/key", key=key))
    newcomer = {"key": key, "name": "Another", "password": PASSWORD}
    assert browser.post("/teacher/register", newcomer).status_code == 400
    first_page = browser.do("/teacher/new-password", key=key, password="a new password")
    assert "Ms Head reset your password" in words(first_page)
    assert "reset" not in words(browser.do("/teacher/account/seen", fields_of(first_page)))
    assert "Ms Head reset your password" in words(browser.get("/teacher/account"))
    for spent in (key, key_in(head.do(f"{SCHOOL}/invite"))):
        assert (
            browser.post("/teacher/new-password", key=spent, password=PASSWORD).status_code == 400
        )


def test_handing_on_and_removing_leave_no_class_without_a_teacher(own, head, room):
    heir, substitute = Teacher(own, "Mx Heir"), room.substitute()
    head.do(about(room.teacher, "hand-on"), taught=room.id, heir=heir.id)
    assert room.get("pupils").status_code == 404
    assert substitute.get("/teacher").url.path == "/teacher/sign-in"
    for teacher in (room.teacher, heir):
        assert "Ms Head handed Room 12 to Mx Heir" in told(teacher)

    assert 'data-field="heir"' in head.post(about(heir, "remove"), page=SCHOOL).text
    head.do(about(heir, "remove"), heir=room.teacher.id)
    assert heir.get("/teacher").url.path == "/teacher/sign-in"
    assert "Ana Quill" in words(room.get("pupils"))


def test_a_download_needs_the_password_restores_and_is_told_to_everyone(own, head, room, tmp_path):
    rotate_backups(own.services.db, own.services.folder, own.services.now())
    assert "The last good one was made on" in words(head.get(SCHOOL))
    assert head.post(f"{SCHOOL}/backup", password="not this one").status_code == 400
    assert "downloaded" not in told(room.teacher)

    file = tmp_path / "downloaded"
    file.write_bytes(head.do(f"{SCHOOL}/backup", password=PASSWORD).content)
    assert "Ms Head downloaded a backup" in told(room.teacher)
    eventually(lambda: not list(own.services.folder.backups.glob(".*")), "the copy to be deleted")
    assert main(["restore", str(file), "--data", str(tmp_path / "restored")]) == 0
    with closing(sqlite3.connect(tmp_path / "restored/addends.sqlite3")) as restored:
        assert ("Ana Quill",) in restored.execute("SELECT name FROM pupils")


def test_of_the_processes_on_postgres_one_makes_each_days_backup(postgres, tmp_path):
    folders, now = [DataFolder.prepared(tmp_path / name) for name in "ab"], 1.8e9
    with open_database(tmp_path, postgres.new_database()) as db, ThreadPoolExecutor() as threads:
        for later, made in ((0, 1), (3600, 1), (DAY, 2)):
            list(threads.map(rotate_backups, [db, db], folders, [now + later] * 2))
            assert sum(len(folder.dated_backups()) for folder in folders) == made
        with db.reading() as connection:
            assert {latest_backup(connection, each, now + DAY) for each in folders} == {now + DAY}
        back_up(db, tmp_path / "moving")
    restore(tmp_path / "moving", folders[0], elsewhere := postgres.new_database())
    with open_database(tmp_path, elsewhere) as db, db.reading() as connection:
        assert latest_backup(connection, folders[0], now + DAY) is None


def test_the_processes_on_postgres_agree_on_whether_backups_are_failing(start_server, postgres):
    url = postgres.new_database()
    first, second = servers = [start_server(database=url) for _ in range(2)]
    teachers = [Teacher(server) for server in servers]

    def warnings():
        return ["Backups are failing" in told(teacher) for teacher in teachers]

    for server in servers:
        server.services.folder.backups.touch()
        with pytest.raises(StoreError, match="cannot be written"):
            server.call(jobs.follow_others_backups, server.services)
    first.call(jobs.follow_others_backups, first.services)  # A failure is retried only hourly.
    assert warnings() == [True, True]

    second.services.folder.backups.unlink()
    second.call(jobs.back_up_then_expire, second.services)
    first.call(jobs.follow_others_backups, first.services)
    assert warnings() == [False, False]


def test_the_oldest_account_of_a_release_administers_and_the_role_is_never_lost(tmp_path, capsys):
    database = tmp_path / "addends.sqlite3"
    database.write_bytes((RELEASES / "1.0.0/addends.sqlite3").read_bytes())
    with closing(sqlite3.connect(database)) as old, old:
        [(oldest,)] = old.execute("SELECT name FROM teachers").fetchall()
        old.execute("INSERT INTO teachers VALUES (NULL, 'A Later', 'a later', '', 0, 0, 0)")

    def run(*arguments):
        assert main(["teacher", *arguments, "--data", str(tmp_path)]) == 0
        return capsys.readouterr().out

    assert run("administrator") == f"{oldest}\n"
    assert "A Later is now the administrator" in run("remove", oldest, "--classes-to", "A Later")
    with open_database(tmp_path) as db, db.reading() as connection:
        assert [each.name for each in staff.administrators(connection)] == ["A Later"]
