"""What a table does for a child who reads little, taps twice or takes their time."""

import pytest
from playwright.sync_api import expect

from addends.tables.model import Plan
from tests.browser.table.looks import inspect
from tests.browser.table.players import Tapper, sit, touch, visit
from tests.browser.table.positions import preferring, reach
from tests.browser.table.test_dice_tables import prepared
from tests.devices import Device


@pytest.mark.parametrize("dice", ["64", "65"])
def test_the_cue_is_to_look_whether_or_not_there_is_a_ten(page, server, dice):
    sit(page, server, prepared("ten-in-the-middle", dice, "0 roll, 0 done, 1 roll"), here=2)
    expect(page.locator(".middle.searched")).to_be_visible()
    expect(page.locator(".actions .next")).to_have_count(0)
    finger = "(button) => getComputedStyle(button, '::after').opacity"
    page.locator("[data-verb=done]").evaluate(
        "(button) => button.getAnimations({ subtree: true }).forEach((a) => a.currentTime = 0)"
    )
    assert page.locator("[data-verb=done]").evaluate(finger) == "0"

    Tapper(page).pick("6")
    expect(page.locator(".searched")).to_have_count(0)
    expect(page.locator(".actions .next")).to_contain_text("Take")


def test_the_hand_runs_along_the_pieces_and_not_the_empty_felt(page, server):
    sit(page, server, prepared("ten-in-the-middle", "64", "0 roll, 0 done, 1 roll"), here=2)
    page.set_viewport_size({"width": 1366, "height": 600})
    page.wait_for_function("""() => {
        const zone = document.querySelector(".middle.searched");
        const first = zone.querySelector(".zone-pieces > *");
        const start = () => parseFloat(getComputedStyle(zone, "::after").left);
        zone.getAnimations({ subtree: true }).forEach((each) => (each.currentTime = 0));
        return first.offsetLeft > 40 && Math.abs(start() - first.offsetLeft) < 10;
    }""")


def test_a_double_tap_picks_a_die_once_but_types_eleven(new_device, server):
    page = new_device(has_touch=True)
    moves = "0 roll, 0 done, 1 roll, 1 done, 2 roll, 2 take 6 5, 2 done"
    sit(page, server, prepared("ten-in-the-middle", "653", moves, players=3))
    page.locator("[data-verb=challenge]").tap()
    touch(page, page.locator('[data-types="1"]').bounding_box(), 1, 1.2)
    expect(page.get_by_label("Your answer")).to_have_text("11")

    sit(page, server, prepared("ten-in-the-middle", "35", "0 roll, 0 done, 1 roll"), here=2)
    touch(page, page.locator('[data-pick="3"]').bounding_box(), 3, 3.2)
    expect(page.locator('[data-pick="3"]')).to_have_attribute("aria-pressed", "true")


def test_a_page_that_comes_after_the_first_move_still_shows_the_cut_once(page, server):
    match = reach("dice-battle-x", 2, lambda view: view.rolled and view.waiting == (1,))
    assert match.view(0).opening
    code = sit(page, server, match.record())
    expect(page.get_by_role("heading", name="Who starts?")).to_be_visible()
    Tapper(page).press("[data-command=close]")
    visit(page, code)
    expect(page.locator(".felt")).to_be_visible()


def test_somebody_elses_rematch_leaves_a_recap_up(page, new_device, server):
    ended = reach("dice-battle-x", 2, lambda view: view.outcome, {"turns": 3}).record()
    friend = new_device()
    seats = [Device.of_page(page).seat("Ana"), Device.of_page(friend).seat("Ben")]
    code = server.create(Plan(game=ended.game, seats=seats, record=ended))
    visit(page, code)
    visit(friend, code)
    friend.get_by_role("button", name="Play again").click()
    expect(friend.locator(".table")).to_have_attribute("data-panel", "opening")

    expect(page.get_by_role("button", name="New game")).to_be_visible()
    expect(page.locator(".recap")).to_be_visible()
    saved = page.get_by_role("link", name="Save game")
    expect(saved).to_have_attribute("href", f"/api/tables/{code}/record?match=1")
    page.get_by_role("button", name="New game").click()
    expect(page.locator(".table")).to_have_attribute("data-panel", "opening")


@pytest.mark.parametrize("here", [1, 4])
def test_four_racers_and_a_hint_stay_on_the_felt(page, server, here):
    moves = "0 start, 0 roll, 0 keep, 0 roll"
    sit(page, server, prepared("rolling-frenzy", "35", moves, 4, "12"), here=here)
    for _ in range(2):
        page.locator(".hint-button").first.click()
        page.locator(".help-card").wait_for()
    inspect(page, f"four-racers-hint-{here}")
    felt = page.locator(".felt").bounding_box()
    for part in page.locator(".felt > *").all():
        box = part.bounding_box()
        for start, length in (("x", "width"), ("y", "height")):
            assert felt[start] <= box[start] <= felt[start] + felt[length] - box[length]


def test_the_result_takes_no_tap_before_it_can_be_seen(new_device, server):
    page = new_device(reduced_motion="no-preference")
    sit(
        page, server, prepared("ten-in-the-middle", "12", "0 roll, 0 done, 1 roll", turns=1), here=2
    )
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    Tapper(page).play("done", 1)
    reached = """(button) => {
      const { x, y } = button.getBoundingClientRect();
      return button.contains(document.elementFromPoint(x + 20, y + 20));
    }"""
    again = page.get_by_role("button", name="Play again")
    assert not again.evaluate(reached)
    page.locator(".interlude").evaluate("(panel) => panel.getAnimations().map((a) => a.finish())")
    assert again.evaluate(reached)


def test_a_quick_round_that_runs_out_of_turns_is_scored_as_it_stands(page, server):
    match = reach(
        "kardkuro",
        2,
        lambda view: view.turns_left == 1 and "pass" in view.can and not view.last_round,
        choose=preferring("pass", "draw"),
        options={"rounds": 1, "turns": 6},
    )
    sit(page, server, match.record())
    ana = Tapper(page)
    ana.play("pass")
    expect(page.locator(".scored.asked")).to_be_visible()
    inspect(page, "long-round")
    assert "scoring" in ana.finish(match)
    expect(page.locator(".contestant.winner").first).to_be_visible()
