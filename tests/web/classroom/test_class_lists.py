import json
from pathlib import Path

import pytest

from addends.classroom.rosters import MAX_BYTES
from tests.school import Classroom, Teacher, fields_of, words

LISTS = Path(__file__).parents[2] / "classroom" / "rosters" / "lists"
EXPECTED = json.loads((LISTS / "expected.json").read_text(encoding="utf-8"))
CANVAS = b"Student,ID,SIS Login ID,Section\n"
SAMPLES = (
    "canvas.csv",
    "excel-windows.csv",
    "same-first-name.txt",
    "workbook.xlsx",
    "ids-only.csv",
)


@pytest.fixture
def empty(school):
    return Classroom(school, names=())


def upload(room, name, data=None):
    file = (name, (LISTS / name).read_bytes() if data is None else data)
    return room.teacher.post(f"{room.path}/pupils/preview", files={"file": file})


def form_of(preview, answers=None):
    """As the page's script sends it, after the teacher has changed these controls."""
    fields = fields_of(preview)
    answers = json.loads(fields["answers"][0]) | (answers or {})
    return {name: fields[name] for name in ("pieces", "pasted")} | {"answers": json.dumps(answers)}


def confirm(room, preview, answers=None):
    fields = form_of(preview, answers)
    response = room.teacher.post(f"{room.path}/pupils/confirm", fields, files={"unused": b""})
    return response.raise_for_status()


def paste(room, *names):
    return room.do("pupils/preview", names="\n".join(names))


def names(room):
    return [pupil.plain_name for pupil in sorted(room.pupils, key=lambda pupil: pupil.id)]


@pytest.mark.parametrize("file", SAMPLES)
def test_a_list_gives_its_pupils_however_often_it_is_imported(empty, file):
    preview, expected = upload(empty, file), EXPECTED[file]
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
    assert "Looks like the name of a class or group (row 1)" in words(preview)
    changes = {"name.row.2": "Marsh, Zoë", "row.1": "pupil", "name.row.1": "Cass List"}
    assert confirm(empty, preview, changes).url.path.endswith("/lesson")
    assert names(empty) == ["Cass List", "Zoë Marsh", "Mei Lin"]

    preview = paste(empty, "Mei Lin")
    for _ in range(2):
        confirm(empty, preview, {"same.row.1": "new"})
    assert names(empty).count("Mei Lin") == 2


def test_an_answer_to_a_question_reads_the_list_again(empty):
    preview = upload(empty, "year.csv", b"Name,Class\nAna Quill,2A\nBen Rudd,2B\nCy Stowe,2B\n")
    assert "several classes" in words(preview)
    corrected = empty.do("pupils/preview/again", form_of(preview, {"name.row.3": "Benji Rudd"}))
    confirm(empty, empty.do("pupils/preview/again", form_of(corrected, {"class": "2B"})))
    assert names(empty) == ["Benji Rudd", "Cy Stowe"]


def test_the_largest_list_fits_through_the_forms_and_a_larger_is_refused(empty):
    letters = "abcdefghijklmnopqrstuvwxyz"
    rows = [f"Pat{letters[n // 26]}{letters[n % 26]} Lee,{'x' * 3000}" for n in range(500)]
    confirm(empty, upload(empty, "big.csv", "\n".join(["Name,Notes", *rows]).encode()))
    assert len(empty.pupils) == 500
    one_more = empty.do("pupils/preview", names="Ana Quill")
    assert "500 pupils at most" in words(empty.post("pupils/confirm", form_of(one_more)))
    assert empty.post("pupils/preview", names="é" * 20_000).status_code == 413
    assert "over 2 MB" in words(upload(empty, "huge.csv", b"a" * (MAX_BYTES + 1)))


def test_a_refused_paste_is_given_back(empty):
    refusal = empty.post("pupils/preview", names="10442\n10443", page=f"{empty.path}/pupils/add")
    assert refusal.status_code == 400
    assert 'data-field="names"' in refusal.text
    assert r"10442\n10443" in refusal.text


