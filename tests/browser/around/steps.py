"""Getting people to a table, for the tests of what happens around it."""

from playwright.sync_api import expect

from tests.browser.helpers import (
    assert_accessible,
    assert_big_targets,
    assert_no_sideways_scroll,
    snapshot,
)

_FETCH = """async ([path, body]) => {
  const headers = { "Content-Type": "application/json" };
  const post = body && { method: "POST", headers, body: JSON.stringify(body) };
  return (await fetch(path, post)).json();
}"""


def call(page, path, body=None):
    """Ask the server something with this device's cookies."""
    if page.url == "about:blank":
        page.goto("/api/check")
    return page.evaluate(_FETCH, [path, body])


def code_of(page):
    page.wait_for_url("**/t/*")
    return page.url.rpartition("/")[2].partition("#")[0]


def truth(page, kind):
    """The `room` or `update` that the server holds for this device, whatever the page shows."""
    messages = call(page, f"/api/tables/{code_of(page)}/poll")["messages"]
    return next(message for message in messages if message["type"] == kind)


def send(page, **command):
    (reply,) = call(page, f"/api/tables/{code_of(page)}/send", command)["messages"]
    assert reply["type"] == "done", reply


def open_table(page, game, seats, **plan):
    code = call(page, f"/api/games/{game}/tables", {"seats": seats, **plan})["code"]
    page.goto(f"/t/{code}")
    return code


def two_devices(host, guest, game="rolling-frenzy", **plan):
    """Ana and Ben in a game that has started."""
    code = open_table(host, game, [{"name": "Ana"}], invite=True, **plan)
    guest.goto(f"/t/{code}")
    send(guest, type="sit", name="Ben")
    send(host, type="start")
    for page in (host, guest):
        expect(page.locator(".table")).to_be_visible()
        page.evaluate("load('lobby/alerts.js').then(() => {})")
    return code


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def seat_card(page, name):
    return page.locator(".seat-card", has=page.get_by_text(name, exact=True))


def inspect(page, name):
    """Everything that any state of any page must pass."""
    snapshot(page, name)
    assert_accessible(page)
    assert_big_targets(page)
    assert_no_sideways_scroll(page)
