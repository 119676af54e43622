"""However snapshots come and go, a stored model is what the child's attempts add up to."""

import shutil
from random import Random

import pytest
from sqlalchemy import func, select, update

from addends.learning.asking.questions import next_question
from addends.learning.child.model import ChildModel
from addends.store.learners import child_models, erasure, teacher_marks
from addends.store.learners.child_models import (
    PAGE,
    catch_up,
    model_of,
    pupils_behind,
    working_model,
)
from addends.store.learners.progress import save_attempts
from addends.store.opening import open_database
from addends.store.schema.progress import model_snapshots
from addends.store.school import classes, pupils
from addends.sums.problems import Problem
from tests.servers import ThreadServer, eventually
from tests.test_releases import RELEASES


def answered(count):
    model, random, made = ChildModel(), Random(1), []
    for _ in range(count):
        question = next_question(model, 100, random)
        made.append(question.attempt(question.answer + (random.random() < 0.2), 3000))
        model.observe(made[-1])
    return made


HISTORY = answered(2 * PAGE + 50)


def model_from(attempts):
    model = ChildModel()
    for attempt in attempts:
        model.observe(attempt)
    return model


def save(connection, learner, start=0, stop=None):
    """Each attempt's time is its place in the history."""
    numbered = list(enumerate(HISTORY))[start:stop]
    save_attempts(connection, [(learner, None, "sums", "m", at, each) for at, each in numbered])


def catch_right_up(connection, learner):
    while catch_up(connection, learner):
        pass


def snapshots(connection):
    return connection.scalar(select(func.count()).select_from(model_snapshots))


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def database(request, tmp_path_factory):
    url = request.getfixturevalue("postgres").new_database() if request.param != "sqlite" else None
    with open_database(tmp_path_factory.mktemp("data"), url) as database:
        yield database


@pytest.fixture
def connection(database):
    with database.writing() as connection:
        yield connection
        connection.rollback()


@pytest.fixture
def learner(connection):
    class_id = classes.add(connection, "Room 12", "CODE", "door", 0)
    names = {"name": "Ana", "given": "Ana", "family": "", "ids": {}, "avatar": 0}
    card = {"pictures": ["cat"], "card": "card", "created": 0}
    return str(pupils.add(connection, class_id=class_id, **names, **card))


@pytest.fixture
def taken_in(monkeypatch):
    seen, observe = [], ChildModel.observe
    monkeypatch.setattr(ChildModel, "observe", lambda *args: (seen.append(1), observe(*args)))
    return seen


def test_only_what_is_newer_than_a_snapshot_is_taken_in(connection, learner, taken_in):
    whole = model_from(HISTORY)
    save(connection, learner, stop=-3)
    save(connection, "another", stop=20)
    assert pupils_behind(connection) == [learner]
    catch_right_up(connection, learner)
    save(connection, learner, start=-3)
    taken_in.clear()
    assert model_of(connection, learner) == working_model(connection, learner) == whole
    assert len(taken_in) == 2 * 3
    assert not pupils_behind(connection)


def test_a_past_model_takes_in_less_than_a_page(connection, learner, taken_in):
    save(connection, learner)
    catch_right_up(connection, learner)
    for before in (0, PAGE - 1, PAGE, 2 * PAGE + 7):
        then = model_from(HISTORY[:before])
        taken_in.clear()
        assert model_of(connection, learner, before) == then
        assert len(taken_in) < PAGE


def test_a_question_never_waits_for_a_whole_history(connection, learner, taken_in):
    save(connection, learner)
    assert working_model(connection, learner).asked == PAGE
    assert len(taken_in) <= 2 * PAGE
    assert model_of(connection, learner) == model_from(HISTORY)


def test_snapshots_of_another_version_are_rebuilt(connection, learner):
    save(connection, learner)
    catch_right_up(connection, learner)
    connection.execute(update(model_snapshots).values(version=0, model="unreadable"))
    assert model_of(connection, learner) == model_from(HISTORY)
    assert pupils_behind(connection) == [learner]
    catch_right_up(connection, learner)
    assert set(connection.scalars(select(model_snapshots.c.version))) == {child_models.VERSION}


def test_snapshots_are_erased_with_their_pupil(connection, learner):
    save(connection, learner)
    catch_right_up(connection, learner)
    assert snapshots(connection) == 3
    erasure.delete_pupil(connection, int(learner))
    assert snapshots(connection) == 0


@pytest.mark.parametrize("corrected", ["right", "helped", None])
def test_marking_a_sum_again_leaves_no_trace_of_the_first_mark(connection, learner, corrected):
    problems = [Problem("total", (8, 5), 13), Problem("missing", (6,), 10)]
    for who, mark in ((learner, "wrong"), ("marked once", corrected)):
        save(connection, who, stop=PAGE + 5)
        teacher_marks.save(connection, who, "sheet", problems, {0: mark, 1: "wrong"}, PAGE + 4)
        save(connection, who, PAGE + 5, PAGE + 20)
    catch_right_up(connection, learner)
    assert model_of(connection, learner) != model_of(connection, "marked once")
    for _ in range(2):
        teacher_marks.save(connection, learner, "sheet", problems, {0: corrected}, 1000)
    assert model_of(connection, learner) == model_of(connection, "marked once")
    assert snapshots(connection) == 1
    marks = {1: "wrong"} | ({0: corrected} if corrected else {})
    assert teacher_marks.on_sheet(connection, [learner], "sheet") == {learner: marks}
    assert teacher_marks.on_sheet(connection, [learner], "shee_") == {learner: {}}


def test_an_attempt_that_commits_late_is_not_skipped(database):
    if database.is_sqlite:
        pytest.skip("SQLite has one writer at a time")
    with database.writing() as slow:
        save(slow, "late", stop=1)
        with database.writing() as quick:
            save(quick, "late", 1, 30)
            working_model(quick, "late")
    with database.writing() as connection:
        assert working_model(connection, "late") == model_from(HISTORY[:30])
        assert snapshots(connection) == 1
        erasure.sweep(connection, ["late"])


def test_a_server_builds_the_models_of_an_earlier_releases_pupils(tmp_path):
    shutil.copy(RELEASES / "1.0.0" / "addends.sqlite3", tmp_path)
    with open_database(tmp_path) as database, database.reading() as connection:
        expected = child_models.models_of(connection, pupils_behind(connection))
    assert any(model.skills for model in expected.values())
    server = ThreadServer(tmp_path)

    def is_built():
        with server.services.db.reading() as connection:
            return not pupils_behind(connection) and child_models.models_of(connection, expected)

    try:
        eventually(lambda: is_built() == expected)
    finally:
        server.stop()
