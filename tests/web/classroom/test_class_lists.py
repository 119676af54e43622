import json
from pathlib import Path

import pytest

from addends.classroom.rosters import MAX_BYTES
from tests.school import Classroom, Teacher, fields_of, words

LISTS = Path(__file__).parents[2] / "classroom" / "rosters" / "lists"
EXPECTED = json.loads((LISTS / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture
def empty(school):
    return Classroom(school, names=())


def upload(room, name, data=None):
    file = (name, (LISTS / name).read_bytes() if data is None else data)
    return room.teacher.post(f"{room.path}/pupils/preview", files={"file": file})


def confirm(room, preview, **changes):
    return room.do("pupils/confirm", fields_of(preview) | changes)


def names(room):
    return [pupil.plain_name for pupil in sorted(room.pupils, key=lambda pupil: pupil.id)]


@pytest.mark.parametrize(("file", "expected"), EXPECTED.items())
def test_each_list_gives_its_pupils_however_often_it_is_imported(empty, file, expected):
    preview = upload(empty, file)
    assert names(empty) == []
    if expected is None:
        assert preview.status_code == 400
        assert "name" in preview.text.partition('role="alert"')[2].partition("</div>")[0]
        return
    confirm(empty, preview)
    confirm(empty, preview)
    again = upload(empty, file)
    assert f"{len(expected)} pupils already in the class" in words(again)
    assert "Nobody new" in words(confirm(empty, again))
    assert names(empty) == expected


def test_nothing_is_kept_but_names_and_gradebook_ids(empty, school):
    text = (
        "First name,Last name,Student ID,Email,Birthday\nZoë,Marsh,4471,zed@example.org,2019-03-04"
    )
    confirm(empty, upload(empty, "list.csv", text.encode()))
    assert list(empty["Zoë"].ids.values()) == ["4471"]
    saved = b"".join(file.read_bytes() for file in school.data.glob("addends.sqlite3*"))
    assert b"4471" in saved
    assert b"zed@example.org" not in saved
    assert b"2019-03-04" not in saved


def test_the_teacher_corrects_drops_and_rescues_rows(empty):
    preview = empty.do("pupils/preview", names="Class list\nZoe Marsh\nMs Rivera\nMei Lin")
    assert "Row 1: a title" in words(preview)
    changes = {"name.0": "Marsh, Zoë", "keep": ["0", "2"], "rescue": "1", "skipped.1": "Cass List"}
    assert confirm(empty, preview, **changes).url.path.endswith("/lesson")
    assert names(empty) == ["Zoë Marsh", "Mei Lin", "Cass List"]

    confirm(empty, empty.do("pupils/preview", names="Mei Lin"), namesake="0")
    assert names(empty).count("Mei Lin") == 2


def test_an_answer_to_a_question_reads_the_list_again(empty):
    preview = upload(empty, "year.csv", b"Name,Class\nAna Quill,2A\nBen Rudd,2B\nCy Stowe,2B\n")
    assert "several classes" in words(preview)
    confirm(empty, empty.do("pupils/preview", fields_of(preview) | {"answer.class": "2B"}))
    assert names(empty) == ["Ben Rudd", "Cy Stowe"]


def test_the_largest_list_fits_through_the_forms_and_a_larger_is_refused(empty):
    letters = "abcdefghijklmnopqrstuvwxyz"
    rows = [f"Pat{letters[n // 26]}{letters[n % 26]} Lee,{'x' * 3000}" for n in range(500)]
    confirm(empty, upload(empty, "big.csv", "\n".join(["Name,Notes", *rows]).encode()))
    assert len(empty.pupils) == 500
    one_more = empty.do("pupils/preview", names="Ana Quill")
    assert "500 pupils at most" in words(empty.post("pupils/confirm", fields_of(one_more)))
    assert "over 2 MB" in words(upload(empty, "huge.csv", b"a" * (MAX_BYTES + 1)))


def test_a_refused_paste_is_given_back(empty):
    refusal = empty.post("pupils/preview", names="10442\n10443")
    assert refusal.status_code == 400
    assert "10442\n10443</textarea>" in refusal.text


def test_a_new_class_sent_twice_is_one_class_and_its_names_stay_text(school):
    teacher, name = Teacher(school), '<b onclick="x">Al</b> & Co'
    for _ in range(2):
        preview = teacher.do("/teacher/classes", name=name, names="Ana Quill")
    path = preview.text.partition('/pupils/confirm"')[0].rpartition('"')[2]
    lesson = teacher.do(f"{path}/pupils/confirm", fields_of(preview) | {"name.0": name})
    assert words(teacher.get("/teacher")).count(name) == 1
    for page in (lesson, teacher.get(f"{path}/pupils"), teacher.get("/teacher")):
        assert "<b onclick" not in page.text
