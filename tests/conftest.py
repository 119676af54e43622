import itertools

import pytest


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
