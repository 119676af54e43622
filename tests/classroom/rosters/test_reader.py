import json
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from addends.classroom.rosters import MAX_BYTES, MAX_FULL_NAME, RosterError, read_roster
from addends.classroom.rosters.names import split_name
from addends.cli import main
from addends.language.typed_names import clean_name

LISTS = Path(__file__).with_name("lists")
EXPECTED = {
    file: names["or_ask"] if isinstance(names, dict) else names
    for file, names in json.loads((LISTS / "expected.json").read_text(encoding="utf-8")).items()
}
TEXTS = [file for file, names in EXPECTED.items() if names and not file.endswith(".xlsx")]
TWO = ["Zoë Marsh", "José Peña"]


def names(data, **answers):
    return [pupil.name for pupil in read_roster(data, answers).pupils]


def text_of(file):
    is_old = file in ("excel-windows.csv", "portuguese-excel.csv")
    return (LISTS / file).read_text(encoding="cp1252" if is_old else "utf-8-sig")


@pytest.mark.parametrize("file", EXPECTED)
def test_the_command_reads_each_sample(file, capsys):
    status = main(["roster", str(LISTS / file), "--json"])
    out, err = capsys.readouterr()
    if EXPECTED[file] is None:
        assert status == 1
        assert "No column has pupils’ names" in err
    else:
        assert [pupil["name"] for pupil in json.loads(out)["pupils"]] == EXPECTED[file]


@pytest.mark.parametrize("file", TEXTS)
def test_each_sample_reads_the_same_however_it_is_saved(file):
    text = text_of(file)
    for encoding in (
        "utf-8-sig",
        "utf-16",
        "utf-16-le",
        "utf-16-be",
        "utf-32",
        "cp1252",
        "mac_roman",
    ):
        assert names(text.replace("\n", "\r\n").encode(encoding)) == EXPECTED[file], encoding
    assert names(unicodedata.normalize("NFD", text).replace("\n", "\r").encode()) == EXPECTED[file]
    from_dos = text.encode("cp850")
    assert read_roster(from_dos).decisions["encoding"].doubtful != text.isascii()
    assert names(from_dos, encoding="cp850") == EXPECTED[file]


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


def test_the_command_lists_every_decision_of_the_page_on_request(capsys):
    def questions(*answers):
        assert main(["roster", str(LISTS / "plain.csv"), "--json", *answers]) == 0
        return {each["key"]: each for each in json.loads(capsys.readouterr().out)["questions"]}

    assert list(questions()) == ["more"]
    everything = questions("--answer", "more=yes")
    assert everything.keys() == {"more", *read_roster((LISTS / "plain.csv").read_bytes()).decisions}
    for key in ("order", "row.3", "start", "separator"):
        for choice in everything[key]["choices"]:
            assert questions("--answer", f"{key}={choice}")[key]["chosen"] == choice


def test_a_refused_list_still_shows_the_ways_to_read_it(capsys):
    assert main(["roster", str(LISTS / "ids-only.csv"), "--answer", "more=yes"]) == 1
    assert "--answer column.3=whole" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("encoding", "people"),
    [
        ("cp1252", "Zoë Marsh"),
        ("cp1252", "Ángel Núñez|Søren O’Neill|François Müller"),
        ("mac_roman", "Ángel Núñez|María García"),
        ("cp1254", "Ayşe Yılmaz|Çağrı Şahin"),
        ("cp1251", "Иван Петров|Мария Соколова"),
        ("cp1253", "Γιώργος Παπαδόπουλος|Μαρία Νικολάου"),
        ("cp1255", "נועה כהן|דוד לוי"),
        ("cp1256", "محمد علي|فاطمة حسن"),
        ("gb18030", "王小明|张伟|李娜|刘洋|陈静|杨丽|赵国强|黄晓东"),
        ("cp950", "王小明|陳美玲|林志豪"),
        ("cp949", "김민준|이서연"),
    ],
)
def test_older_encodings_are_told_apart_and_asked_about(encoding, people):
    roster = read_roster(people.replace("|", "\r\n").encode(encoding))
    assert [pupil.name for pupil in roster.pupils] == people.split("|")
    assert roster.decisions["encoding"].doubtful


