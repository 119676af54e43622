"""A wrong take that nobody challenges stands, and only its taker hears of it."""

from playwright.sync_api import expect

from tests.browser.learn.steps import inspect, make, prepared, sit

TRUTH = "5 + 4 makes 9, not 10."


def anas_last_turn():
    moves = ["0 roll", "0 done", "1 roll", "1 done", "0 roll"]
    return prepared("ten-in-the-middle", {"die": "5 4 1 2"}, moves, turns=2)


def test_the_taker_sees_the_true_sum_afterwards_and_again_when_the_game_ends(page, server):
    ben = sit(page, server, anas_last_turn())
    make(page, "take 5 4")
    while "challenge" not in ben.view["can"]:
        ben.reach(ben.number + 1)
    expect(page.locator("body")).not_to_contain_text(TRUTH)
    ben.play("roll")
    expect(page.locator(".help-card")).to_contain_text(TRUTH)
    inspect(page, "wrong-take-stood")
    ben.play("done")
    expect(page.locator(".recap")).to_contain_text(TRUTH)
    assert ben.view["scores"] == [10, 8]
    assert "makes 9" not in str(ben.messages)


def test_on_a_shared_device_a_taker_with_no_turn_left_is_told_with_the_result(page, server):
    sit(page, server, anas_last_turn(), shared=True)
    for move in ("take 5 4", "roll"):
        make(page, move)
    expect(page.locator(".prompt")).to_contain_text("Make 10!")
    expect(page.locator("body")).not_to_contain_text(TRUTH)
    make(page, "done")
    expect(page.locator(".recap")).to_contain_text(TRUTH)
