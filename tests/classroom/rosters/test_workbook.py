import io
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook

from addends.classroom.rosters import RosterError, read_roster

SHEET = "xl/worksheets/sheet1.xml"
CLASS = [["Name"], ["Ana"], ["Ben"]]


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def altered(change, part=SHEET):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(saved(workbook(A=CLASS)))) as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == part else old.read(name))
    return file.getvalue()


def names(data, **answers):
    return [pupil.name for pupil in read_roster(data, answers).pupils]


def test_empty_hidden_and_note_sheets_are_passed_over():
    book = workbook(Empty=[], Old=[["Name"], ["Gone"]], Notes=[["Bring dice"]], Now=CLASS)
    book["Old"].sheet_state = "hidden"
    assert names(saved(book)) == ["Ana", "Ben"]


def test_several_classes_raise_a_question():
    roster = read_roster(saved(workbook(A=CLASS, B=[[None, "Cy"], [None, "Di"]])), {"sheet": "B"})
    assert list(roster.decisions["sheet"].choices) == ["A", "B"]
    assert [pupil.name for pupil in roster.pupils] == ["Cy", "Di"]


@pytest.mark.parametrize("file", ["workbook.xls", "workbook.ods"])
def test_other_formats_and_their_numbers(file):
    zoe, *others = read_roster((Path(__file__).with_name("lists") / file).read_bytes()).pupils
    assert (zoe.name, zoe.ids, len(others)) == ("Zoë Marsh", {"id": "71"}, 3)


def test_a_csv_left_in_one_column():
    data = saved(workbook(A=[["Surname;Forename"], ["Lee;Ana"]]))
    assert names(data) == ["Ana Lee"]


def test_a_wrong_declared_size_hides_nobody():
    assert names(altered(lambda xml: xml.replace(b"A1:A3", b"A1:A1"))) == ["Ana", "Ben"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda xml: xml + b" " * 30_000_000, "too large"),
        (lambda xml: xml.replace(b'r="A3"', b'r="XFD1048576"'), "too large"),
        (lambda xml: xml.replace(b'r="A3"', b'r="C1048576"'), "too large"),
        (lambda xml: xml[:-140], "damaged"),
    ],
    ids=["zip bomb", "far corner", "distant row", "cut short"],
)
def test_hostile_and_broken_sheets(change, cause):
    with pytest.raises(RosterError, match=cause):
        read_roster(altered(change))


def test_other_archives():
    with pytest.raises(RosterError, match="damaged"):
        read_roster(saved(workbook(A=CLASS))[:900])
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("content.xml", "<office/>")
    with pytest.raises(RosterError, match="not a workbook"):
        read_roster(file.getvalue())
