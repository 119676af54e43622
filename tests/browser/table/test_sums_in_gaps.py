"""Sums in the gaps of play give way to the game."""

import json

from playwright.sync_api import expect

from addends.store.learners.holdings import holdings
from tests.browser.classroom.steps import as_person
from tests.browser.helpers import HOST
from tests.browser.table.players import record_of, sit, visit
from tests.school import Classroom

NAMES = ("Ana", "Ben", "Cy")


def test_a_lessons_sums_open_by_themselves_and_vanish_when_the_turn_comes(server, page):
    room = Classroom(server)
    room.start(" ".join(NAMES))
    tablets = {name: room.tablet(name) for name in NAMES}
    tabs = sorted((one.go_to_table() for one in tablets.values()), key=lambda tab: tab.seats)
    first, second, last = (tabs[(tabs[0].view["waiting"][0] + step) % 3] for step in range(3))
    name = last.room["seats"][last.seats[0]]["name"]
    pupil = room[name.split()[0]]
    as_person(page, tablets[pupil.given], HOST).goto(f"/t/{last.code}")
    with page.expect_response("**/api/sums/round") as opened:
        page.locator("[data-command=close]").click()
    sums = page.get_by_role("dialog", name=f"Sums for {name}")
    expect(sums.locator(".number-pad")).to_be_visible()
    with page.expect_response("**/api/sums/answer"):
        page.keyboard.type(f"{opened.value.json()['question']['total']}\n")

    for tab, square in ((first, "a1"), (second, "b2")):
        expect(sums).to_be_visible()
        for move in ("roll", f"place {square}", "done"):
            tab.settle().do("play", **tab.move(move))
    tapped = page.evaluate(
        """async () => {
          const { connection, table } = await load("table/page.js");
          while (!table.scene.can("roll")) await new Promise(requestAnimationFrame);
          let tapped = false;
          const { send } = connection;
          connection.send = () => new Promise(() => (tapped = true));
          document.querySelector(".hint-button").click();
          connection.send = send;
          return tapped;
        }"""
    )
    assert not tapped
    expect(page.locator(".sum .die")).to_be_visible()
    expect(sums).to_have_count(0)
    (saved,) = room.read(holdings, pupil.id)["attempts"]
    assert json.loads(saved["evidence"])["kind"] == "copy"


def test_a_guest_is_only_offered_sums_and_can_turn_them_off(server, page):
    moves = ["0 roll", "0 place a1", "0 done"]
    sit(page, server, record_of("dice-battle-x", 3, first=0, moves=moves))
    offer = page.get_by_role("button", name="Sums", exact=True)
    expect(offer).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("switch", name="Sums while I wait").uncheck()
    expect(page.locator(".sums-offer")).to_have_count(0)


def test_a_reload_in_mid_sum_does_not_leave_the_bots_waiting(server, page):
    code = sit(page, server, record_of("dice-battle-x", first=0, moves=["0 roll"]), bots=True)
    page.evaluate("connection.send({ type: 'wait', seat: 0, seconds: 90 })")
    for move in ("place a1", "done"):
        page.evaluate("(move) => connection.play(0, move)", move)
    assert page.evaluate("table.scene.view.waiting") == [1]
    visit(page, code)
    expect(page.locator(".player[aria-current]")).to_contain_text("Ana")
