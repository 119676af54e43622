import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from addends.classroom.rosters import MAX_BYTES, MAX_NAME, RosterError, read_roster, split_name
from addends.cli import main

LISTS = Path(__file__).with_name("lists")
EXPECTED = json.loads((LISTS / "expected.json").read_text(encoding="utf-8"))
TWO = ["Zoë Marsh", "José Peña"]


def names(data, **answers):
    return [pupil.name for pupil in read_roster(data, answers).pupils]


@pytest.mark.parametrize("file", EXPECTED)
def test_the_command_reads_each_sample(file, capsys):
    status = main(["roster", str(LISTS / file), "--json"])
    out, err = capsys.readouterr()
    if EXPECTED[file] is None:
        assert status == 1
        assert "no column has pupils' names (the headings are SIS ID" in err
    else:
        assert [pupil["name"] for pupil in json.loads(out)["pupils"]] == EXPECTED[file]


def test_the_command_shows_questions_and_takes_answers(tmp_path, capsys):
    file = tmp_path / "list.csv"
    file.write_text("Marsh,Zoe\nPena,Jose\n", encoding="utf-8")
    assert main(["roster", str(file)]) == 0
    assert "--answer names=2  Zoe Marsh, Jose Pena" in capsys.readouterr().out
    assert main(["roster", str(file), "--answer", "names=2"]) == 0
    assert "\n  Zoe Marsh\n" in capsys.readouterr().out
    assert main(["roster", str(file), "--answer", "names=9"]) == 1
    assert main(["roster", str(tmp_path)]) == 1
    assert "cannot read" in capsys.readouterr().err


@pytest.mark.parametrize(
    "text",
    [
        "LAST_NAME|first-name\nMarsh|Zoë\nPeña|José",
        "sep=;\r\nApellidos;Nombre\r\nMarsh;Zoë\r\nPeña;José\r\n",
        "Nº\tNombre(s)\tApellido(s)\r1\tZoë\tMarsh\r2\tJosé\tPeña",
        "Nombre del alumno,Edad\nZoë Marsh,8\nJosé Peña,9",
        "Apellidos y nombre\nMarsh, Zoë\nPeña, José",
        "Apellidos y nombre\nMarsh Zoë\nPeña José",
        "Name\nMarsh, Zoë\nPeña, José",
        "Last, First\nMarsh, Zoë\nPeña, José",
        "Name,Surname\nZoë,Marsh\nJosé,Peña",
        "Name,Surname\nZoë Marsh,Marsh\nJosé Peña,Peña",
        "Students\n\nTeacher,Ms Vale\nStudent's First Name,Surname\nZoë,Marsh\nJosé,Peña",
        "Parent name,Student name\nAl Marsh,Zoë Marsh\nEva Peña,José Peña\nTotal: 2,",
        "| Name | Age |\n|---|---|\n| Zoë Marsh | 8 |\n| José Peña | 9 |",
        "First name   Last name\nZoë          Marsh\nJosé         Peña",
        '"First name,Last name"\n"Zoë,Marsh"\n"José,Peña"',
        "'First name','Last name'\n'Zoë','Marsh'\n'José','Peña'",
        'First name,Last name\nZoë,"Marsh\nJosé,Peña',
        'First name,Last name,Notes\nZoë,Marsh,"two\n\nlines"\nJosé,Peña,',
        "First name,Last name\nZoë,Marsh\nFirst name,Last name\nJosé,Peña",
        "Voornaam,Achternaam,Cijfer\nZoë,Marsh,7\nJosé,Peña,8",
        "1\tZoë\tMarsh\tF\n2\tJosé\tPeña\tM",
        "1001,Zoë Marsh,z@school.example\n1002,José Peña,j@school.example",
        "Zoë Marsh <z@school.example>\nJosé Peña (j@school.example)",
        "Ms Vale's class\n• Zoë Marsh\n- [ ] José Peña\n2 pupils",
        "Class 3B\n(1) Marsh, Zoë\n#2 Peña, José",
        "Badgers\n1. Zoë Marsh\n2. José Peña",
        "Badgers\n\nMarsh, Zoë\nPeña, José",
        "```text\nZoë Marsh\nJosé Peña\n```",
        "Zoë Marsh\0\nJosé Peña\n".encode(),
        "1, Zoë Marsh\n2, José Peña",
        "Marsh, Zoë, 3B, F\nPeña, José, 3B, M",
        "Name,First name\nMarsh,Zoë\nPeña,José",
        "First name,Name\nZoë,Zoë Marsh\nJosé,José Peña",
        "First name,Last name\nZoë,Marsh\nJosé,Peña\nTotal,2",
        "Mrs Vale\n3º B\nGirls\nZoë Marsh\nBoys\nJosé Peña",
        "Badgers, Room 12\nZoë Marsh\nJosé Peña",
        "a) Zoë Marsh\nb. José Peña",
        "1.\tZoë Marsh\n2.\tJosé Peña",
        "Zoë Marsh, José Peña",
        "Zoë Marsh; José Peña",
        "Zoë Marsh,\nJosé Peña,",
        "\ufeffZoe\u0308\u00a0Marsh\u200b\u2028José  Peña",
        "ZoÃ« Marsh\nJosÃ© PeÃ±a",
    ],
)
def test_shapes_of_list(text):
    assert names(text) == TWO


