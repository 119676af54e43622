import pytest

from addends.classroom.accounts import teachers
from addends.classroom.accounts.throttle import wait_after
from addends.classroom.rosters import enrolment
from addends.classroom.rosters.short_names import short_names
from addends.store import pupils
from addends.store.opening import open_database
from addends.tables.model import MAX_NAME


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    with open_database(tmp_path_factory.mktemp("data")) as db:
        with db.writing() as connection:
            teachers.add_teacher(connection, "Ms Rivera", "no hash", 0)
        yield db


@pytest.fixture
def enrol(database):
    """Imports a list into one class, and returns the class. A row is a name, or a name and ids."""
    with database.writing() as connection:
        class_id = enrolment.create_class(connection, 1, "Room 12", 0)

        def import_list(*rows):
            pairs = [(row, {}) if isinstance(row, str) else row for row in rows]
            listed = [enrolment.typed_pupil(name, ids=ids) for name, ids in pairs]
            enrolment.enrol(connection, class_id, listed, 0)
            return pupils.of_class(connection, class_id)

        yield import_list


def test_a_name_is_known_again_whatever_its_case_order_or_apostrophe(enrol):
    first = enrol("Tam O'Neill", "Zoë Marsh")
    assert enrol("TAM O’NEILL", "Marsh Zoe\u0308") == first


def test_namesakes_are_counted_and_told_apart(enrol):
    assert len(enrol("Sam Lee")) == 1
    both = enrol("Sam Lee", "Sam Lee")
    assert enrol("Sam Lee", "Sam Lee") == both
    assert list(short_names(both).values()) == ["Sam L.", "Sam L. 2"]
    assert both[0].avatar != both[1].avatar
    assert both[0].card != both[1].card


def test_a_gradebook_adds_its_ids_to_pasted_names(enrol):
    (pasted,) = enrol("Zoë Marsh")
    (known,) = enrol(("Zoë Marsh", {"id": "7", "section": "2B"}))
    assert (known.id, known.ids) == (pasted.id, {"id": "7", "section": "2B"})


def test_ids_follow_a_changed_name_and_the_right_namesake(enrol):
    before = enrol(("Sam Lee", {"sis_id": "1"}), ("Sam Lee", {"sis_id": "2"}))
    after = enrol(("Sam Lee", {"sis_id": "2", "id": "b"}), ("Sammy Park", {"sis_id": "1"}))
    assert [pupil.id for pupil in after] == [pupil.id for pupil in before]
    assert after[1].ids == {"sis_id": "2", "id": "b"}
    assert len(enrol(("Sam Lee", {"sis_id": "3"}))) == 3


def test_row_numbers_that_pass_for_ids_do_not_merge_children(enrol):
    enrol(("Ben Rudd", {"id": "1"}), ("Cy Stowe", {"id": "2"}))
    after = enrol(("Ana Quill", {"id": "1"}), ("Ben Rudd", {"id": "2"}), ("Cy Stowe", {"id": "3"}))
    assert [(p.given, p.ids["id"]) for p in after] == [("Ana", "1"), ("Ben", "2"), ("Cy", "3")]


def test_short_names_suit_any_script_and_fit_a_seat(enrol):
    long_name = "Maria de los Angeles Guadalupe Fernanda Ruiz"
    names = short_names(enrol("Cher", "Дарья Орлова", "अनु शीला", "Dick Cockburn", long_name))
    assert set(names.values()) == {"Cher", "Дарья О.", "अनु शी.", "Dick C.", "Maria R."}
    assert len(max(short_names(enrol("x" * 90 + " y")).values(), key=len)) <= MAX_NAME


def test_waits_begin_at_the_third_wrong_guess_and_level_off():
    assert [wait_after(wrong) for wrong in (1, 2, 3, 4, 5, 12, 10**6)] == [
        0,
        0,
        5,
        10,
        20,
        900,
        900,
    ]
