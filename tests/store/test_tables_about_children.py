"""A new table about a child fails here until it is exported, erased, and thought of in a move."""

import re
from contextlib import contextmanager

import pytest
from sqlalchemy import event

from addends.classroom.rosters import enrolment
from addends.classroom.year.archiving import archive_class
from addends.store import tables
from addends.store.learners import erasure, histories, unfinished
from addends.store.learners.holdings import holdings
from addends.store.opening import open_database
from addends.store.schema.whole import whole_schema
from tests.classroom.reports.school import add_group

NOT_EXPORTED = {
    "kept_apart": "names another child",
    "pupil_sign_ins": "is a way to sign in",
    "model_snapshots": "is worked out from the attempts, and exported as skills",
    "expiry_warnings": "is worked out from the dates of play",
}
READ_BY_EVERY_CLASS = {"attempts", "results", "model_snapshots", "histories"}
STAY_WITH_THE_CLASS = {
    *("places", "group_members", "score_columns", "seats", "adjustments", "homework"),
    *("sum_rounds", "kept_apart", "pupil_sign_ins", "expiry_warnings", "notices"),
    "transfer_pupils",
}


def owners(table):
    return {key.column.table.name for key in table.foreign_keys}


def about_a_child():
    found = {"pupils"}
    for table in whole_schema().sorted_tables:
        if owners(table) & found or any(re.search("learner|pupil", c.name) for c in table.c):
            found.add(table.name)
    return {name: whole_schema().tables[name] for name in found - {"pupils", "guests"}}


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    with open_database(tmp_path_factory.mktemp("children")) as db:
        yield db


@contextmanager
def tables_named(database, after):
    """Gives a connection, two pupils who are one child, and the tables that SQL then names."""
    named = set()

    def note(connection, cursor, statement, *_):
        named.update(re.findall(rf"\b(?:{after}) (\w+)", statement))

    with database.writing() as connection:
        pupil, same = (add_group(connection, ["Ana Quill"], 0).pupils[0] for _ in range(2))
        histories.link(connection, pupil.id, same.id, 0)
        event.listen(connection, "before_cursor_execute", note)
        yield connection, pupil, named


def test_each_is_exported(database):
    with tables_named(database, "FROM|JOIN") as (connection, pupil, read):
        holdings(connection, pupil.id)
    assert about_a_child().keys() - read == NOT_EXPORTED.keys()


def test_each_is_erased(database):
    with tables_named(database, "DELETE FROM|UPDATE") as (connection, pupil, changed):
        tables.forget(connection, [pupil.learner], "")
        erasure.delete_pupil(connection, pupil.id)
    children = about_a_child()
    for name, table in children.items():
        keys = [k for k in table.foreign_keys if k.column.table.name in ("pupils", *children)]
        assert name in changed or (keys and all(key.ondelete for key in keys)), name


def test_each_follows_a_move_or_is_known_to_stay():
    following = {table.name for table in unfinished.FOLLOWING}
    left_out = {name for name, table in about_a_child().items() if not owners(table) & following}
    assert left_out - following == READ_BY_EVERY_CLASS | STAY_WITH_THE_CLASS


def test_archiving_deletes_only_ways_in(database):
    with tables_named(database, "DELETE FROM") as (connection, pupil, emptied):
        enrolment.archive(connection, pupil, 1)
        archive_class(connection, pupil.class_id, 1)
    assert emptied == {"pupil_sign_ins", "staff_keys"}
