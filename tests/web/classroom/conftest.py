import pytest

from tests.school import Classroom
from tests.servers import ThreadServer


@pytest.fixture(scope="session")
def school(tmp_path_factory):
    """A server whose clock may be skipped, since each test makes its own teacher and class."""
    server = ThreadServer(tmp_path_factory.mktemp("school"))
    yield server
    server.stop()


@pytest.fixture
def room(school):
    return Classroom(school)
