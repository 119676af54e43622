"""The one way to show a form's error."""

from playwright.sync_api import expect

from tests.browser.test_paper import as_person, look_over, press
from tests.school import Classroom, words


def test_the_cause_is_beside_its_field_and_all_that_was_typed_stays(server, page, expected_errors):
    expected_errors.append("status of 400")
    room = Classroom(server)
    as_person(page, room.teacher)
    page.goto(f"{room.path}/credit")
    page.get_by_label("Pupil", exact=True).select_option(label="Cy Stowe")
    page.get_by_label("Points to add").fill("0")
    page.get_by_label("Note").fill("""Helped <b>"Dee's"</b> table""")
    for _ in range(2):
        with page.expect_navigation():
            press(page, "Adjust")
        points = page.get_by_label("Points to add")
        expect(points).to_have_accessible_description(
            "Give the points to add, or with a minus sign to take away."
        )
        expect(points).to_be_focused()
    look_over(page, "mistake")

    points.fill("2")
    press(page, "Adjust")
    expect(page.locator("#adjustments")).to_contain_text("""Cy Stowe +2 Helped <b>"Dee's"</b>""")


def test_a_password_is_never_sent_back(server):
    teacher = Classroom(server, ()).teacher
    typed = {"old_password": "not this one", "new_password": "nor this one"}
    page = teacher.post("/teacher/account/password", typed, page="/teacher/account")
    assert (page.status_code, "Change your password" in words(page)) == (400, True)
    assert "this one" not in page.text


def test_a_form_whose_page_is_gone_still_gets_its_cause(server):
    room = Classroom(server)
    for page in ("/nowhere", "//elsewhere.test/", "/teacher/sign-in", "/static/base.css", ""):
        refused = room.post("credit/adjustments", pupil=room["Cy"].id, points="x", page=page)
        assert (refused.status_code, "must be a number" in words(refused)) == (400, True)
