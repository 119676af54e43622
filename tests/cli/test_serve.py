import logging
import signal
import socket
import sys
from importlib.metadata import version

import psutil
import pytest

from addends.cli import main
from addends.cli.serve import DiscreetFormatter
from addends.store.folder import DataFolder
from tests.devices import Device
from tests.servers import PATIENCE


@pytest.fixture
def failure(capsys, tmp_path, monkeypatch):
    """The one line with which `addends serve` refuses these options."""
    monkeypatch.setattr("logging.basicConfig", lambda **_: None)

    def serve(*options):
        words = ["serve", "--no-browser", "--port", 0, "--data", tmp_path / "data", *options]
        assert main(list(map(str, words))) == 1
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return serve


def test_asking_for_the_version_starts_no_server(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"Addends {version('addends')}\n"


def test_a_busy_port(failure):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is already in use" in failure("--port", port)


def test_a_folder_that_cannot_be_written(failure, tmp_path):
    (tmp_path / "file").touch()
    assert "cannot be written" in failure("--data", tmp_path / "file")
    assert "cannot be written" in failure("--data", tmp_path / "file/below")


def test_a_second_server_on_one_folder(failure, server):
    assert "in use by another Addends" in failure("--data", server.data)


def test_a_database_file_that_is_not_one(failure, tmp_path):
    DataFolder.prepared(tmp_path / "data").database.write_bytes(b"ruined" * 1000)
    assert "is damaged" in failure()


def test_a_database_that_is_not_running(failure):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        line = failure(
            "--database", f"postgresql://u:hunter2@127.0.0.1:{closed.getsockname()[1]}/x"
        )
    assert "database cannot be used" in line
    assert "hunter2" not in line


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--port", 70000], "0 to 65535"),
        (["--database", "mysql://x"], "postgresql://"),
        (["--public-url", "addends.test/games"], "--public-url"),
    ],
)
def test_a_bad_option(failure, options, cause):
    assert cause in failure(*options)


@pytest.mark.skipif(sys.platform != "linux", reason="uses 127.0.0.2, SIGINT and memory maps")
def test_serving_prints_where_to_join_loads_nothing_heavy_and_stops_cleanly(start_process):
    server = start_process("--host", "127.0.0.2")
    assert f"join at http://127.0.0.2:{server.port}" in server.output
    assert "█" in server.output
    assert Device().get(server, "/healthz").status_code == 200
    loaded = " ".join(part.path for part in psutil.Process(server.process.pid).memory_maps())
    assert not any(heavy in loaded for heavy in ("typst", "matplotlib", "numpy", "psycopg"))
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(PATIENCE) == 0
    assert "Traceback" not in server.output


def test_the_log_says_where_a_failure_was_but_not_what_it_quoted():
    name = "Ana Oakes"
    try:
        raise KeyError(name)
    except KeyError:
        record = logging.makeLogRecord({"msg": "It failed", "exc_info": sys.exc_info()})
    text = DiscreetFormatter().format(record)
    assert "test_serve.py" in text and "KeyError" in text
    assert name not in text
