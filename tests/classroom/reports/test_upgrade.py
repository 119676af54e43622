"""Attempts that release 1.0.0 stored. `figures-1.0.0.json` is what its own reports said."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import msgspec
import pytest
from sqlalchemy import select, text

from addends.classroom.reports.lessons import DiscussionSum
from addends.classroom.reports.period import Period
from addends.classroom.reports.report import pupil_reports
from addends.learning.attempts import Attempt
from addends.learning.child.belief import Verdict
from addends.learning.skills import Skill
from addends.learning.tutoring.recap import recap
from addends.learning.tutoring.tutor import Memory
from addends.store.database import Database
from addends.store.learners.progress import save_attempts
from addends.store.migrating import migrate
from addends.store.opening import open_database
from addends.store.schema.progress import attempts
from tests.test_releases import RELEASES

SAMPLE = RELEASES / "1.0.0" / "addends.sqlite3"

# An attempt's kind, addends, total, rightness and more; then terms, largest, fact and digits.
STORED = [
    ("difference", [13, 5], 8, True, {"millis": 2001}, 2, 13, None, None),
    ("difference", [10, 40], -30, False, {}, 2, 40, None, None),
    ("difference", [10, 15], -5, True, {"millis": 90_000}, 2, 15, None, None),
    ("hint", [30, 12], 18, False, {}, 2, 30, None, None),
    ("hint", [6, 4], 10, False, {}, 2, 10, None, 46),
    ("missing", [8], 15, True, {"millis": 900}, 1, 15, 708, None),
    ("claim", [4], 10, True, {"wilds": 1}, 2, 10, None, None),
    ("claim", [7, 1, 4, 2], 14, True, {}, 4, 14, None, 1247),
    ("claim", [7, 4], 10, False, {}, 2, 10, 307, 47),
    ("claim", [10], 10, True, {}, 1, 10, None, None),
    ("total", [90, 26], 116, True, {}, 2, 116, None, None),
]
INSERT = text(
    'INSERT INTO attempts (learner, game, "match", at, evidence, kind, correct, unaided, terms,'
    " largest, fact, digits, millis) VALUES ('1', 'constructens', 'm', 0, :evidence, :kind,"
    " :right, TRUE, :terms, :largest, :fact, :digits, :millis)"
)


@pytest.fixture
def sample(tmp_path):
    return Path(shutil.copy(SAMPLE, tmp_path))


def saved_afresh(connection):
    """Each migrated attempt, having checked that saving it today would give the same row."""
    rows = connection.execute(select(attempts).order_by(attempts.c.id)).all()
    made = [msgspec.json.decode(row.evidence, type=Attempt) for row in rows]
    save_attempts(connection, [(*row[1:6], each) for row, each in zip(rows, made, strict=True)])
    again = connection.execute(select(attempts).order_by(attempts.c.id)).all()[len(rows) :]
    assert [row[1:] for row in again] == [row[1:] for row in rows]
    return made


def test_the_reports_count_what_they_did(sample):
    then = json.loads(Path(__file__).with_name("figures-1.0.0.json").read_bytes())
    with open_database(sample.parent) as database, database.writing() as connection:
        found = pupil_reports(connection, list(then), Period())
        assert len(saved_afresh(connection)) == 98
    for learner, report in found.items():
        sums = report.activity.sums
        assert then[learner] == {
            "sums": [sums.right, sums.tries, sums.helped, sums.helped_right],
            "hints": report.hints,
            "combinations": sorted(report.activity.combinations),
            "games": report.activity.games,
        }
    met = found["1"].findings.skills_that_are(Verdict.UNCLEAR)
    assert {Skill.PAIRS_TO_TEN, Skill.LONG_SUMS} <= set(met)


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_every_kind_of_attempt_comes_through(kind, tmp_path, request):
    url = request.getfixturevalue("postgres").new_database() if kind == "postgres" else None
    with closing(
        Database.from_url(url) if url else Database.at(tmp_path / "old.sqlite3")
    ) as database:
        migrate(database, up_to="0004")
        with database.writing() as connection:
            for what, addends, total, right, more, *columns in STORED:
                attempt = {"kind": what, "addends": addends, "total": total, "right": right} | more
                row = dict(zip(("terms", "largest", "fact", "digits"), columns, strict=True))
                evidence = msgspec.json.encode(attempt).decode()
                connection.execute(INSERT, {"millis": None, "evidence": evidence} | attempt | row)
        migrate(database)
        with database.writing() as connection:
            made = saved_afresh(connection)
    subtractions = [attempt.addends for attempt in made if attempt.operation == "subtract"]
    assert subtractions == [(13, -5), (10, -40), (10, -15), (30, -12)]


def test_a_subtraction_on_the_projector_or_in_a_tutors_memory_is_still_one(sample):
    talked = [{"kind": "difference", "addends": [30, 12], "total": 18, "pupils": 2}]
    remembered = {
        "closed": {"total": 1, "difference": 2},
        "quiz": {"key": "difference-3", "tries": 1},
        "tally": {"slips": [["difference", [30, 12], 18]]},
    }
    notes = json.dumps({"tutors": {"0": json.dumps(remembered), "1": None}})
    with closing(Database.at(sample)) as database:
        with database.writing() as connection:
            connection.execute(
                text("UPDATE lessons SET discussion = :j"), {"j": json.dumps(talked)}
            )
            connection.execute(text("UPDATE steps SET notes = :j WHERE number = 3"), {"j": notes})
        migrate(database)
        with database.reading() as connection:
            sums = connection.scalar(text("SELECT discussion FROM lessons"))
            notes = connection.scalar(text("SELECT notes FROM steps WHERE number = 3"))
    [talking] = msgspec.json.decode(sums, type=list[DiscussionSum])
    assert (str(talking), talking.answer, talking.pupils) == ("30 − 12 = ?", 18, 2)
    memory = msgspec.json.decode(json.loads(notes)["tutors"]["0"], type=Memory)
    assert (memory.closed, memory.quiz.key) == ({"total": 2}, "total-3")
    assert recap(memory.highlights, (), ()).explanation.result == "30 − 12 = 18"
