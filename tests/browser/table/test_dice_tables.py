"""The states of the three dice games' tables."""

import pytest
from playwright.sync_api import expect

from addends.tables.model import Plan
from tests.browser.table.looks import inspect
from tests.browser.table.players import Tapper, faces, record_of, sit, visit
from tests.devices import Device
from tests.tables.tables import saved_moves


def prepared(game, dice, moves="", players=2, targets="", **options):
    draws = {"die": list(dice)} | ({"target": targets.split()} if targets else {})
    moves = [move for move in moves.split(", ") if move]
    return record_of(game, players, options, first=0, draws=draws, moves=moves)


def test_crossing_lines_are_taken_together(page, server):
    moves = "0 roll, 0 place a3, 0 done, 1 roll, 1 place c1, 1 done, 0 roll, 0 place e5, 0 done"
    sit(page, server, prepared("dice-battle-x", "44526", f"{moves}, 1 roll, 1 place b4, 1 done"))
    ana = Tapper(page)
    expect(page.locator(".say")).to_have_text("Place your 6.")
    inspect(page, "dice-battle-x-placing")
    ana.play("place c3")

    ana.offer("take diag-down")
    expect(page.locator(".say")).to_contain_text("too many")
    inspect(page, "dice-battle-x-refused")
    ana.play("take row-3 col-c")
    assert faces(page, ".board") == ["2", "5"]
    expect(page.locator(".player.own .score")).to_have_text("10")
    inspect(page, "dice-battle-x-taken")


def test_a_turn_arrives_rolled_and_a_missed_ten_is_shown_once_it_has_been_taken(page, server):
    record = prepared("ten-in-the-middle", "67913", "0 roll, 0 done", sides=9, make=13, gentle=True)
    code = sit(page, server, record, here=2)
    current, missed = page.locator(".player[aria-current]"), page.locator(".went-by")
    page.get_by_role("button", name="No 13", disabled=False).click()
    expect(page.locator('.sum [data-face="9"]')).to_be_visible()
    expect(current).to_contain_text("Ana")
    expect(missed).to_have_count(0)

    page.locator(".term").first.click()
    page.locator('[data-pick="7"]').drag_to(page.locator(".terms"))
    page.locator('[data-pick="6"]').drag_to(page.locator(".to-make"))
    expect(missed).to_have_accessible_name("7 + 6 = 13 was hiding from you, Ben.")
    visit(page, code)
    expect(page.locator('.sum [data-face="1"]')).to_be_visible()
    expect(current).to_contain_text("Ben")
    expect(missed).to_be_visible()
    inspect(page, "ten-in-the-middle-missed")
    assert saved_moves(server, code)[2:] == [
        "1 roll", "1 done", "0 roll", "0 take 7 6", "0 done", "1 roll"
    ]  # fmt: skip


def test_what_comes_by_itself_and_when_never_depends_on_the_faces(page, server):
    sit(page, server, prepared("ten-in-the-middle", "64", "0 roll, 0 done, 1 roll"), here=2)
    unasked = """([middle, took]) => {
      const { scene, game } = table;
      table.picks.clear();
      Object.assign(scene.view, { middle, took });
      return [game.unasked(scene) ?? null, game.firstPicks(scene).length];
    }"""
    for middle in ([6, 4], [6, 5]):
        assert page.evaluate(unasked, [middle, False]) == [None, 1]
        assert page.evaluate(unasked, [middle, True]) == [{"move": "done", "seconds": 3}, 0]


def test_taps_out_of_turn_do_nothing(page, server):
    sit(page, server, prepared("dice-battle-x", "46", "0 roll, 0 place a1, 0 done"))
    for control in ('[data-pick="b2"]', '[data-pick="row-1"]', "[data-verb=done]"):
        page.locator(control).click(force=True)
    expect(page.locator(".say")).to_have_text("Ben's turn.")
    expect(page.locator("[aria-pressed=true]")).to_have_count(0)


