import re

import pytest
from playwright.sync_api import expect

from addends import Record, replay
from addends.games import GAMES
from tests.browser.helpers import assert_accessible, snapshot
from tests.browser.learn.steps import (
    inspect,
    make,
    press,
    sit,
)
from tests.browser.table.positions import reach
from tests.browser.voices import FAKE_VOICE, wait_until_spoken
from tests.fuzz.mangling import EFFORT

TUTORIALS = {name: game.tutorial(game.rules.options()) for name, game in GAMES.items()}
_NEEDS_A_TAP = """async (index) => {
  const { table } = await load("learn/tutorial.js");
  return document.querySelector("progress").value === index && !table.game.unasked?.(table.scene);
}"""


def start_tutorial(page, game, way_in="Start"):
    page.add_init_script(FAKE_VOICE)
    page.goto(f"/tutorial/{game}")
    press(page, way_in)


def moves_made(page):
    return page.locator("progress").evaluate("(bar) => bar.value")


# The pseudo-locale's walk finishes every tutorial, with taps that cost far less.
@pytest.mark.parametrize("game", TUTORIALS if EFFORT > 1 else ["ten-in-the-middle"])
def test_a_child_who_cannot_read_finishes_a_tutorial_by_following_the_finger(page, game):
    tutorial = TUTORIALS[game]
    start_tutorial(page, game, "Read to me")
    wait_until_spoken(page, re.split(r"\d", tutorial.steps[0].say)[0])
    inspect(page, f"tutorial-{game}")
    for index, step in enumerate(tutorial.steps):
        is_watched = step.seat != tutorial.learner
        if is_watched and step.say:
            page.keyboard.press("Enter")
        elif not is_watched and page.evaluate(_NEEDS_A_TAP, index):
            if step.puzzle:
                expect(page.locator(".finger")).to_have_count(0)
                press(page, "Show me")
            snapshot(page, f"tutorial-{game}-step{index:02}")
            while moves_made(page) == index:
                page.locator(".finger").click()
                if step.move.startswith("challenge"):
                    expect(page.get_by_role("dialog")).to_be_visible()
                    page.keyboard.type(f"{step.move.split()[1]}\n")
        expect(page.locator("progress")).not_to_have_js_property("value", index)
    if page.get_by_role("button", name="Who won?").is_visible():
        press(page, "Who won?")
    expect(page.locator(".interlude")).to_contain_text("You win!")
    wait_until_spoken(page, re.split(r"\d", tutorial.farewell)[0])
    snapshot(page, f"tutorial-{game}-end")
    expect(page.get_by_role("link", name="Play")).to_have_attribute("href", f"/new/{game}")


def test_a_tutorial_explains_a_wrong_move_and_steers_another_back(page):
    page.goto("/tutorial/kardkuro")
    inspect(page, "tutorial-welcome")
    press(page, "Start")
    press(page, "Next")
    make(page, "play 5")
    expect(page.locator(".say")).to_contain_text("You need 1 more to make 30")
    make(page, "play W")
    expect(page.locator(".say")).to_contain_text("works too")
    assert moves_made(page) == 1
    make(page, "play 6")
    expect(page.locator(".say")).to_contain_text("Bonus")


@pytest.mark.parametrize("game", GAMES if EFFORT > 1 else ["constructens", "dice-battle-x"])
def test_a_rule_page_has_pictures_marks_our_rulings_and_reads_itself(page, game):
    page.add_init_script(FAKE_VOICE)
    page.goto(f"/rules/{game}")
    expect(page.locator(".worked .piece").first).to_be_visible()
    expect(page.get_by_role("img", name="Our ruling").first).to_be_visible()
    page.get_by_role("button", name="Read this out").nth(1).click()
    rules = GAMES[game].rule_text(GAMES[game].rules.options())
    wait_until_spoken(page, rules.sections[0].title)
    inspect(page, f"rules-{game}", scrolls=True)


def test_a_finished_game_is_stepped_through_saved_and_opened_again(page, server, tmp_path):
    match = reach("kardkuro", 3, lambda view: view.outcome, {"rounds": 4, "limit": 999})
    record = match.record()
    moves = len(record.moves)
    assert moves > 100, "longer than one page of positions"
    last_seat, last_move = match.moves[-1]
    record.moves.pop()
    sit(page, server, record, shared=True, score_yourself=False)
    press(page, f"Pass to {record.players[last_seat]}")
    make(page, str(last_move))
    press(page, "Who won?")
    press(page, "How Ana did")
    with page.expect_download() as saving:
        page.get_by_role("link", name="Save game").click()
    saving.value.save_as(saved := tmp_path / "game.json")
    assert replay(Record.read(saved)).scores == match.scores

    page.get_by_role("link", name="Watch again").click()
    expect(page.locator(".move-count")).to_have_text(f"0 / {moves}")
    page.keyboard.press("Enter")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".move-count")).to_have_text(f"2 / {moves}")
    expect(page.locator(".open-hand")).to_have_count(3)
    inspect(page, "replay")

    page.goto("/replay")
    page.locator("#record").set_input_files(saved)
    press(page, "Last move")
    expect(page.locator(".interlude")).to_contain_text(match.players[match.outcome.winners[0]])
    inspect(page, "replay-end")
    press(page, "Move back")
    expect(page.locator(".interlude")).to_be_hidden()
    press(page, "First move")
    expect(page.locator(".news")).to_contain_text("deals round 1")


def test_a_bad_file_gets_its_cause_and_another_can_be_opened(page, expected_errors):
    expected_errors.append("status of 40[04]")
    page.goto("/replay?table=ZZZZZZ")
    expect(page.get_by_role("alert")).to_contain_text("not here any more")
    record = TUTORIALS["dice-battle-x"].record(GAMES["dice-battle-x"])
    record.players[0] = "<b>Sam</b>"
    good = record.to_json().encode()
    wrong = [b"", b"\x89PNG\r\n\x1a\n", b"My essay", b"[1]", b'{"format": 1}', good[:60]]
    for number, content in enumerate([*wrong, b" " * 2**22 + good]):
        file = {"name": f"{number}.json", "mimeType": "application/json", "buffer": content}
        page.locator("#record").set_input_files(file)
        told = f"We can’t find a game to watch in this file. {number}.json"
        expect(page.get_by_role("alert").locator("p").first).to_have_text(told)
        expect(page.locator("#trouble details p")).to_be_hidden()
    page.get_by_text("For a grown-up").click()
    expect(page.get_by_text("limit of 4 MB")).to_be_visible()
    assert_accessible(page)
    snapshot(page, "replay-trouble")
    page.locator("#record").set_input_files(file | {"buffer": good})
    expect(page.locator(".players")).to_contain_text("<b>Sam</b>")