@pytest.mark.parametrize(
    "encoding",
    ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman", "cp850"],
)
def test_western_encodings(encoding):
    assert names("First name,Last name\r\nZoë,Marsh\r\nJosé,Peña\r\n".encode(encoding)) == TWO


@pytest.mark.parametrize(
    ("encoding", "people"),
    [
        ("cp1252", "Zoë Marsh"),
        ("cp1252", "Ángel Núñez|Søren O’Neill|François Müller"),
        ("mac_roman", "Ángel Núñez|María García"),
        ("cp1250", "Łukasz Wałęsa|Małgorzata Żak"),
        ("cp1250", "Jiří Dvořák|Tomáš Černý"),
        ("cp1254", "Ayşe Yılmaz|Çağrı Şahin"),
        ("cp1251", "Иван Петров|Мария Соколова"),
        ("cp1253", "Γιώργος Παπαδόπουλος|Μαρία Νικολάου"),
        ("cp1255", "נועה כהן|דוד לוי"),
        ("cp1256", "محمد علي|فاطمة حسن"),
        ("gb18030", "王小明|张伟|李娜"),
        ("cp950", "王小明|陳美玲|林志豪"),
        ("cp932", "山田 太郎|佐藤 さくら"),
        ("cp949", "김민준|이서연"),
    ],
)
def test_older_encodings_are_told_apart_and_asked_about(encoding, people):
    roster = read_roster(people.replace("|", "\r\n").encode(encoding))
    assert [pupil.name for pupil in roster.pupils] == people.split("|")
    assert [question.key for question in roster.questions] == ["encoding"]


def test_the_teacher_can_choose_another_encoding():
    assert names("Věra Malá".encode("cp1250"), encoding="cp1250") == ["Věra Malá"]


REAL_NAMES = [
    *("Dick Cummings", "Phuc Dong", "Nan Null", "None True", "Test Student", "Class Petersen"),
    *("Date", "Page", "May", "O", "A. J. Room", "Sam 2", "Sam B.", "d'Arcy o'Hara", "ANA DE LEÓN"),
    *("李明", "محمد علي", "علی\u200cرضا", "प्रिया शर्मा", "Nguyễn Thị Ánh", "ʻIolani", "=SUM(A1)"),
]


@pytest.mark.parametrize("heading", ["", "Name\n"])
def test_no_real_name_is_filtered(heading):
    assert names(heading + "\n".join(REAL_NAMES)) == REAL_NAMES


def test_surnames_that_look_like_headings_or_labels():
    assert names("Child, Julia\nLast, James\nNo, Min") == ["Julia Child", "James Last", "Min No"]
    assert names("Last Name,First Name\nDate,\nDate,Kimiko\n,Sukarno") == ["Kimiko Date", "Sukarno"]


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("Mary Jane Oakes", ("Mary Jane", "Oakes")),
        ("Ana de la Cruz", ("Ana", "de la Cruz")),
        ("King, Martin, Jr.", ("Martin", "King Jr.")),
        ("Martin King, Jr.", ("Martin", "King Jr.")),
        ("Sam", ("Sam", "")),
    ],
)
def test_split_name(text, parts):
    assert split_name(text) == parts


