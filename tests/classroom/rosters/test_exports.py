"""Invented lists, in the shapes of schools' systems and of teachers' own documents."""

import pytest

from addends.classroom.rosters import read_roster

CLASS = "Ana Quill\nBen Rudd\nCy Stowe"


def asked(roster):
    return {question.key: question.chosen for question in roster.questions}


@pytest.mark.parametrize(
    "text",
    [
        "Surname Forename,Gender,Reg,Adno\nDe La Cruz Ana,F,3B,71\nRudd Ben,M,3B,72",
        "student.studentNumber,student.lastName,student.firstName\n71,De La Cruz,Ana\n72,Rudd,Ben",
        "Stu Last Name,Stu First Name,Other ID,Gr\nDe La Cruz,Ana,71,03\nRudd,Ben,72,03",
        "Stu#,Last Name,First Name,Perm ID\n1,De La Cruz,Ana,71\n2,Rudd,Ben,72",
        "Alumno/a;Estado Matrícula;Nº Id. Escolar\nDe La Cruz, Ana;;71\nGil, Eva;Trasladada;70\n"
        "Rudd, Ben;;72",
        "Name\tID\nDe La Cruz, Ana (F)\t71\nRudd, Ben (M) *\t72",
    ],
)
def test_an_export_gives_names_and_ids(text):
    found = [(pupil.given, pupil.family, pupil.ids) for pupil in read_roster(text).pupils]
    assert found == [("Ana", "De La Cruz", {"id": "71"}), ("Ben", "Rudd", {"id": "72"})]


@pytest.mark.parametrize(
    ("top", "guess"),
    [
        ("Oak Class", "title"),
        ("The Otters", "title"),
        ("Tuesday maths", "title"),
        ("Foxes", "pupil"),
        ("RED FOXES", "pupil"),
        ("Red Foxes\n", "pupil"),
    ],
)
def test_a_first_line_that_is_unlike_the_rest_is_asked_about(top, guess):
    text = f"{top}\n{CLASS}"
    assert asked(read_roster(text)) == {"first": guess}
    assert len(read_roster(text, {"first": "pupil"}).pupils) == 4
    without = read_roster(text, {"first": "title"})
    assert ([row.text for row in without.skipped], len(without.pupils)) == ([top.strip()], 3)


@pytest.mark.parametrize("text", [f"Dee Thorn\n{CLASS}", "Dee\nAna Q.\nBen\nCy"])
def test_an_ordinary_first_name_is_not_asked_about(text):
    assert asked(read_roster(text)) == {}


def test_a_list_in_two_columns_is_asked_about():
    text = "1\tAna Quill\t4\tDee Thorn\n2\tBen Rudd\t5\tEli Voss\n3\tCy Stowe"
    assert "columns" in asked(read_roster(text))
    pupils = read_roster(text, {"columns": "several"}).pupils
    assert sorted(pupil.given for pupil in pupils) == ["Ana", "Ben", "Cy", "Dee", "Eli"]
