import csv

import pytest
from playwright.sync_api import expect

from addends.learning.skills import Skill
from addends.store.school import pupils
from addends.web.access.guards import STAFF_COOKIE
from addends.web.access.security import COOKIE
from tests.browser.helpers import (
    LAPTOP,
    PHONE,
    TABLET,
    assert_accessible,
    assert_no_sideways_scroll,
    snapshot,
)
from tests.classroom.reports.school import add_group, made_up_names, play_lessons
from tests.classroom.reports.simulated import Simulated
from tests.devices import Device
from tests.paper.reading import Pdf
from tests.web.reports.test_goal_pages import give_goal


@pytest.fixture
def group(server):
    now = server.services.now()
    with server.services.db.writing() as connection:
        group = add_group(connection, made_up_names(7), now)
        _, ben, _, dev, _, finn, *_ = group.learners
        children = {
            ben: Simulated(1, {Skill.MAKING_TEN: 0.2}),
            dev: Simulated(1, {Skill.MAKING_TEN: 0.2, Skill.SUBTRACT_PAST_TEN: 0.2}),
            finn: Simulated(taps_at_random=True),
        }
        play_lessons(connection, group.learners[:-1], now, lessons=7, sums=30, children=children)
    return group


@pytest.fixture
def teacher(page, site, group):
    page.context.add_cookies([{"name": STAFF_COOKIE, "value": group.secret, "url": site}])
    return page


def inspect(page, name):
    for label, size in (("laptop", LAPTOP), ("tablet", TABLET), ("phone", PHONE)):
        page.set_viewport_size(size)
        assert_no_sideways_scroll(page)
        snapshot(page, f"{name}-{label}", full_page=True)
    assert_accessible(page)
    page.set_viewport_size(LAPTOP)


def printed_pages(page):
    return Pdf(page.pdf(format="Letter")).pages


def test_from_the_class_report_to_a_pupils_printed_evidence(teacher, group):
    teacher.goto(f"{group.path}/report")
    needs = teacher.locator(".who")
    for line in (
        "Seems to tap at random Finn O'Neill",
        "Making ten 8 + 5 Ben Marsh Dev Shah",
        "No sums in these dates Grace Oakes",
    ):
        expect(needs).to_contain_text(line, use_inner_text=True)
    teacher.set_viewport_size(LAPTOP)
    expect(teacher.locator(".first-screen")).to_be_in_viewport(ratio=1)
    inspect(teacher, "report-class")

    teacher.get_by_role("link", name="Evidence by standard").click()
    sheets = printed_pages(teacher)
    assert len(sheets) == len(group.pupils)
    assert all(pupil.name in sheet for pupil, sheet in zip(group.pupils, sheets, strict=True))
    teacher.go_back()

    needs.get_by_role("link", name="Dev Shah").first.click()
    expect(teacher.get_by_role("heading", level=2)).to_contain_text("Making ten Needs practice")
    expect(teacher.locator(".answers")).to_contain_text("Asked")
    inspect(teacher, "report-answers")
    teacher.get_by_role("link", name="Pupil report").click()
    expect(teacher.locator(".suggestions")).to_contain_text("Making ten: needs practice.")
    inspect(teacher, "report-pupil")
    teacher.get_by_role("link", name="Last 7 days").click()
    expect(teacher.locator(".figures")).to_contain_text("2 games finished")
    teacher.get_by_role("link", name="Evidence by standard").click()
    expect(teacher.locator(".sheet")).to_contain_text("Needs practice")
    inspect(teacher, "report-standards")


def test_teaching_a_need_and_printing_a_years_goal(teacher, group, server):
    teacher.goto(f"{group.path}/report")
    teacher.get_by_role("link", name="Teach it: Making ten").click()
    expect(teacher.get_by_role("img", name="Ten-frames")).to_be_visible()
    first = teacher.get_by_role("group", name="Ben Marsh").first
    chosen = first.get_by_role("button", pressed=True)
    for mark in ("Wrong", "Helped"):
        first.get_by_role("button", name=mark).click()
    expect(chosen).to_have_accessible_name("Helped")
    assert len(printed_pages(teacher)) == 1

    give_goal(server, group.pupils[1], [week % 11 for week in range(52)])
    teacher.goto(f"{group.path}/goals/{group.pupils[1].id}")
    expect(teacher.get_by_role("img", name="A chart").locator(".point")).to_have_count(52)
    assert len(printed_pages(teacher)) == 1


