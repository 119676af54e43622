import asyncio

from sqlalchemy import select

from addends.store import tables
from addends.store.journal import Journal, Overtaken
from addends.store.opening import open_database
from addends.store.schema.tables import steps


def write(database, entries):
    """The error for each (table id, number, also), and the size of each transaction."""

    async def run():
        commits = []
        journal = Journal(database, lambda connection, saved: commits.append(len(saved)))
        saving = [
            journal.commit(tables.Step(table_id, number, 0, "roll", None, None, None, 0, 0), also)
            for table_id, number, also in entries
        ]
        errors = await asyncio.gather(*saving, return_exceptions=True)
        await journal.close()
        return errors, commits

    return asyncio.run(run())


def test_steps_share_a_commit_and_one_tables_trouble_spares_the_rest(tmp_path):
    with open_database(tmp_path) as database:
        with database.writing() as connection:
            ids = [tables.add(connection, str(code), "kardkuro", None) for code in range(100)]
        assert write(database, [(table, 1, None) for table in ids]) == ([None] * 100, [100])

        mixed = [
            (ids[0], 2, None),
            (ids[1], 1, None),
            (ids[2], 2, lambda _: 1 / 0),
            (ids[3], 2, None),
        ]
        errors, _ = write(database, mixed)
        assert [error and type(error) for error in errors] == [
            None,
            Overtaken,
            ZeroDivisionError,
            None,
        ]
        with database.reading() as connection:
            saved = connection.scalars(select(steps.c.table_id).where(steps.c.number == 2))
            assert sorted(saved) == [ids[0], ids[3]]
