"""What the tests of learning do at a table."""

import os

from playwright.sync_api import expect

from addends import Record
from addends.learning.support import Support
from addends.tables.model import Plan, Seat
from addends.web.access.security import COOKIE
from tests.browser.helpers import (
    HOST,
    LAPTOP,
    PHONE,
    PHONE_SIDEWAYS,
    TABLET,
    assert_accessible,
    assert_big_targets,
    assert_no_sideways_scroll,
    snapshot,
)
from tests.browser.voices import FAKE_VOICE
from tests.devices import Device


def prepared(game, draws, moves=(), **options):
    draws = {source: text.split() for source, text in draws.items()}
    names = ["Ana", "Ben"]
    return Record(
        format=1, game=game, players=names, options=options, first=0, seed=1, draws=draws,
        moves=list(moves),
    )  # fmt: skip


def sit(page, server, record, *, shared=False, **support):
    """Ana on this page. Ben shares it, or has a device of his own, whose tab is returned."""
    page.add_init_script(FAKE_VOICE)
    here = Device()
    page.context.add_cookies([{"name": COOKIE, "value": here.token, "domain": HOST, "path": "/"}])
    there = here if shared else Device()
    holders = [here, *[there] * (len(record.players) - 1)]
    seats = [
        Seat(name=name, device=holder.id, settings=Support(**support))
        for name, holder in zip(record.players, holders, strict=True)
    ]
    code = server.create(Plan(game=record.game, seats=seats, host=here.id, record=record))
    page.goto(f"/t/{code}")
    expect(page.locator(".table")).to_be_visible()
    return None if shared else there.open(server, code)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def make(page, move):
    """Tap a move's pieces, then its button."""
    verb, *words = move.split()
    while page.locator("[data-pick][aria-pressed=true]").count():
        page.locator("[data-pick][aria-pressed=true]").first.click()
    for word in words:
        page.locator(f'[data-pick="{word}"][aria-pressed=false]').first.click()
    if verb != "place":
        page.locator(f'[data-verb="{verb}"]').last.click()


def inspect(page, name, *, scrolls=False):
    """Accessible, and within a phone's width and a tablet's screen. Pictures get more sizes."""
    assert_accessible(page)
    too_tall = []
    for size in (PHONE, PHONE_SIDEWAYS, LAPTOP, TABLET):
        if size in (PHONE_SIDEWAYS, LAPTOP) and not os.environ.get("ADDENDS_SCREENSHOTS"):
            continue
        page.set_viewport_size(size)
        page.evaluate(
            "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
        snapshot(page, f"{name}-{size['width']}", full_page=True)
        assert_no_sideways_scroll(page)
        assert_big_targets(page)
        if size in (LAPTOP, TABLET) and not scrolls:
            spare = size["height"] - page.evaluate("document.documentElement.scrollHeight")
            too_tall += [f"{-spare} px too tall at {size}"] * (spare < 0)
    assert not too_tall, f"{name}: {too_tall}"