LONG_NAMES = [
    "Maximiliana Wolfeschlegelsteinhausenbergerdorff",
    "W" * 100,
    "Sam Brown",
    "Sam Brown",
]
BROKEN_WORDS = """() => [...document.querySelectorAll("main bdi")].filter((name) => {
  const range = document.createRange();
  return [...name.textContent.matchAll(/\\p{L}+/gu)].some(({ index, 0: word }) => {
    range.setStart(name.firstChild, index);
    range.setEnd(name.firstChild, index + word.length);
    return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
  });
}).map((name) => name.textContent)"""


def test_long_names_stay_whole_and_a_wrong_date_is_shown_by_its_field(
    page, site, server, expected_errors
):
    expected_errors.append("status of 400")
    now = server.services.now()
    with server.services.db.writing() as connection:
        group = add_group(connection, LONG_NAMES, now)
        weak = {learner: Simulated(weak={Skill.DOUBLES: 0}) for learner in group.learners}
        play_lessons(connection, group.learners, now, lessons=3, sums=40, children=weak)
    page.context.add_cookies([{"name": STAFF_COOKIE, "value": group.secret, "url": site}])
    page.set_viewport_size({"width": 360, "height": 640})
    longest = max(group.pupils, key=lambda pupil: len(pupil.name))
    for name, path in (
        ("pupil", f"report/{longest.id}"),
        ("standards", "standards"),
        ("class", "report"),
    ):
        page.goto(f"{group.path}/{path}")
        page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
        expect(page.locator("main")).to_contain_text("Sam Brown 2")
        snapshot(page, f"report-long-names-{name}", full_page=True)
        assert_no_sideways_scroll(page)
        assert page.evaluate(BROKEN_WORDS) == []

    first, last = (page.get_by_label(label, exact=True) for label in ("From", "To"))
    first.fill("2026-02-02")
    last.fill("2026-02-01")
    page.get_by_role("button", name="Show").click()
    expect(last).to_have_accessible_description("The first date is after the last.")
    expect(first).to_have_value("2026-02-02")
    snapshot(page, "report-wrong-date")
    last.fill("2026-02-03")
    page.get_by_role("button", name="Show").click()
    expect(page.locator("main")).to_contain_text("2 February 2026 to 3 February 2026")


def test_setting_adjusting_and_exporting_credit(teacher, group):
    teacher.goto(f"{group.path}/credit")
    teacher.get_by_label("A finished game").fill("0.5")
    teacher.get_by_label("Up to a cap of").fill("3")
    teacher.get_by_role("button", name="Save points").click()
    teacher.get_by_label("Pupil", exact=True).select_option(label="Ben Marsh")
    teacher.get_by_label("Points to add").fill("1.5")
    teacher.get_by_label("Note").fill("Taught the game")
    teacher.get_by_role("button", name="Adjust").click()
    expect(teacher.get_by_role("row", name="Ben Marsh")).to_contain_text("4.5")
    inspect(teacher, "credit")
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="CSV").click()
    rows = csv.reader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    points = {row[0]: row[-1] for row in rows}
    assert (points["Ben Marsh"], points["Chloé Peña"], points["Grace Oakes"]) == ("4.5", "3", "0")


def test_erasing_a_pupil_and_printing_the_data_sheet(teacher, group):
    teacher.goto(f"{group.path}/privacy")
    inspect(teacher, "privacy")
    teacher.get_by_role("button", name="Erase: Ben Marsh").click()
    teacher.locator(".dialog").get_by_role("button", name="Erase").click()
    expect(teacher.get_by_text("The pupil has been erased.")).to_be_visible()
    expect(teacher.get_by_text("Ben Marsh")).to_have_count(0)
    teacher.get_by_role("link", name="Data sheet for IT").click()
    inspect(teacher, "data-sheet")
    assert len(printed_pages(teacher)) == 1
    teacher.locator("footer").get_by_text("Español").click()
    expect(teacher.locator("html")).to_have_attribute("lang", "es")
    teacher.wait_for_load_state()
    assert len(printed_pages(teacher)) == 1


def test_a_pupils_own_page_is_kind(page, site, server, group):
    ben, now = group.pupils[1], server.services.now()
    device = Device()
    page.context.add_cookies([{"name": COOKIE, "value": device.token, "url": site}])
    with server.services.db.writing() as connection:
        pupils.sign_in(connection, ben.id, device.id, now, now + 3600)
    page.goto("/garden")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Ben")
    expect(page.locator(".doings").first).to_contain_text("7 games played")
    expect(page.locator("main")).not_to_contain_text("Needs practice")
    inspect(page, "progress-own")
