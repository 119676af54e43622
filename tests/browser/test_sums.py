"""My sums and the number pad, in a browser."""

from functools import partial

import pytest
from playwright.sync_api import expect

from addends.store.school import pupils
from tests.browser.helpers import assert_accessible, assert_big_targets
from tests.browser.test_paper import as_person
from tests.browser.voices import FAKE_VOICE
from tests.school import Classroom
from tests.sums.asked import answer_to

SMALL_SCREENS = [(320, 568), (375, 553), (568, 320)]


_FITS = """async () => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const within = (part, box) => {
    const { top, left, right, bottom } = part.getBoundingClientRect();
    return top >= box.top && left >= box.left && right <= box.right && bottom <= box.bottom;
  };
  const stage = document.querySelector(".sums-stage").getBoundingClientRect();
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  return [...document.querySelectorAll(".sums-shown > *")].every((part) => within(part, stage))
    && [...document.querySelectorAll(".button")].every((part) => within(part, screen));
}"""


@pytest.fixture
def expected_errors():
    return [r"/api/sums/answer"]


def reply_to(page, act):
    with page.expect_response("**/api/sums/*") as response:
        act()
    view = response.value.json()
    expect(page.locator(".sums-track :is(.right, .learnt)")).to_have_count(len(view["done"]))
    return view


def tap_answer(page, view, off_by=0):
    question = view["question"]
    expect(page.locator(f".sum-row[data-key='{question['number']}']")).to_be_visible()
    for digit in str(answer_to(question) + off_by):
        page.get_by_role("button", name=digit, exact=True).click()
    return reply_to(page, page.get_by_role("button", name="Check my answer").dblclick)


def assert_fits(page):
    for width, height in SMALL_SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(_FITS), (width, height, page.inner_text("main"))
    assert_big_targets(page)


def test_a_child_at_home_plays_a_round_on_a_small_screen(page):
    page.goto("/")
    page.get_by_role("link", name="My sums").click()
    view = reply_to(page, page.get_by_role("button", name="10", exact=True).click)
    view = tap_answer(page, view)
    expect(page.locator(".explained")).to_have_count(0)
    reply_to(page, page.get_by_role("button", name="Hint").click)
    view = reply_to(page, page.reload)
    expect(page.locator(".explained")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)

    view = tap_answer(page, view, off_by=1)
    expect(page.locator(".explained .result")).to_have_text(view["marked"]["explanation"]["result"])
    assert_fits(page)
    page.get_by_role("button", name="Next").dblclick()
    expect(page.get_by_label("Your answer")).to_have_text("?")
    while question := view["question"]:
        expect(page.locator(f".sum-row[data-key='{question['number']}']")).to_be_visible()
        view = reply_to(page, partial(page.keyboard.type, f"{answer_to(question)}\n"))
    expect(page.locator(".sums-done li")).to_have_text([sum["equation"] for sum in view["done"]])
    assert_fits(page)
    expect(page.get_by_role("button", name="More sums")).to_be_focused()
    assert reply_to(page, page.get_by_role("button", name="More sums").click)["done"] == []


def test_a_pupil_hears_the_sum_types_on_any_keyboard_and_outlasts_a_lost_reply(page, server):
    room = Classroom(server, ["Ana Quill"])
    with server.services.db.writing() as connection:
        pupils.change(connection, room["Ana"].id, read_aloud=True)
    tablet = room.tablet("Ana")
    as_person(page, tablet)
    page.add_init_script(FAKE_VOICE)
    page.goto("/class")
    view = reply_to(page, page.get_by_role("button", name="My sums").click)
    expect(page.locator(".whose")).to_have_text("Ana Q.")
    expect(page.locator("html")).to_have_attribute("data-speech", "waiting")
    view = tap_answer(page, view)
    page.wait_for_function("() => / (plus|minus) /.test(spoken.at(-1))")

    for key, code in (("é", "Digit2"), ("-", "Digit6"), ("ArrowLeft", "Numpad4")):
        page.dispatch_event("body", "keydown", {"key": key, "code": code})
    expect(page.get_by_label("Your answer")).to_have_text("264")

    page.route("**/api/sums/answer", lambda route: route.abort(), times=1)
    page.keyboard.press("Enter")
    view = reply_to(page, page.get_by_role("button", name="Try again").click)
    assert [sum["right"] for sum in view["done"]] == [False]

    expect(page.get_by_role("button", name="Next")).to_be_focused()
    page.get_by_role("button", name="Next").click()
    tablet.do(f"/class/pupils/{room['Ana'].id}/sign-out")
    page.keyboard.press("1")
    page.keyboard.press("Enter")
    page.wait_for_url("**/class/**")
