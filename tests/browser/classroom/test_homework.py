from playwright.sync_api import expect

from tests.browser.helpers import (
    PHONE,
    assert_accessible,
    assert_big_targets,
    assert_no_sideways_scroll,
)
from tests.browser.test_paper import as_person
from tests.school import Classroom


def test_a_teacher_assigns_on_a_phone_and_marks_a_sheet(server, new_device, expected_errors):
    expected_errors.append("status of 400")
    room, page = Classroom(server, ["Ana Quill", "Ben Rudd"]), new_device(viewport=PHONE)
    as_person(page, room.teacher)
    page.goto(f"{room.path}/homework")
    page.get_by_label("Constructens").check()
    page.get_by_role("button", name="Untick everyone").click()
    page.get_by_role("button", name="Assign", exact=True).click()
    expect(page.get_by_role("group", name="Who does it")).to_contain_text("at least one pupil")
    expect(page.get_by_label("Constructens")).to_be_checked()
    page.get_by_label("Ben Rudd").check()
    page.get_by_role("button", name="Assign", exact=True).click()
    expect(page.get_by_role("heading", name="0 of 1 done")).to_be_visible()

    room.do(page.url.partition(f"{room.path}/")[2] + "/sheets")
    page.reload()
    assert_accessible(page)
    assert_big_targets(page)
    page.get_by_role("link", name="Mark the sheet of Ben").click()
    for tap in ("wrong-1", "blank-4", "blank-7", "wrong-7"):
        page.locator(f"[for={tap}]").click()
    expect(page.locator("[name=blank]:checked")).to_have_count(1)
    assert_accessible(page)
    assert_no_sideways_scroll(page)
    page.get_by_role("button", name="Save marks").click()
    expect(page.locator("#checklist")).to_contain_text("9 of 12 right")
