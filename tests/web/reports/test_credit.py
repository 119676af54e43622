import csv
import io
from datetime import date

import pytest
from openpyxl import load_workbook

from addends.classroom.reports.period import midnight
from addends.classroom.rosters import read_roster
from addends.classroom.rosters.enrolment import typed_pupil
from addends.learning.attempts import Attempt
from addends.store.learners.progress import save_attempts, save_result

MARCH, APRIL = midnight(date(2026, 3, 10)), midnight(date(2026, 4, 10))


def sheet(server, group, file="credit.csv"):
    content = group.get(server, f"/credit/{file}").raise_for_status().content
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))


def points(server, group, query=""):
    return [row[-1] for row in sheet(server, group, f"credit.csv{query}")[1:]]


@pytest.fixture
def group(server, make_group):
    group = make_group("Ana", "Ben", "Cy")
    ana, ben, cy = group.learners
    played = [
        (MARCH, True, "table", [ana, ben]),
        (APRIL, True, "cards", [ana, ben, cy]),
        (APRIL, True, "home", [ana]),
        (APRIL, True, "puzzle", [ben]),
        (APRIL, False, "table", [cy]),
    ]
    sums = [
        Attempt("claim", (6, 4), 10, True),
        Attempt("missing", (6,), 10, True, hinted=True),
        Attempt("total", (6, 4, 2), 12, True),
        Attempt("claim", (6, 5), 10, False),
        Attempt("fit", (6, 1), 20, True, gaps=2),
    ]
    with server.services.db.writing() as connection:
        for number, (at, finished, source, learners) in enumerate(played):
            players = [(learner, False, 0, False) for learner in learners] + [(None, True, 9, True)]
            for _ in range(2):
                key = f"{ana}.{number}"
                save_result(connection, key, "kardkuro", None, at, finished, players, source)
        save_attempts(connection, [(cy, None, "kardkuro", "m", APRIL, one) for one in sums])
    return group


def test_a_finished_game_earns_a_point_by_default(server, group):
    assert points(server, group) == ["3", "2", "1"]


def test_sums_puzzles_and_new_partners(server, group):
    group.post(server, "/credit", per_sum="0,1", per_puzzle="5")
    assert points(server, group) == ["0", "5", "0.3"]
    group.post(server, "/credit", per_partner="10")
    assert points(server, group) == ["20", "20", "20"]
    assert points(server, group, "?from=2026-04-01") == ["10", "10", "20"]
    assert points(server, group, "?to=2026-03-31") == ["10", "10", "0"]


def test_erasing_a_partner_costs_nobody_credit(server, group):
    group.post(server, "/credit", per_partner="10")
    group.post(server, f"/erase/{group.pupils[0].id}")
    assert points(server, group) == ["20", "20"]


def test_adjustments_come_after_the_cap(server, group, make_group):
    ana, _, cy = group.learners
    group.post(server, "/credit", per_game="1", cap="2")
    group.post(server, "/credit/adjustments?to=2026-03-31", pupil=ana, points="1.25")
    group.post(server, "/credit/adjustments", pupil=cy, points="-4")
    assert points(server, group) == ["3.25", "2", "0"]
    assert points(server, group, "?to=2026-03-31") == ["2.25", "1", "0"]

    number = group.get(server, "/credit").text.split('name="adjustment" value="')[1].split('"')[0]
    other = make_group("Di")
    other.post(server, "/credit/adjustments/remove", adjustment=number)
    assert other.post(server, "/credit/adjustments", pupil=ana, points="9").status_code == 400
    assert points(server, group)[0] == "3.25"
    group.post(server, "/credit/adjustments/remove", adjustment=number)
    assert points(server, group)[0] == "2"


@pytest.mark.parametrize("bad", ["-1", "1001", "0.001", "nan", "1e3", "two"])
def test_bad_points_change_nothing(server, group, bad):
    page = group.post(server, "/credit", per_game=bad)
    assert (page.status_code, "This must be a number" in page.text) == (400, True)
    assert points(server, group) == ["3", "2", "1"]


def test_names_stay_text_in_spreadsheets(server, make_group):
    listed = read_roster("Name,ID\nZoë Peña,0071\n=SUM(A1),2").pupils
    group = make_group(*listed, typed_pupil("@Al;=B1"))
    assert [row[0] for row in sheet(server, group)[1:]] == ["'=SUM(A1)", "'@Al;'=B1", "Zoë Peña"]
    book = load_workbook(io.BytesIO(group.get(server, "/credit/credit.xlsx").content)).active
    assert (book["A2"].value, book["A2"].data_type) == ("=SUM(A1)", "s")
    assert (book["A4"].value, book["D4"].value, book["K4"].value) == ("Zoë Peña", "0071", 0)


def test_canvas_gets_its_own_identifiers_back(server, make_group):
    export = 'Student,ID,SIS User ID,SIS Login ID,Section\n"Marsh, Zoë",11,0071,zm,3B'
    group = make_group(*read_roster(export).pupils, *read_roster("Name,ID\nAl,12").pupils)
    assert sheet(server, group, "canvas.csv") == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Addends extra credit"],
        ["    Points Possible", "", "", "", "", "0"],
        ["Al", "", "12", "", "", "0"],
        ["Marsh, Zoë", "11", "0071", "zm", "3B", "0"],
    ]
