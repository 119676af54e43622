"""The states of KardKuro's and Constructens' tables."""

import re

from playwright.sync_api import expect

from addends.tables.model import Policy
from tests.browser.table.looks import inspect
from tests.browser.table.players import Tapper, faces, record_of, sit, touch, visit
from tests.browser.table.positions import ENDINGS, reach


def kardkuro(hands, numbers, **options):
    """Ana plays first. The last of `hands` is the top of the deck."""
    draws = {"digits": list("".join(hands)), "numbers": numbers}
    options = {"hand": len(hands[0])} | options
    return record_of("kardkuro", len(hands) - 1, options, first=0, draws=draws)


def test_the_opening_cut_shows_every_card_and_the_dealer(page, server):
    cuts = ["9", "9", "2", "4", "W", "7"]
    sit(page, server, record_of("kardkuro", 3, draws={"cut": cuts}))
    expect(page.get_by_role("heading", name="Ben deals first.")).to_be_visible()
    assert faces(page, ".contestant.chosen") == ["9", "W"]
    inspect(page, "kardkuro-opening")

    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator(".player[aria-current]")).to_contain_text("Cleo")
    inspect(page, "kardkuro-waiting")


def test_a_wrong_sum_is_explained_and_the_cards_stay_picked(page, server):
    sit(page, server, kardkuro(["65491W", "123456", ""], ["10", "7"], longest=2))
    ana = Tapper(page)
    ana.offer("play 6 5")
    expect(page.locator(".say")).to_have_text("5 + 6 is 11. That is 1 too many.")
    expect(page.locator(".missed-sum")).to_have_text("5+6=1110")
    expect(page.get_by_role("log")).to_contain_text("That is 1 too many.")
    inspect(page, "kardkuro-refused")

    page.get_by_role("button", name="5", exact=True, pressed=True).click()
    ana.play("play 4")
    assert faces(page, ".made") == ["4", "6", "#10"]
    expect(page.get_by_text("Bonus", exact=True)).to_be_visible()
    inspect(page, "kardkuro-bonus")


def test_nothing_on_the_table_tells_whether_a_card_fits(new_device, server):
    def controls(hand):
        page = new_device()
        sit(page, server, kardkuro([hand, "1234", ""], ["3"]))
        return page.locator(".dock button").evaluate_all(
            "(all) => all.map((button) => [button.className, button.ariaDisabled])"
        )

    assert controls("1299") == controls("6789")


def test_a_double_tap_on_draw_draws_one_card_and_does_not_pass(page, server):
    sit(page, server, kardkuro(["6789", "1234", "2"], ["3"]))
    page.get_by_role("button", name="Draw").dblclick(delay=60)
    expect(page.locator(".say")).to_have_text("Play it, or pass.")
    expect(page.get_by_role("button", name="Draw")).to_be_focused()
    assert faces(page, ".hand") == list("26789")
    inspect(page, "kardkuro-drawn")


def test_summing_help_lists_the_lettered_ways(page, server):
    sit(page, server, kardkuro(["6789", "1234", ""], ["14"]))
    page.get_by_role("button", name="Summing Help").click()
    ways = page.get_by_role("dialog").locator(".ways").first.locator("li")
    expect(ways).to_have_text(["a1+2+3+8", "b1+2+4+7", "c1+2+5+6", "d1+3+4+6", "e2+3+4+5"])
    inspect(page, "kardkuro-summing-help")


def test_two_cards_are_given_to_the_player_picked(page, server):
    sit(page, server, kardkuro(["1299", "1234", "5678", ""], ["give2", "9"]))
    ana = Tapper(page)
    ana.pick("9", "9", "to-1", "to-2")
    inspect(page, "kardkuro-give")
    ana.press("[data-verb=give]")
    expect(page.locator(".news")).to_contain_text("Ana gives 2 cards to Cleo.")


def test_a_shared_device_holds_no_hand_until_its_owner_asks(page, server):
    sit(page, server, kardkuro(["1567", "8899", ""], ["10"]), here=2)
    ana = Tapper(page)
    page.get_by_role("button", name="Pass to Ana").click()
    assert faces(page, ".hand") == list("1567")
    ana.play("play 1")
    expect(page.get_by_role("button", name="Pass to Ben")).to_be_focused()
    assert faces(page, ".table") == ["1", "#10", ""]
    inspect(page, "kardkuro-cover")

    page.keyboard.press("Enter")
    assert faces(page, ".hand") == list("8899")


def test_own_points_stay_hidden_until_worked_out_even_after_a_reload(page, server):
    record = kardkuro(["78W9", "1234", "5"], ["10", "14"])
    record.moves.extend(["0 play W", "1 play 1 2 3", "1 play 4"])
    code = sit(page, server, record)
    visit(page, code)
    expect(page.locator(".scored.asked .points")).to_have_text("?")
    expect(page.locator(".player.own .score")).to_have_text("?")
    assert "24" not in page.locator(".interlude").inner_text()
    inspect(page, "kardkuro-own-score")

    Tapper(page).enter_number(24, "Check my answer")
    expect(page.locator(".scored .points")).to_have_text(["24", "0"])
    inspect(page, "kardkuro-scoring")
    page.get_by_role("button", name="Next round").click()
    visit(page, code)
    expect(page.locator(".interlude")).to_be_hidden()

    page.get_by_role("button", name="Score sheet").click()
    expect(page.locator(".score-sheet tbody td")).to_have_text(["24", "0"])
    inspect(page, "score-sheet")


