import io
import zipfile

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


def altered(change, part=SHEET, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(saved(workbook(A=CLASS)))) as old,
        zipfile.ZipFile(file, "w", method) as new,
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
    data = saved(workbook(A=CLASS, B=[[None, "Cy"], [None, "Di"]]))
    assert read_roster(data).questions[0].choices == {"A": "A (2)", "B": "B (2)"}
    assert names(data, sheet="B") == ["Cy", "Di"]


def test_ids_keep_the_zeros_that_the_sheet_shows():
    book = workbook(A=[["Name", "ID"], ["Ana", 71], ["Ben", 72.0]])
    book["A"]["B2"].number_format = "0000"
    assert [pupil.ids["id"] for pupil in read_roster(saved(book)).pupils] == ["0071", "72"]


def test_a_csv_left_in_one_column():
    data = saved(workbook(A=[["Surname;Forename"], ["Lee;Ana"]]))
    assert names(data) == ["Ana Lee"]


def test_a_wrong_declared_size_hides_nobody():
    assert names(altered(lambda xml: xml.replace(b"A1:A3", b"A1:A1"))) == ["Ana", "Ben"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda xml: xml + b" " * 30_000_000, "too large"),
        (
            lambda xml: xml.replace(b"<sheetData>", b"<sheetData>" + b"<row/>" * 400_000),
            "too large",
        ),
        (lambda xml: xml.replace(b'<row r="3"', b'<row r="99999999999"'), "too large"),
        (lambda xml: b'<!DOCTYPE a [<!ENTITY e "x">]>' + xml.replace(b"Ana", b"&e;"), "damaged"),
        (lambda xml: xml[:-40], "damaged"),
    ],
    ids=["zip bomb", "tags", "distant row", "entities", "cut short"],
)
def test_hostile_and_broken_sheets(change, cause):
    with pytest.raises(RosterError, match=cause):
        read_roster(altered(change))


def test_other_archives():
    with pytest.raises(RosterError, match="damaged"):
        read_roster(saved(workbook(A=CLASS))[:900])
    with pytest.raises(RosterError, match="damaged"):
        read_roster(altered(bytes, method=zipfile.ZIP_BZIP2))
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("content.xml", "<office/>")
    with pytest.raises(RosterError, match="not an XLSX workbook"):
        read_roster(file.getvalue())
