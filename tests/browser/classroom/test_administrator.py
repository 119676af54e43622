from playwright.sync_api import expect

from tests.browser.classroom.steps import as_person, press
from tests.school import PASSWORD, Teacher


def test_a_downloaded_backup_leaves_no_password_or_refusal_on_the_page(
    new_device, server, expected_errors
):
    expected_errors.append("400.*/backup")
    head = Teacher(server)
    head.invite()
    page = as_person(new_device(base_url=server.url), head, "127.0.0.1")
    page.goto("/teacher/school")
    password, refusal = page.get_by_label("Your password"), page.locator(".field-error")
    password.fill("not this one")
    press(page, "Download a backup")
    expect(refusal).to_have_text("That is not your password.")
    page.wait_for_load_state()
    password.fill(PASSWORD)
    with page.expect_download():
        press(page, "Download a backup")
    expect(password).to_be_empty()
    expect(refusal).to_have_count(0)
