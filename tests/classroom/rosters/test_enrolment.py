import pytest

from addends.classroom.accounts import teachers
from addends.classroom.accounts.throttle import wait_after
from addends.classroom.rosters import MAX_FULL_NAME, enrolment
from addends.classroom.rosters.recognition import recognise
from addends.store.learners import erasure
from addends.store.opening import open_database
from addends.store.school import pupils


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
            known = recognise(listed, pupils.ever_in(connection, class_id))
            enrolment.enrol_as(connection, class_id, list(zip(listed, known, strict=True)), 0)
            return pupils.of_class(connection, class_id)

        import_list.connection = connection
        yield import_list


def test_a_name_is_known_again_whatever_its_case_order_or_apostrophe(enrol):
    first = enrol("Tam O'Neill", "Zoë Marsh")
    assert enrol("TAM O’NEILL", "Marsh Zoe\u0308") == first


def test_namesakes_are_counted_and_told_apart(enrol):
    assert len(enrol("Sam Lee")) == 1
    both = enrol("Sam Lee", "Sam Lee")
    assert enrol("Sam Lee", "Sam Lee") == both
    assert [pupil.short_name for pupil in both] == ["Sam L.", "Sam L. 2"]
    assert both[0].avatar != both[1].avatar
    assert both[0].card != both[1].card


def marks(members):
    return {pupil.name: pupil.short_name for pupil in members}


def test_a_mark_never_changes_or_passes_to_another_child(enrol):
    baker, brown = enrol("Sam Baker", "Sam Brown")
    assert marks([baker, brown]) == {"Sam Baker": "Sam B.", "Sam Brown 2": "Sam B. 2"}
    erasure.delete_pupil(enrol.connection, brown.id)
    assert marks(enrol("Sam Best")) == {"Sam Baker": "Sam B.", "Sam Best 3": "Sam B. 3"}
    erasure.delete_pupil(enrol.connection, baker.id)
    assert marks(enrol("Sam Bly")) == {"Sam Best 3": "Sam B. 3", "Sam Bly 4": "Sam B. 4"}


def test_renaming_keeps_a_mark_and_takes_nobody_elses(enrol):
    baker, brown, tom = enrol("Sam Baker", "Sam Brown", "Tom Bell")
    enrolment.rename(enrol.connection, baker, "Sam", "Barker")
    enrolment.rename(enrol.connection, brown, "Samuel", "Brown")
    enrolment.rename(enrol.connection, tom, "Sam", "Bell")
    assert list(marks(enrol())) == ["Sam Barker", "Sam Bell 3", "Samuel Brown 2"]


def test_a_number_typed_into_a_name_is_not_mistaken_for_a_mark(enrol):
    assert len(set(marks(enrol("Sam", "Sam", "Sam 2")))) == 3


CANVAS = [("Ana Lee", {"canvas": "11"}), ("Ben Lee", {"canvas": "12"})]
SCHOOL = [("Ben Lee", {"id": "11"}), ("Ana Lee", {"id": "12"})]


@pytest.mark.parametrize("lists", [(CANVAS, SCHOOL), (SCHOOL, CANVAS)])
def test_each_id_stays_with_its_source(enrol, lists):
    for rows in lists:
        ana, ben = enrol(*rows)
    assert (ana.ids, ben.ids) == ({"canvas": "11", "id": "12"}, {"canvas": "12", "id": "11"})


@pytest.mark.parametrize("source", ["canvas", "student number", "id"])
def test_one_number_from_two_lists_is_not_one_child(enrol, source):
    enrol(("Sam Lee", {source: "11"}))
    assert len(enrol(("Sam Park", {"id": "11"}))) == 2


def test_a_school_that_keeps_its_numbers_may_change_a_name(enrol):
    enrol(("Ana Lee", {"id": "71"}), ("Ben Rudd", {"id": "72"}))
    assert len(enrol(("Ana Park", {"id": "71"}), ("Ben Rudd", {"id": "72"}))) == 2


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
    names = enrol("Cher", "Дарья Орлова", "अनु शीला", "Dick Cockburn", long_name)
    assert {pupil.short_name for pupil in names} == {
        "Cher",
        "Дарья О.",
        "अनु शी.",
        "Dick C.",
        "Maria R.",
    }
    assert max(len(pupil.short_name) for pupil in enrol(*["x" * 90 + " y"] * 2)) <= MAX_FULL_NAME


def test_a_given_name_that_is_cut_short_shows_it(enrol):
    names = enrol("Oluwafunmilayomide Ade", "Venkatanarasimhan Rao")
    assert {pupil.short_name for pupil in names} == {"Oluwafunmilayomi… A.", "Venkatanarasimhan R."}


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
