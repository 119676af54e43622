import json
from contextlib import closing

from addends.store.database import Database
from addends.store.migrating import migrate
from addends.store.school import pupils

SAVED = [
    (1, "Sam", "Brown", {"id": "11", "sis_id": "0071", "section": "3B"}),
    (1, "sam", "baker", {"id": "12"}),
    (2, "Sam", "Best", {}),
    (1, "Sam", "Brown", {"id": "13", "section": "3B"}),
]


def test_pupils_of_the_first_release_keep_their_marks_and_ids(tmp_path):
    with closing(Database.at(tmp_path / "old.sqlite3")) as database:
        migrate(database, up_to="0004")
        with database.writing() as connection:
            for number in (1, 2):
                connection.exec_driver_sql(
                    "INSERT INTO classes VALUES (?, 'Room', ?, ?, 0, NULL, 0)", (number,) * 3
                )
            for card, (class_id, given, family, ids) in enumerate(SAVED):
                connection.exec_driver_sql(
                    "INSERT INTO pupils VALUES (NULL, ?, ?, ?, ?, ?, 0, 'off', 0, '', ?, 0, 0, 0)",
                    (class_id, f"{given} {family}", given, family, json.dumps(ids), card),
                )
            connection.exec_driver_sql("UPDATE pupils SET read_aloud = 1 WHERE id = 2")
        migrate(database)
        with database.reading() as connection:
            found = [pupils.by_id(connection, number) for number in range(1, 5)]
    assert [pupil.read_aloud for pupil in found] == [None, True, None, None]
    assert [(pupil.short_name, pupil.ids) for pupil in found] == [
        ("Sam B.", {"canvas": "11", "sis_id": "0071", "section": "3B"}),
        ("sam B. 2", {"id": "12"}),
        ("Sam B.", {}),
        ("Sam B. 3", {"canvas": "13", "section": "3B"}),
    ]
