import os
import shlex
import sqlite3
import stat
import sys
import time
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from addends.cli import main
from addends.store.checking import sqlite_uri
from addends.store.database import StoreError
from addends.store.folder import DataFolder
from addends.store.migrating import revisions
from addends.store.opening import open_database
from addends.store.schema.whole import whole_schema
from addends.store.school import classes
from addends.web import jobs
from tests.classroom.reports.school import add_group
from tests.servers import ThreadServer
from tests.store.damage import zero_an_index
from tests.tables.tables import saved_moves, sit_down


def run(capsys, *words):
    status = main(list(map(str, words)))
    return status, capsys.readouterr()


@pytest.mark.parametrize(
    ("file", "uri"),
    [
        (PurePosixPath("/Zoë/why? 100%#1"), "file:///Zo%C3%AB/why%3F%20100%25%231"),
        (PureWindowsPath(r"C:\Users\a b\old.db"), "file:///C:/Users/a%20b/old.db"),
        (PureWindowsPath(r"\\school\staff\old.db"), "file:////school/staff/old.db"),
    ],
)
def test_a_backup_is_named_to_sqlite_without_a_host(file, uri):
    assert sqlite_uri(file) == uri


@pytest.fixture(scope="module")
def good_backup(tmp_path_factory):
    folder = tmp_path_factory.mktemp("source")
    with open_database(folder) as database:
        with database.writing() as connection:
            add_group(connection, ["Ana"], 0)
        main(["backup", str(folder / "backup"), "--data", str(folder)])
    return (folder / "backup").read_bytes()


def test_a_backup_made_while_serving_restores_and_what_it_replaces_is_kept(
    start_server, tmp_path, capsys
):
    server, file = start_server(tmp_path / "Zoë's 100% données #1"), tmp_path / "my backup #1"
    ana, _ = sit_down(server)
    ana.play("roll")
    assert run(capsys, "backup", file, "--data", server.data)[0] == 0
    ana.play("place a1")

    status, output = run(capsys, "restore", file, "--data", server.data)
    assert (status, "in use" in output.err) == (1, True)
    server.stop()
    assert run(capsys, "restore", file, "--data", server.data)[0] == 0
    server.start()
    assert saved_moves(server, ana.device.open(server, ana.code).code) == ["0 roll"]

    server.stop()
    (kept,) = server.data.glob("backups/*-before-restore.sqlite3")
    assert run(capsys, "restore", kept, "--data", server.data)[0] == 0
    server.start()
    assert len(saved_moves(server, ana.device.open(server, ana.code).code)) == 2


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda good: b"", "not an Addends backup"),
        (lambda good: b"name,class\n", "not an Addends backup"),
        (lambda good: good[: len(good) // 2], "damaged"),
        (lambda good: good[:8192] + b"\xff" * 4096 + good[12288:], "damaged"),
        (lambda good: good.replace(revisions()[-1].encode(), b"9004"), "newer Addends"),
    ],
)
def test_a_bad_backup_is_refused_and_nothing_changes(good_backup, tmp_path, capsys, spoil, cause):
    database = DataFolder.prepared(tmp_path / "data").database
    database.write_bytes(good_backup)
    (tmp_path / "bad").write_bytes(spoil(good_backup))
    status, output = run(capsys, "restore", tmp_path / "bad", "--data", database.parent)
    assert (status, output.err.count("\n")) == (1, 1)
    assert cause in output.err
    assert database.read_bytes() == good_backup
    assert not list(database.parent.glob(".*"))


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="needs root")
def test_what_root_writes_in_a_services_folder_stays_the_services(good_backup, tmp_path, capsys):
    data, service = DataFolder.prepared(tmp_path / "data").path, 61234
    os.chown(data, service, service)
    (tmp_path / "good").write_bytes(good_backup)
    for command in (("teacher", "list"), ("restore", tmp_path / "good")):
        assert run(capsys, *command, "--data", data)[0] == 0
        assert {file.stat().st_uid for file in data.rglob("*")} == {service}


def test_a_damaged_database_can_be_restored_over(good_backup, tmp_path, capsys):
    folder = DataFolder.prepared(tmp_path / "data")
    folder.database.write_bytes(b"ruined" * 1000)
    (tmp_path / "good").write_bytes(good_backup)
    assert run(capsys, "restore", tmp_path / "good", "--data", folder.path)[0] == 0
    assert [file.read_bytes() for file in folder.backups.iterdir()] == [b"ruined" * 1000]
    with closing(sqlite3.connect(folder.database)) as restored:
        assert restored.execute("SELECT count(*) FROM tables").fetchone() == (0,)


