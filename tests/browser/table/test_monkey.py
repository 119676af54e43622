"""A child who taps everything: twice, out of turn, during animations, and the Back button."""

from random import Random

from playwright.sync_api import expect

import addends
from tests.browser.table.players import Tapper, record_of, sit, visit
from tests.fuzz.mangling import EFFORT

GAMES = {
    "ten-in-the-middle": {"dice": 4, "turns": 3},
    "rolling-frenzy": {"rounds": 2},
    "kardkuro": {"rounds": 1, "hand": 4, "highest": 14, "longest": 3},
}
TAPS = 25 * EFFORT

# Links lead away and a host's menu can end the game, as they are meant to.
_SPOTS = """() => {
  const top = [...document.querySelectorAll(".dialog")].pop();
  const within = top ?? document.querySelector(".table");
  const sparing = "[data-part=menu] *, [data-command=change], [data-command=rematch]";
  return [...within.querySelectorAll("button, .player, .zone")]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const spot = [x + width / 2, y + height / 2];
      const hit = document.elementFromPoint(...spot);
      const weight = hit?.closest("[aria-disabled=false], .next, .dialog-title") ? 6 : 1;
      return hit && !hit.closest(`a, ${sparing}`) && { spot, weight };
    })
    .filter(Boolean);
}"""


def tap_about(page, random):
    page.emulate_media(reduced_motion="no-preference")
    for _ in range(TAPS):
        if spots := page.evaluate(_SPOTS):
            (chosen,) = random.choices(spots, [spot["weight"] for spot in spots])
            for _ in range(random.choice((1, 1, 2))):
                page.touchscreen.tap(*chosen["spot"])
    page.emulate_media(reduced_motion="reduce")


def test_after_random_taps_and_back_and_forward_a_game_can_be_finished(new_device, server):
    page, random = new_device(has_touch=True), Random(7)
    page.goto("/")
    for game, options in GAMES.items():
        record = record_of(game, 3, options)
        code = sit(page, server, record, here=2, bots=True)
        tap_about(page, random)
        page.go_back()
        page.go_forward()
        expect(page.locator(".table")).to_be_visible()
        assert page.url.endswith(code)

        visit(page, code)
        Tapper(page).finish(addends.replay(record))
        assert addends.replay(server.call(server.tables.ended_match, code).record).outcome
