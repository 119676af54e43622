import pytest
from playwright.sync_api import expect

from addends import replay
from addends.games import GAMES
from addends.learning.support import Support
from addends.tables.protocol import Edit
from tests.browser.helpers import tab_to
from tests.browser.learn.steps import inspect, make, prepared, press, sit
from tests.browser.voices import wait_until_spoken

THREE_ROLLS = ["0 roll", "0 done", "1 roll", "1 done", "0 roll"]
SIX_FIVE_FOUR = prepared("ten-in-the-middle", {"die": "6 5 4 1"}, THREE_ROLLS, gentle=True, turns=2)


def first_sum_in_tutorial(game):
    """The tutorial's record, as far as the first sum that seat 0 could be helped with."""
    tutorial = game.tutorial(game.rules.options())
    for moves, step in enumerate(tutorial.steps):
        record = tutorial.record(game, moves)
        hint = step.seat == 0 and game.coach.hint(replay(record).view(0))
        if hint and hint.sum:
            return record
    raise AssertionError(f"nowhere in the tutorial does the coach of {game.name} hint at a `sum`")


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_goes_from_a_nudge_to_a_picture_to_a_move(page, server, game):
    sit(page, server, first_sum_in_tutorial(GAMES[game]))
    card, hint = page.locator(".help-card"), page.locator(".hint-button")
    hint.click()
    expect(card).to_be_visible()
    expect(page.locator(".sum-picture, .finger")).to_have_count(0)
    hint.click()
    expect(card.locator(".sum-picture")).to_be_visible()
    expect(page.locator(".finger")).to_have_count(0)
    if game in ("kardkuro", "rolling-frenzy"):  # The crowded tables show that every game's fits.
        inspect(page, f"hint-picture-{game}")
    hint.click()
    expect(page.locator(".finger")).to_be_visible()


def test_hints_work_by_keyboard_are_read_aloud_and_survive_a_reload(page, server):
    sit(page, server, SIX_FIVE_FOUR, read_aloud=True)
    hint = page.locator(".hint-button")
    tab_to(page, hint)
    for step, words in enumerate(["Do any dice", "Count the empty rings", "Take 4 and six"], 1):
        page.keyboard.press("Enter")
        expect(hint).to_have_attribute("data-step", str(step))
        wait_until_spoken(page, words)
        expect(hint).to_be_focused()
    inspect(page, "hint-move")
    page.reload()
    expect(page.locator(".help-card")).to_contain_text("Take 4 and 6")
    press(page, "Close help")
    expect(page.locator(".help-card, .finger")).to_have_count(0)
    hint.click()
    for _ in range(2):
        page.locator(".finger").click()
    expect(page.locator(".help-card")).to_have_count(0)


@pytest.mark.parametrize(("level", "shown"), [("request", "how many more"), ("none", "6 + 5 = 11")])
def test_two_refusals_bring_a_picture_unasked(page, server, level, shown):
    sit(page, server, SIX_FIVE_FOUR, help=level)
    make(page, "take 5 4")
    expect(page.locator(".say")).to_contain_text("5 + 4 is 9")
    expect(page.locator(".help-card, .fits")).to_have_count(0)
    make(page, "take 6 5")
    expect(page.locator(".help-card")).to_contain_text(shown)
    expect(page.locator(".hint-button")).to_have_count(int(level != "none"))
    inspect(page, f"refused-twice-{level}")


def test_guided_play_can_begin_in_mid_turn_with_stars_and_a_running_total(page, server):
    ben = sit(page, server, SIX_FIVE_FOUR)
    expect(page.locator(".hint-button")).to_be_visible()
    expect(page.locator(".fits")).to_have_count(0)
    server.call(server.tables.command, ben.code, Edit(0, settings=Support(help="guided")))
    expect(page.locator(".fits")).to_have_count(2)
    page.locator('[data-pick="5"]').click()
    expect(page.locator(".running-total")).to_have_text("4 + 5 = 9")
    inspect(page, "guided")


def test_the_rules_open_over_a_game_and_follow_its_options(page, server):
    sit(page, server, SIX_FIVE_FOUR)
    press(page, "Rules")
    rules = page.get_by_role("dialog")
    expect(rules).to_contain_text("everyone has had 2 turns")
    expect(rules).not_to_contain_text("Check each other")
    inspect(page, "rules-dialog", scrolls=True)
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Rules")).to_be_focused()


def test_on_a_shared_device_each_recap_opens_only_for_its_player(page, server):
    sit(page, server, SIX_FIVE_FOUR, shared=True)
    make(page, "take 6 5")
    expect(page.locator(".say")).to_contain_text("too many")
    make(page, "take 6 4")
    expect(page.locator(".player[aria-current]")).to_contain_text("Ben")
    page.locator("[data-verb=done][aria-disabled=false]").click()
    expect(page.get_by_role("button", name="How Ana did")).to_be_visible()
    expect(page.locator(".recap")).to_have_count(0)
    press(page, "How Ana did")
    expect(page.locator(".recap")).to_contain_text("6 + 5 = 11")
    inspect(page, "recap-shared")
    press(page, "How Ben did")
    expect(page.locator(".recap")).not_to_contain_text("6 + 5")
