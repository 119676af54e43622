"""What all the tables share: room, weight, speech, focus, results, watchers and lessons."""

import pytest
from playwright.sync_api import expect

from addends.tables.model import Plan, Policy, Visitor
from addends.tables.protocol import Close, Pause
from addends.web.services import device_of
from tests.browser.helpers import LAPTOP
from tests.browser.table.looks import inspect
from tests.browser.table.players import Tapper, faces, record_of, sit, visit
from tests.browser.table.positions import LIVELY, reach
from tests.browser.voices import FAKE_VOICE, wait_until_spoken
from tests.devices import Device


def roll_a_four(page, server):
    """Ben passes a 6 and a 1 on to Ana, whose turn arrives with its die."""
    moves = ["0 roll", "0 done", "1 roll"]
    record = record_of("ten-in-the-middle", first=0, draws={"die": list("6142")}, moves=moves)
    code = sit(page, server, record, here=2)
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.get_by_role("button", name="No ten").press("Enter")
    expect(page.locator(".middle button")).to_have_count(3)
    return code


def test_twelve_players_scoring_and_result_fit(page, server):
    match = reach(
        "kardkuro", 12, lambda view: view.last_round and len(view.last_round.hands[0]) > 3
    )
    sit(page, server, match.record())
    points = match.view(0).last_round.points
    Tapper(page).enter_number(points[0], "Check my answer")
    expect(page.locator(".scored .points")).to_have_text([str(each) for each in points])
    inspect(page, "twelve-players-scoring")

    won = reach("kardkuro", 12, lambda view: view.outcome and not view.hand, {"rounds": 1})
    sit(page, server, won.record())
    page.get_by_role("button", name="Who won?").click()
    expect(page.locator(".contestant")).to_have_count(12)
    inspect(page, "twelve-players-result")


def test_moves_are_announced_and_a_screen_reader_does_not_repeat_the_voice(page, server):
    page.add_init_script(FAKE_VOICE)
    roll_a_four(page, server)
    newest = page.get_by_role("log").locator("p").last
    expect(newest).to_have_text("Ana rolls a 4. Make 10!")
    expect(newest).not_to_have_attribute("aria-live", "off")

    page.get_by_role("button", name="Settings").click()
    page.get_by_role("switch", name="Read to me").check()
    page.keyboard.press("Escape")
    Tapper(page).play("take 6 4")
    wait_until_spoken(page, " plus ")
    expect(newest).to_have_attribute("aria-live", "off")


def test_a_die_in_the_air_can_be_picked_and_reduced_motion_stills_it(new_device, server):
    flights = "document.querySelector('.sum .piece').getAnimations().length"
    page = new_device(reduced_motion="no-preference")
    roll_a_four(page, server)
    assert page.evaluate(flights) == 1
    Tapper(page).play("take 6 4")
    assert faces(page, ".middle") == ["1"]

    page = new_device()
    roll_a_four(page, server)
    assert page.evaluate(flights) == 0


def test_arrows_move_the_focus_and_it_survives_updates(page, server):
    roll_a_four(page, server)
    expect(page.get_by_role("button", name="No ten")).to_be_focused()
    page.locator('[data-pick="6"]').focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    expect(page.locator('[data-pick="1"][aria-pressed=true]')).to_be_focused()

    page.evaluate("table.source.send(0, 'take 4 1')")
    expect(page.get_by_role("button", name="No ten")).to_be_focused()


@pytest.mark.parametrize(("winner", "title"), [(0, "You win!"), (1, "Good game! Ben wins!")])
def test_a_win_is_celebrated_and_a_loss_is_kind(page, server, winner, title):
    ended = reach(
        "dice-battle-x",
        3,
        lambda view: view.outcome and view.outcome.winners == (winner,),
        {"turns": 6},
    )
    sit(page, server, ended.record())
    expect(page.get_by_role("heading", name=title)).to_be_visible()
    inspect(page, f"result-{winner}")


def test_a_watcher_sees_no_hand_and_can_make_no_move(page, new_device, server):
    code = sit(page, server, LIVELY["kardkuro"]().record())
    projector = new_device()
    visit(projector, code)
    expect(projector.locator(".say")).to_have_text("Ana's turn.")
    expect(projector.locator(".hand, [data-pick], [data-move]")).to_have_count(0)
    inspect(projector, "watcher", (LAPTOP,))


def test_asking_for_the_teacher_a_break_a_pause_and_the_end(page, server, monkeypatch):
    async def let_anyone_in(connection, table):
        return Visitor(device_of(connection))

    monkeypatch.setattr("addends.web.access.joining.identify", let_anyone_in)
    monkeypatch.setattr("addends.web.routes.tables.socket.identify", let_anyone_in)
    page.route("**/api/class/place?*", lambda route: route.fulfill(json={"go": None}))
    record = record_of("ten-in-the-middle", first=1, moves=["1 roll", "1 done"])
    code = sit(page, server, record, lesson="1", policy=Policy(supervised=True, sound=False))
    page.get_by_role("button", name="Ask for the teacher").click()
    expect(page.get_by_label("Asks for the teacher")).to_be_visible()
    inspect(page, "lesson")

    page.get_by_role("button", name="Take a break").click()
    expect(page.get_by_role("heading", name="Taking a break")).to_be_visible()
    inspect(page, "break")
    page.get_by_role("button", name="I'm back").click()
    expect(page.locator(".felt")).to_be_visible()

    server.call(server.tables.command, code, Pause())
    expect(page.get_by_role("log")).to_contain_text("Eyes on the teacher")
    expect(page.locator(".felt")).to_be_hidden()
    inspect(page, "paused")
    server.call(server.tables.command, code, Close())
    expect(page.get_by_role("heading", name="This game has ended")).to_be_visible()


def test_an_erased_name_is_nowhere_on_an_open_page(page, server):
    record = record_of(
        "ten-in-the-middle", first=0, moves=["0 roll", "0 done", "1 roll", "1 done", "0 roll"]
    )
    seats = [Device.of_page(page).seat("Ana"), Device().seat("Zebedee", learner="erased-here")]
    visit(page, server.create(Plan(game=record.game, seats=seats, record=record)))
    Tapper(page).play("done")
    expect(page.get_by_role("log")).to_contain_text("Zebedee")
    server.call(server.tables.forget, ["erased-here"])
    expect(page.locator("body")).not_to_contain_text("Zebedee")
    assert "Zebedee" not in page.content()


def test_three_players_long_scores_stay_in_their_badges(page, server):
    sit(page, server, LIVELY["constructens"]().record())
    inspect(page, "constructens-three")