def test_a_wrong_take_is_challenged_with_its_true_total(page, server):
    moves = "0 roll, 0 done, 1 roll, 1 take 6 5, 1 done"
    sit(page, server, prepared("ten-in-the-middle", "65", moves, players=3))
    expect(page.locator(".equals.asked")).to_be_visible()
    inspect(page, "ten-in-the-middle-on-show")

    ana = Tapper(page)
    ana.offer("challenge 12")
    expect(page.get_by_role("dialog")).to_contain_text("is not 12. Add them again.")
    page.get_by_role("button", name="1", exact=True).dblclick()
    inspect(page, "ten-in-the-middle-challenge")
    page.get_by_role("button", name="Challenge", exact=True).click()
    expect(page.locator(".news")).to_contain_text("Well spotted, Ana!")
    expect(page.locator(".player.own .score")).to_have_text("12")


def test_a_bot_waits_until_a_take_has_been_accepted(page, server):
    moves = "0 roll, 0 done, 1 roll, 1 take 6 4, 1 done"
    sit(page, server, prepared("ten-in-the-middle", "64", moves, players=3), bots=True)
    inspect(page, "ten-in-the-middle-checking")
    expect(page.locator(".player[aria-current]")).to_contain_text("Cleo")
    page.get_by_role("button", name="Yes, it's 10").click()
    expect(page.locator(".player[aria-current]")).to_contain_text("Ana")


def test_dice_show_numerals_once_asked_and_the_choice_is_remembered(page, server):
    sit(page, server, prepared("ten-in-the-middle", "69", "0 roll, 0 done, 1 roll", sides=9))
    expect(page.locator(".middle .numeral").first).to_be_hidden()
    page.get_by_role("button", name="Turn sound off").click()
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("switch", name="Numbers on dice").check()
    inspect(page, "settings")

    page.reload()
    expect(page.locator(".middle .numeral.barred").locator("visible=true")).to_have_text(["6", "9"])
    expect(page.get_by_role("button", name="Turn sound on")).to_be_visible()


def test_four_racers_roll_with_simultaneous_touches_and_their_own_keys(new_device, server):
    page = new_device(has_touch=True)
    record = prepared("rolling-frenzy", "33333335", "0 start", players=4, targets="8")
    sit(page, server, record, here=4)
    boxes = [button.bounding_box() for button in page.locator(".action[data-verb=roll]").all()]
    fingers = [{"id": id, "x": box["x"] + 20, "y": box["y"] + 20} for id, box in enumerate(boxes)]
    screen = page.context.new_cdp_session(page)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator('.rolling [data-face="3"]')).to_have_count(4)

    page.keyboard.type("wxno")
    expect(page.locator('.kept [data-face="3"]')).to_have_count(4)
    page.locator('.rolling [data-seat="3"]').tap()
    page.keyboard.type("e")
    expect(page.locator(".mat.out .missed-sum")).to_be_visible()
    assert page.evaluate("table.scene.view.mats.map((mat) => mat.rolls)") == [1, 1, 1, 2]
    inspect(page, "rolling-frenzy-four-mats")


def test_a_die_is_taken_away_by_key_or_by_tap_and_the_mat_reads_as_its_sum(page, server):
    options = {"sides": 9, "minus": True, "all_score": True}
    moves = "0 start, 0 roll, 0 keep, 0 roll, 0 keep, 0 roll, 1 roll, 1 keep, 1 roll"
    sit(page, server, prepared("rolling-frenzy", "98435", moves, targets="13", **options), here=2)
    inspect(page, "rolling-frenzy-minus")
    page.locator('[data-verb=subtract][data-seat="1"]').click()
    expect(page.locator(".table .say")).to_contain_text("You only have 3")
    page.keyboard.press("e")
    expect(page.get_by_role("group", name="Kept").get_by_label("Take away 4")).to_be_visible()
    signs = page.locator('[data-zone="kept-0"] .slot').evaluate_all(
        "(slots) => slots.map((slot) => getComputedStyle(slot, '::before').content)"
    )
    assert signs == ["none", '"+"', '"−"', "none"]
    page.keyboard.press("r")
    expect(page.locator(".news")).to_contain_text("Ana makes 13 with 9 + 8 − 4!")


