import shutil
import time
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from addends.store.database import Database, StoreError
from addends.store.folder import DataFolder
from addends.store.migrating import SCRIPTS, migrate, revision_of, revisions
from addends.store.opening import bring_up_to_date, connect, open_database
from addends.store.schema.tables import leases
from addends.store.schema.whole import whole_schema
from tests.devices import Device
from tests.tables.tables import plan_for, saved_table


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_the_migrations_build_exactly_the_schema(kind, tmp_path, request):
    url = request.getfixturevalue("postgres").new_database() if kind == "postgres" else None
    with open_database(tmp_path, url) as database, database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), whole_schema()) == []


def test_the_migrations_are_one_chain_in_the_order_of_their_names():
    chain = [script.revision for script in ScriptDirectory(str(SCRIPTS)).walk_revisions()]
    assert chain[::-1] == revisions() == [f"{n + 1:04}" for n in range(len(chain))]


@pytest.fixture
def upgrade(tmp_path):
    """Opens a folder that has one game in it, as a later release with one more migration would."""
    folder = DataFolder.prepared(tmp_path / "data")
    saved_table(folder.path, plan_for("dice-battle-x", [Device()], ["easy"], moves=["0 roll"]))
    scripts = shutil.copytree(SCRIPTS, tmp_path / "scripts")

    def run(body):
        (scripts / "versions/9000_later.py").write_text(
            "from alembic import op\n"
            f"revision, down_revision = '9000', '{revisions()[-1]}'\n"
            f"def upgrade():\n    {body}\n",
            encoding="utf-8",
        )
        with closing(Database.at(folder.database)) as database:
            bring_up_to_date(database, folder, scripts)

    run.folder, run.scripts = folder, scripts
    return run


def state_of(file, scripts):
    with closing(Database.at(file)) as database, database.reading() as connection:
        steps = connection.exec_driver_sql("SELECT count(*) FROM steps").scalar()
        return revision_of(connection, scripts), steps


def test_an_upgrade_backs_up_first_and_keeps_the_rows_of_child_tables(upgrade):
    upgrade("with op.batch_alter_table('tables') as t: t.alter_column('game', nullable=True)")
    assert state_of(upgrade.folder.database, upgrade.scripts) == ("9000", 2)
    (backup,) = upgrade.folder.backups.glob("*-before-upgrade.sqlite3")
    assert state_of(backup, SCRIPTS) == (revisions()[-1], 2)
    with pytest.raises(StoreError, match="newer Addends"), open_database(upgrade.folder.path):
        pass


@pytest.mark.parametrize(
    "body", ["op.drop_table('steps'); 1 / 0", "op.execute('DELETE FROM tables')"]
)
def test_an_upgrade_that_fails_or_orphans_rows_changes_nothing(upgrade, body):
    with pytest.raises((ZeroDivisionError, StoreError)):
        upgrade(body)
    assert state_of(upgrade.folder.database, SCRIPTS) == (revisions()[-1], 2)


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_no_database_is_upgraded_under_an_older_releases_server(kind, tmp_path, request):
    url = request.getfixturevalue("postgres").new_database() if kind == "postgres" else None
    folder = DataFolder.prepared(tmp_path)
    with closing(connect(folder, url)) as served, folder.locked():
        migrate(served, up_to="0004")
        with served.writing() as connection:
            connection.execute(leases.insert().values(process="older", expires=time.time() + 600))
        with pytest.raises(StoreError, match=r"upgrade .* in use"), open_database(tmp_path, url):
            pass
        with served.reading() as connection:
            assert revision_of(connection) == "0004"