def test_a_new_class_sent_twice_is_one_class_and_its_names_stay_text(school):
    teacher, name = Teacher(school), '<b onclick="x">Al</b> & Co'
    for _ in range(2):
        preview = teacher.do("/teacher/classes", name=name, names="Ana Quill")
    path = preview.text.partition('/pupils/confirm"')[0].rpartition('"')[2]
    lesson = teacher.do(f"{path}/pupils/confirm", form_of(preview, {"name.row.1": name}))
    assert words(teacher.get("/teacher")).count(name) == 1
    for page in (lesson, teacher.get(f"{path}/pupils"), teacher.get("/teacher")):
        assert "<b onclick" not in page.text


def test_a_class_name_that_is_in_use_is_refused(school):
    room = Classroom(school)
    other = Classroom(school, teacher=room.teacher, name="Room 13")
    for path in ("/teacher/classes", f"{other.path}/rename"):
        refusal = room.teacher.post(path, name="room 12", names="New Child", page="/teacher")
        assert (refusal.status_code, 'data-field="name"' in refusal.text) == (400, True)
        assert "You already have a class called Room 12" in words(refusal)
    assert len(room.pupils) == 6


def test_an_unlisted_pupil_is_archived_only_on_request_and_can_come_back(school):
    room = Classroom(school, ["Ana Quill", "Ben Rudd", "Cy Stowe"])
    ana, cy = room["Ana"], room["Cy"]
    room.do("apart", one=ana.id, other=cy.id)
    room.start("Ana", "Ben Cy")
    tablet = room.tablet("Cy")
    preview = paste(room, "Ana Quill", "Ben Rudd")
    assert "1 pupil no longer listed" in words(preview)
    confirm(room, preview)
    assert len(room.pupils) == 3

    page = confirm(room, preview, {f"archive.{cy.id}": "yes", f"archive.{ana.id}": "yes"})
    assert "1 pupil is now in the archive" in words(page)
    assert names(room) == ["Ana Quill", "Ben Rudd"]
    assert room.seating() == ["Ana bot", "Ben bot"]
    assert "Cy S." not in words(tablet.get("/garden"))
    assert tablet.post("/class/card", card=cy.card).status_code == 404
    assert "Cy S." not in words(tablet.get("/class/names"))
    for kept in (f"report/{cy.id}", f"pupils/{cy.id}", f"export/{cy.id}"):
        assert "Cy Stowe" in room.get(kept).text
    room.control("end")
    for other in ("lesson", "lesson/ended", "report", "credit", "print"):
        assert room.get(other).status_code == 200

    again = paste(room, "Cy Stowe")
    assert "back from the archive" in words(again)
    confirm(room, again)
    assert room["Cy"] == cy
    room.do(f"pupils/{cy.id}/archive")
    room.do(f"pupils/{cy.id}/bring-back")
    assert room["Cy"] == cy


def test_the_teacher_says_which_namesake_a_gradebook_means(school):
    room = Classroom(school, ["Sam Brown", "Sam Brown"])
    first, second = room.pupils
    preview = upload(room, "c.csv", CANVAS + b'"Brown, Sam",11,,A\n"Brown, Sam",12,,A')
    assert "Several pupils have this name" in words(preview)
    confirm(room, preview, {"same.row.2": str(second.id)})
    confirm(room, upload(room, "s.csv", b"Student,ID,Section\nSam Brown,11,A\nSam Brown,12,A"))
    room.do("credit/adjustments", pupil=first.id, points="5")
    rows = room.get("credit/canvas.csv").text.splitlines()[2:]
    assert rows == ['"Brown, Sam",12,,,A,5', '"Brown, Sam",11,,,A,0']

    again = upload(room, "c.csv", CANVAS + b'"Brown, Sam",11,,A')
    confirm(room, again, {"same.row.2": str(first.id)})
    assert [pupil.ids.get("canvas") for pupil in room.pupils] == ["11", None]