def test_initials_are_list_markers_only_in_order():
    assert (
        names("A. Ana\nB. Ben\nC. Cy") == names("I. Ana\nII. Ben\nIII. Cy") == ["Ana", "Ben", "Cy"]
    )
    assert names("A. Lee\nC. Ray\nJ. Day") == ["A. Lee", "C. Ray", "J. Day"]


def test_a_whole_name_beside_its_parts_is_not_doubled():
    assert names("Name,First name\nZoë Marsh,Zoë\nSukarno,Sukarno") == ["Zoë Marsh", "Sukarno"]
    assert names("姓,名\n王,小明") == ["小明 王"]


def test_two_spanish_surnames():
    text = "Apellido paterno,Apellido materno,Nombre\nPeña,Ruiz,José Luis"
    assert (
        names(text) == names("Apellidos y nombres\nPeña Ruiz José Luis") == ["José Luis Peña Ruiz"]
    )


def test_only_a_gradebooks_identifiers_are_kept():
    canvas = read_roster((LISTS / "canvas.csv").read_bytes()).pupils[0]
    assert canvas.ids == {"canvas": "11", "sis_id": "0071", "login": "zm", "section": "3B"}
    assert read_roster("Student,ID,SIS Login ID\nSam,1,s@school.example").pupils[0].ids == {
        "id": "1"
    }


def test_repeats_go_by_id_and_never_by_name():
    roster = read_roster("Name,ID\nSam,1\nSam,2\nSam,1\nIvy,3\nAl,3")
    assert [(pupil.name, pupil.ids) for pupil in roster.pupils] == [
        ("Sam", {"id": "1"}),
        ("Sam", {"id": "2"}),
        ("Ivy", {}),
        ("Al", {}),
    ]
    assert [(row.row, row.reason) for row in roster.skipped] == [
        (4, "the same pupil and ID as row 2")
    ]


def test_questions_about_commas_and_classes():
    assert names("Ana, Ben, Cy, and Di") == ["Ana", "Ben", "Cy", "Di"]
    assert names("de León, Mary Jane", commas="name") == ["Mary Jane de León"]
    two_classes = "Name,Class\nAna,3A\nBen,3B"
    assert names(two_classes) == ["Ana", "Ben"]
    assert names(two_classes, **{"class": "3B"}) == ["Ben"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (" \n,,\n", "empty"),
        ("First name,Last name\n", "no pupils under"),
        ("Username\nzmarsh\njpena", "no column has pupils' names"),
        ("13001\n13002", "a number, code or address"),
        ("a@school.example", "no pupils' names"),
        (b"%PDF-1.7", "a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1", "old Office file"),
        (b"<html><table>", "a web page"),
        (bytes(range(256)), "not a text file"),
        (b"\xff\xfeZ\0o", "damaged"),
        pytest.param(b"a" * (MAX_BYTES + 1), "over 2 MB", id="bytes"),
        pytest.param("a" * 60_000, "line 1 is too long", id="line"),
        pytest.param("Al\n" * 600, "600 names", id="pupils"),
        pytest.param("Al\n" * 6000, "over 5,000 rows", id="rows"),
    ],
)
def test_refusals_name_the_cause(data, cause):
    with pytest.raises(RosterError, match=cause):
        read_roster(data)


PIECES = [*',;\t|"\n\r\0=@1. ', "Name", "First name", "Surname", "ID", "Class", "Zoë", "李", "Jr"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.binary(max_size=60))
def test_anything_gives_tidy_pupils_or_a_refusal(data):
    try:
        roster = read_roster(data)
    except RosterError as error:
        assert "\n" not in str(error)
    else:
        assert roster.pupils
        for pupil in roster.pupils:
            assert 0 < len(pupil.name) <= MAX_NAME
            assert pupil.name == " ".join(pupil.name.split())
            assert "\0" not in pupil.name