@pytest.mark.parametrize(("encoding", "name"), [("cp1250", "Věra Malá"), ("cp932", "山田 太郎")])
def test_the_teacher_can_choose_another_encoding_by_its_spelling(encoding, name):
    assert name in read_roster(name.encode(encoding)).decisions["encoding"].choices[encoding]
    assert names(name.encode(encoding), encoding=encoding) == [name]


def test_a_long_run_of_accents_is_not_composed():
    text = "a" + "\u0301\u0323" * 40_000
    assert clean_name(text) == text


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
        ("Meer, Lotte van der", ("Lotte", "van der Meer")),
        ("Sam", ("Sam", "")),
    ],
)
def test_split_name(text, parts):
    assert split_name(text) == parts


def test_initials_are_list_markers_only_in_order():
    assert names("A. Ana\nB. Ben\nC. Cy") == ["Ana", "Ben", "Cy"]
    assert names("I. Ana\nII. Ben\nIII. Cy") == ["Ana", "Ben", "Cy"]
    assert names("A. Lee\nC. Ray\nJ. Day") == ["A. Lee", "C. Ray", "J. Day"]


def test_capitals_set_off_a_family_name():
    for text in ("LE GALL Marie Lou\nROY Noé", "Marie Lou LE GALL\nNoé ROY"):
        assert [pupil.given for pupil in read_roster(text).pupils] == ["Marie Lou", "Noé"]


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
        "canvas": "1"
    }


def test_repeats_go_by_id_and_never_by_name():
    roster = read_roster("Name,ID\nSam,1\nSam,2\nSam,1\nIvy,3\nAl,3")
    assert [(pupil.name, pupil.ids) for pupil in roster.pupils] == [
        ("Sam", {"id": "1"}),
        ("Sam", {"id": "2"}),
        ("Ivy", {}),
        ("Al", {}),
    ]
    assert [(entry.row.number, entry.remark) for entry in roster.entries if not entry.taken] == [
        (4, "The same pupil and ID as row 2")
    ]


def test_questions_about_commas_and_classes():
    assert names("Ana, Ben, Cy, and Di") == ["Ana", "Ben", "Cy", "Di"]
    assert names("de León, Mary Jane", separator="none") == ["Mary Jane de León"]
    two_classes = "Name,Class\nAna,3A\nBen,3B"
    assert names(two_classes) == ["Ana", "Ben"]
    assert names(two_classes, **{"class": "3B"}) == ["Ben"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (" \n,,\n", "empty"),
        ("First name,Last name\n", "only headings"),
        ("Username\nzmarsh\njpena", "No column has pupils’ names"),
        ("13001\n13002", "No row"),
        ("a@school.example", "No row"),
        (b"%PDF-1.7", "document"),
        (b"\xd0\xcf\x11\xe0\xa1", "password"),
        (b"<html><table>", "web page"),
        (bytes(range(256)), "not a table"),
        pytest.param(b"a" * (MAX_BYTES + 1), "over 2 MB", id="bytes"),
        pytest.param("a" * 60_000, "line is too long", id="line"),
        pytest.param("Al\n" * 600, "not 600", id="pupils"),
        pytest.param("Al\n" * 6000, "over 5,000 rows", id="rows"),
    ],
)
def test_refusals_name_the_cause(data, cause):
    try:
        problem = read_roster(data).problem
    except RosterError as error:
        problem = str(error)
    assert cause in problem


PIECES = [*',;\t|"\n\r\0=@1. ', "Name", "First name", "Surname", "ID", "Class", "Zoë", "李", "Jr"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.binary(max_size=60))
def test_anything_gives_tidy_pupils_or_a_refusal(data):
    try:
        roster = read_roster(data)
    except RosterError as error:
        assert "\n" not in str(error)
    else:
        assert roster.pupils or roster.problem
        for pupil in roster.pupils:
            assert 0 < len(pupil.name) <= MAX_FULL_NAME
            assert pupil.name == " ".join(pupil.name.split())
            assert "\0" not in pupil.name
