"""A table takes taps before its tutor, motion and sound have loaded."""

import pytest
from playwright.sync_api import expect

from addends.tables.model import Plan, Seat
from addends.web.access.security import COOKIE
from tests.browser.helpers import HOST
from tests.browser.table.players import record_of
from tests.devices import Device

FIRST_TAP_BYTES = 56_000
FIRST_VISIT_BYTES = 112_000
PLACES = """() => [...document.querySelectorAll(".table :is(a, button)")]
  .map((control) => [control.title, JSON.stringify(control.getBoundingClientRect())])"""


@pytest.fixture
def expected_errors():
    return ["ERR_FAILED"]


def open_kardkuro(page, server):
    """Its table is the heaviest."""
    device, record = Device(), record_of("kardkuro", first=0)
    page.context.add_cookies([{"name": COOKIE, "value": device.token, "domain": HOST, "path": "/"}])
    seats = [device.seat("Ana"), Seat(name="Pip", bot="easy")]
    code = server.create(Plan(game=record.game, seats=seats, host=device.id, record=record))
    page.goto(f"/t/{code}", wait_until="commit")


def test_a_first_visit_is_light_and_the_rest_moves_nothing_and_loses_no_tap(
    new_device, server, site
):
    page = new_device(cold=True)
    requests, held = [], []
    page.on("requestfinished", lambda request: requests.append(request))
    page.route("**/extras.css", lambda route: held.append(route))

    def size(without="nothing"):
        counted = [request for request in requests if without not in request.url]
        return sum(request.sizes()["responseBodySize"] for request in counted)

    with page.expect_request("**/extras.css"):
        open_kardkuro(page, server)
    page.locator("[data-pick][aria-disabled=false]").first.click()
    expect(page.locator("[data-pick][aria-pressed=true]")).to_have_count(1)
    assert 0 < size(without="lexend") <= FIRST_TAP_BYTES
    page.mouse.move(0, 0)
    places = page.evaluate(PLACES)
    page.evaluate("document.querySelector('.hint-button').click()")
    held[0].continue_()
    expect(page.locator(".help-card")).to_be_visible()
    expect(page.locator(".hint-button")).to_have_attribute("data-step", "1")
    page.get_by_role("button", name="Close help").evaluate("(close) => close.click()")
    assert page.evaluate(PLACES)[:-1] == places[:-1]
    assert size() <= FIRST_VISIT_BYTES
    assert all(request.url.startswith(site) for request in requests)


def test_a_table_speaks_spanish_before_the_whole_catalogue_and_outlives_its_loss(
    new_device, server
):
    page = new_device(cold=True, locale="es")
    page.route("**/messages/es.js", lambda route: route.abort(), times=1)
    with page.expect_request("**/messages/es.js"):
        open_kardkuro(page, server)
    with page.expect_navigation():
        expect(page.get_by_role("button", name="Reglas")).to_be_visible()
    page.get_by_role("button", name="Pista").click()
    expect(page.get_by_role("button", name="Cerrar la ayuda")).to_be_visible()
