import pytest

from tests.classroom.reports.school import add_group


@pytest.fixture
def make_group(server):
    def make(*names, on=server):
        with on.services.db.writing() as connection:
            return add_group(connection, names, on.services.now())

    return make