def test_the_big_die_is_grabbed_and_a_second_tap_does_not_start_the_next_round(page, server):
    sit(page, server, prepared("rolling-frenzy", "45", targets="9", seconds=90))
    expect(page.get_by_role("timer")).to_have_text("1:30")
    inspect(page, "rolling-frenzy-start")
    ana = Tapper(page)
    for move in ("start", "roll", "keep", "roll", "keep"):
        ana.play(move)
    page.get_by_role("button", name="Grab the big die").dblclick(delay=60)
    expect(page.locator(".mat.won")).to_contain_text("Ana")
    expect(page.get_by_role("timer")).not_to_have_text("1:30")
    expect(page.get_by_role("button", name="Roll the big die")).to_be_visible()
    inspect(page, "rolling-frenzy-won")


def test_a_line_is_picked_by_tapping_its_dice_whatever_they_make(page, server):
    moves = "0 roll, 0 place a3, 0 done, 1 roll, 1 place c1, 1 done, 0 roll, 0 place c3"
    sit(page, server, prepared("dice-battle-x", "456", moves))
    take, ana = page.locator("[data-verb=take]"), Tapper(page)
    for square, lines in [("c1", "col-c"), ("c3", "col-c"), ("c1", "row-3"), ("a3", "row-3")]:
        ana.pick(square)
        expect(take).to_have_attribute("data-move", f"take {lines}")
    expect(page.get_by_role("button", name="Row 3: 4 and 6", pressed=True)).to_be_visible()
    take.click()
    expect(page.locator(".board .die")).to_have_count(1)


@pytest.mark.parametrize("size", [(360, 640), (1024, 768)])
def test_the_lens_lies_clear_of_the_felt(new_device, server, size):
    page = new_device(viewport={"width": size[0], "height": size[1]})
    sit(page, server, prepared("ten-in-the-middle", "64", "0 roll, 0 done, 1 roll"), here=2)
    lens, felt = (page.locator(part).bounding_box() for part in (".lens", ".felt"))
    assert lens["y"] >= felt["y"] + felt["height"]


def test_the_next_roll_waits_for_a_challenger_who_is_still_adding(page, server):
    record = prepared("ten-in-the-middle", "651", "0 roll, 0 done, 1 roll, 1 take 6 5, 1 done", 3)
    others = Device()
    seats = [Device.of_page(page).seat("Ana"), others.seat("Ben"), others.seat("Cleo")]
    code = server.create(Plan(game=record.game, seats=seats, record=record))
    cleo = others.open(server, code)
    visit(page, code)
    page.locator("[data-verb=challenge]").click()
    expect(page.get_by_text("Ana is checking…")).to_be_attached()
    cleo.until(lambda: cleo.update.get("challenging"))
    cleo.post("play", **cleo.move("roll", 2))
    Tapper(page).enter_number(12, "Challenge")
    expect(page.get_by_role("dialog")).to_contain_text("Add them again")
    Tapper(page).enter_number(11, "Challenge")
    expect(page.get_by_role("log")).to_contain_text("Well spotted, Ana!")
    expect(page.locator(".middle .die")).to_have_count(1)
    expect(page.get_by_role("dialog")).to_have_count(0)
    cleo.close()


def test_a_roll_that_comes_after_the_race_is_won_leaves_the_news_alone(page, server):
    sit(
        page,
        server,
        prepared("rolling-frenzy", "4", "0 start, 1 roll, 1 keep", targets="4"),
        here=2,
    )
    page.evaluate("Promise.all([table.source.send(1, 'grab'), table.source.send(0, 'roll')])")
    expect(page.locator(".news")).to_contain_text("Ben")
    expect(page.locator(".table")).not_to_have_attribute("data-mood", "refused")
