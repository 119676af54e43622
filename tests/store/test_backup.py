import os
import sqlite3
import time
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from addends.cli import main
from addends.store.backup import DAILY_BACKUPS, DAY, drop_old_backups, keep_daily_backup, sqlite_uri
from addends.store.folder import DataFolder
from addends.store.opening import open_database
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
    with open_database(folder):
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
        (lambda good: good.replace(b"0004", b"9004"), "newer Addends"),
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


def test_only_a_few_recent_automatic_backups_are_kept(tmp_path):
    folder = DataFolder.prepared(tmp_path)
    folder.backups.mkdir()
    old = {f"2020-01-{30 - days}-000000-daily.sqlite3": days for days in range(2, 12)}
    for name, days in (old | {"2019-01-01-000000-before-upgrade.sqlite3": 31, "mine": 99}).items():
        (folder.backups / name).touch()
        os.utime(folder.backups / name, (time.time() - days * DAY,) * 2)
    drop_old_backups(folder)
    with open_database(tmp_path) as database:
        keep_daily_backup(database, folder)
        keep_daily_backup(database, folder)
    *older, today, mine = sorted(file.name for file in folder.backups.iterdir())
    assert older == sorted(old)[1 - DAILY_BACKUPS :]
    assert (today[:4], mine) == (time.strftime("%Y"), "mine")