def test_open_hands_show_the_other_cards(page, server):
    record = kardkuro(["112345678999", "223445566WW8", ""], ["20"])
    sit(page, server, record, bots=True, policy=Policy(open_hands=True))
    assert faces(page, ".open-hand") == sorted("223445566WW8")
    inspect(page, "kardkuro-open-hands")


def test_the_whole_discard_pile_is_taken_with_a_ten(page, server):
    cards = "3H 9S KS QD 2C 5D 5C JH 8S AS 7C 4D 6H".split()  # noqa: SIM905
    moves = ["0 draw", "0 discard QD", "1 draw", "1 discard 8S"]
    sit(page, server, record_of("constructens", first=0, draws={"cards": cards}, moves=moves))
    expect(page.locator(".table")).to_have_attribute("data-direction", "-1")
    ana = Tapper(page)
    ana.offer("pile 7C 4D")
    expect(page.locator(".say")).to_have_text(re.compile("That is 1 too many."))
    inspect(page, "constructens-refused")

    ana.press('[data-pick="4D"]')
    ana.play("pile 3H")
    assert sorted(faces(page, '[data-zone="bank-0"]')) == ["3H", "7C"]
    assert faces(page, ".discard") == []
    assert {"QD", "8S"} <= set(faces(page, ".hand"))
    inspect(page, "constructens-banking")


def test_six_players_scoring_shows_what_was_banked_and_held(page, server):
    match = reach("constructens", 6, lambda view: view.last_round and all(view.last_round.tens))
    sit(page, server, match.record())
    last = match.view(0).last_round
    ben = [*(card for ten in last.tens[1] for card in ten), *last.hands[1]]
    assert faces(page, ".scored:nth-child(2)") == ben
    inspect(page, "constructens-own-score")


def test_the_opening_is_one_key_away_even_when_the_first_number_is_draw_a_card(page, server):
    sit(page, server, record_of("kardkuro", draws={"numbers": ["draw1"]}), here=2)
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".cover")).to_be_visible()


def test_a_drawn_card_stays_in_the_hand_and_a_picked_one_makes_a_question(page, server):
    record = kardkuro(["3999", "8899", "3"], ["8"], longest=2)
    record.moves.extend(["0 play 3", "1 draw"])
    sit(page, server, record, here=2)
    page.get_by_role("button", name="Pass to Ben").click()
    assert faces(page, ".field") == ["3", "#8"]
    Tapper(page).pick("3")
    expect(page.locator(".field .goal")).to_have_class("goal asked")


def test_the_last_turns_are_counted_down_and_the_round_says_why_it_ended(page, server):
    sit(page, server, kardkuro(["1999", "2899", ""], ["10"], turns=1), here=2)
    expect(page.locator(".turns-left")).to_have_accessible_name("1 turn left")
    for seat, move in enumerate(["play 1", "play 2"]):
        page.locator(".cover").click()
        Tapper(page).play(move, seat)
    expect(page.locator(".interlude")).to_contain_text("The turns ran out")


def test_whoever_ends_a_round_and_starts_the_next_must_lift_the_cover_again(page, server):
    record = kardkuro(["78W9", "1234", "5"], ["10", "14"])
    record.moves.extend(["0 play W", "1 play 1 2 3"])
    sit(page, server, record, here=2)
    page.get_by_role("button", name="Pass to Ben").click()
    Tapper(page).play("play 4", 1)
    page.get_by_role("button", name="Skip").click()
    page.get_by_role("button", name="Next round").click()
    expect(page.get_by_role("button", name="Pass to Ben")).to_be_visible()
    assert faces(page, ".hand") == []


def test_more_taps_on_discard_open_no_hand_and_the_log_forgets_the_draw(new_device, server):
    page = new_device(has_touch=True, viewport={"width": 360, "height": 640})
    sit(page, server, record_of("constructens", first=0, draws={"cards": ["3H"]}), here=2)
    ana = Tapper(page)
    ana.press(".cover")
    ana.play("draw")
    drawn = page.get_by_role("log").locator("p").last.text_content()
    ana.pick("3H")
    discard = page.locator("[data-verb=discard]").bounding_box()
    for second in (0, 0.4, 0.8):
        touch(page, discard, second)
        expect(page.get_by_role("button", name="Pass to Ben")).to_be_visible()
    assert faces(page, ".hand") == []
    expect(page.get_by_role("log")).not_to_contain_text(drawn)


def test_a_score_that_is_let_off_is_no_sum_and_rows_keep_their_names(new_device, server):
    page = new_device(viewport={"width": 360, "height": 640})
    match = ENDINGS["a-score-is-let-off"]()
    sit(page, server, match.record())
    row = page.locator(".scored").first
    expect(row.locator(".sign")).to_have_count(0)
    expect(page.locator(".interlude")).to_contain_text("Nobody scores less than 0.")
    for row in page.locator(".scored").all():
        assert row.locator(".name").bounding_box()["width"] > 20
        boxes = [part.bounding_box() for part in row.locator(".counted > *").all()]
        assert max(box["y"] for box in boxes) < min(box["y"] + box["height"] for box in boxes)