def test_backup_names_what_is_wrong(good_backup, tmp_path, capsys):
    folder = DataFolder.prepared(tmp_path / "data")
    assert "no database" in run(capsys, "backup", tmp_path / "b", "--data", folder.path)[1].err
    folder.database.write_bytes(good_backup)
    for target, cause in [(folder.database, "overwrite"), (tmp_path, "is a folder")]:
        assert cause in run(capsys, "backup", target, "--data", folder.path)[1].err


def test_backup_overwrites_nothing_but_a_backup(good_backup, tmp_path, capsys):
    folder, other = DataFolder.prepared(tmp_path / "data"), tmp_path / "other"
    folder.database.write_bytes(good_backup)
    (tmp_path / "essay.docx").write_bytes(b"PK my essay")
    with closing(sqlite3.connect(tmp_path / "marks.sqlite3")) as marks:
        marks.execute("CREATE TABLE marks (mark)")
    with open_database(other):
        pass
    for file in (tmp_path / "essay.docx", tmp_path / "marks.sqlite3", other / "addends.sqlite3"):
        before = file.read_bytes()
        status, output = run(capsys, "backup", file, "--data", folder.path)
        assert (status, "not overwritten" in output.err, file.read_bytes()) == (1, True, before)
    for _ in range(2):
        assert run(capsys, "backup", tmp_path / "friday", "--data", folder.path)[0] == 0


def from_a_newer_release(file):
    file.write_bytes(file.read_bytes().replace(revisions()[-1].encode(), b"9004"))


@pytest.mark.parametrize(
    "spoil", [zero_an_index, from_a_newer_release, lambda file: file.write_bytes(b"")]
)
def test_what_restore_would_refuse_is_not_backed_up(good_backup, tmp_path, capsys, spoil):
    folder, friday = DataFolder.prepared(tmp_path / "data"), tmp_path / "friday"
    for file in (folder.database, friday):
        file.write_bytes(good_backup)
    spoil(folder.database)
    assert run(capsys, "backup", friday, "--data", folder.path)[0] == 1
    assert friday.read_bytes() == good_backup


def delete_every_row(file):
    with closing(sqlite3.connect(file)) as connection, connection:
        for table in whole_schema().tables:
            connection.execute(f"DELETE FROM {table}")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (zero_an_index, "is damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:20_000]), "is damaged"),
        (lambda file: file.write_bytes(b"\0" * 8192), "is damaged"),
        (lambda file: file.write_bytes(b""), "is empty"),
        (lambda file: file.unlink(), "is empty"),
        (delete_every_row, "is empty"),
    ],
)
def test_a_spoilt_database_is_named_with_the_command_that_restores_it(
    good_backup, tmp_path, capsys, spoil, cause
):
    folder = DataFolder.prepared(tmp_path / "Room 12's data")
    good, bad = (folder.dated_backup("daily", time.time() - ago) for ago in (9e6, 9e4))
    folder.backups.mkdir()
    for file in (folder.database, good, bad):
        file.write_bytes(good_backup)
    zero_an_index(bad)
    spoil(folder.database)
    for _ in range(2):
        with pytest.raises(StoreError, match=cause) as refusal:
            ThreadServer(folder.path)
    command = shlex.split(str(refusal.value).rpartition(": ")[2])[-4:]
    assert command[:2] == ["restore", str(good)]
    assert run(capsys, *command)[0] == 0
    with open_database(folder.path) as database, database.reading() as connection:
        assert classes.by_id(connection, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")
def test_files_are_private_in_a_folder_that_is_not(start_server, tmp_path):
    (data := tmp_path / "open").mkdir(mode=0o755)
    server = start_server(data)
    server.stop()
    (data / "addends.sqlite3").chmod(0o644)
    server.start()
    server.call(jobs.back_up_then_expire, server.services)
    modes = {file.name: stat.S_IMODE(file.stat().st_mode) for file in data.rglob("*")}
    assert {"addends.sqlite3", "addends.sqlite3-wal", "backups"} < set(modes)
    assert set(modes.values()) == {0o600, 0o700}
    with server.services.db.reading() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar()
