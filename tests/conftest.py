import gc
import itertools
import os

import pytest


def pytest_collection_finish():
    """Keeps the garbage collector from walking every imported library again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that need only tables of their own. Do not skip its clock."""
    from tests.servers import ThreadServer

    server = ThreadServer(tmp_path_factory.mktemp("data"))
    yield server
    server.stop()


@pytest.fixture
def start_server(tmp_path):
    """Starts a server for this test alone. Takes `Config`'s fields."""
    from tests.servers import ThreadServer

    servers, numbers = [], itertools.count()

    def start(data=None, **config):
        servers.append(ThreadServer(data or tmp_path / f"data-{next(numbers)}", **config))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def start_process(tmp_path):
    """Starts `addends serve` with these options. All share one data folder unless given another."""
    from tests.servers import ProcessServer

    servers = []

    def start(*options, data=tmp_path / "data"):
        servers.append(ProcessServer(data, *options))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()


@pytest.fixture(scope="session")
def postgres():
    """`postgres.new_database()` gives the URL of an empty database."""
    from tests.postgres import Postgres, find_programs

    programs = find_programs()
    if programs is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed")
    running = Postgres(programs)
    yield running
    running.remove()
