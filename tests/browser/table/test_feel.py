"""A right sum's moment, the bots' faces and the pointing hand."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table.players import Tapper, faces, sit
from tests.browser.table.test_card_tables import kardkuro

_POINTED_AT = """() => [...document.querySelectorAll(".table :is(.zone, .button)")]
  .filter((part) => getComputedStyle(part, "::after").backgroundImage.includes("finger"))
  .filter((part) => getComputedStyle(part, "::after").opacity === "1")
  .map((part) => part.dataset.key)"""


def stop_the_clock(page):
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 8"))


@pytest.mark.parametrize(("motion", "flights"), [("no-preference", 1), ("reduce", 0)])
def test_a_right_sum_joins_and_is_not_in_the_way(new_device, server, motion, flights):
    page = new_device(reduced_motion=motion)
    page.clock.install()
    sit(page, server, kardkuro(["65491W", "123456", ""], ["10", "7"], longest=2), bots=True)
    stop_the_clock(page)
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    ana = Tapper(page)
    ana.play("play 6 4")
    assert faces(page, ".joining") == ["4", "6"]
    expect(page.locator(".joined-total")).to_have_text("10")
    flying = page.locator(".joining .piece").first.evaluate("(card) => card.getAnimations().length")
    assert flying == flights
    bot = page.locator(".player:not(.own) > .avatar")
    expect(bot).to_have_attribute("src", re.compile("#admiring$"))

    ana.pick("1")
    expect(page.locator(".joining")).to_have_count(0)
    assert faces(page, ".field .trying") == ["1"]


@pytest.mark.parametrize("hand", ["1299", "6789"], ids=["a card fits", "none fits"])
def test_the_hand_goes_by_the_clock_and_never_by_the_cards(page, server, hand):
    page.clock.install()
    sit(page, server, kardkuro([hand, "1234", ""], ["3"]))
    stop_the_clock(page)
    assert "hand" in page.evaluate(_POINTED_AT)

    page.evaluate("load('settings.js').then(({ remember }) => remember('moves-made.kardkuro', 99))")
    ana = Tapper(page)
    ana.offer("play 9")
    page.locator(".missed-sum").wait_for()
    page.clock.run_for(12000)
    assert page.evaluate(_POINTED_AT) == ["hand"], "a refused move is not offered again"

    ana.press('[aria-pressed="true"]')
    assert page.evaluate(_POINTED_AT) == []
    page.clock.run_for(5000)
    assert page.evaluate(_POINTED_AT) == ["hand"]
    page.clock.run_for(7000)
    assert page.evaluate(_POINTED_AT) == ["hand", "draw"]
