from playwright.sync_api import expect

from tests.browser.learn.steps import inspect, make, prepared, press, sit


def last_move_is_bens(**options):
    draws = {"digits": "1 7 8 W 2 3 1 2", "numbers": "6 3"}
    return prepared("kardkuro", draws, ["0 play 1", "1 play 2 3"], hand=4, **options)


def answer(page, keys):
    for key in [*keys, "Check my answer"]:
        press(page.locator(".number-pad"), key)


def test_a_score_is_hidden_until_it_is_worked_out(page, server):
    ben = sit(page, server, last_move_is_bens(rounds=1))
    ben.play("play 1 2")
    question = page.locator(".question")
    expect(question).to_be_visible()
    inspect(page, "own-score")
    answer(page, "24")
    expect(question).to_contain_text("Try again")
    expect(question.locator(".sum-picture")).to_be_visible()
    inspect(page, "own-score-helped")
    page.reload()
    expect(question).to_contain_text("Try again")
    assert "25" not in page.locator("body").text_content()
    page.keyboard.type("25\n")
    expect(page.locator(".scored .points").first).to_have_text("25")
    page.keyboard.press("Enter")
    inspect(page, "recap")
    page.get_by_role("button", name="How you did").click()
    expect(page.get_by_role("dialog")).to_contain_text("You worked out 1 answer")


def test_a_question_never_holds_up_the_others_and_gives_way(page, server):
    ben = sit(page, server, last_move_is_bens(rounds=2))
    ben.play("play 1 2")
    expect(page.locator(".question")).to_be_visible()
    ben.do("play", **ben.sound_move())
    for tries in range(3):
        expect(page.locator(".entry")).to_have_text("?")
        answer(page, str(tries + 1))
    expect(page.locator(".interlude")).to_contain_text("7 + 8 + 10 = 25")
    inspect(page, "own-score-shown")
    press(page, "OK")
    expect(page.locator(".scored .points").first).to_have_text("25")


def test_players_on_one_device_subtract_in_turn(page, server):
    draws = {"cards": "10C JC JD JH JS AC 9C 2C 8C 10D 5C QC QD"}
    moves = ["0 draw", "0 ten 10C", "0 discard QC", "1 draw", "1 ten AC 9C", "1 ten 2C 8C"]
    record = prepared("constructens", draws, [*moves, "1 ten 10D", "1 discard QD"])
    sit(page, server, record, shared=True)
    question = page.locator(".question")
    expect(question).to_contain_text("What is 10 take away 40?")
    answer(page, "30")
    expect(question).to_contain_text("below 0")
    inspect(page, "difference")
    answer(page, ["Below zero", "3", "0"])
    expect(question).to_contain_text("Add up what you banked")
    press(page, "Skip")
    expect(page.locator(".scored .points")).to_have_text(["−30", "30"])


def test_how_much_more_is_asked_beside_the_game(page, server):
    draws = {"digits": "1 3 7 8 9 2 4 5 6 9", "numbers": "14 20"}
    record = prepared("kardkuro", draws, ["0 play 1", "1 play 2 4"], hand=5)
    sit(page, server, record, how_much_more=True)
    card = page.locator(".help-card")
    expect(card).to_contain_text("1 + 2 + 4 and how much more makes 14?")
    answer(page, "6")
    expect(card.locator(".sum-picture")).to_be_visible()
    inspect(page, "how-much-more")
    answer(page, "7")
    expect(card).to_contain_text("Yes! 7 + 7 = 14")
    make(page, "play 7")
    expect(card).to_have_count(0)


def test_the_longest_question_fits_beside_the_game(page, server):
    draws = {"digits": "3 4 5 1 1 1 2 2 2 9 9 9 6 7 8 1 1 1 2 2 2 4 4 4", "numbers": "42"}
    moves = ["0 play 3 4 5", "1 play 6 7 8"]
    sit(page, server, prepared("kardkuro", draws, moves), how_much_more=True)
    page.locator(".hint-button").click()
    expect(page.locator(".question .sum-picture")).to_be_visible()
    inspect(page, "how-much-more-longest")


def test_calm_racers_on_one_device_each_get_their_own_question(page, server):
    moves = ["0 start", "0 roll", "0 keep", "1 roll", "1 keep"]
    record = prepared("rolling-frenzy", {"target": "13", "die": "6 4"}, moves, calm=True)
    sit(page, server, record, shared=True, how_much_more=True)
    question = page.locator(".question")
    expect(question).to_contain_text("6 and how much more")
    inspect(page, "how-much-more-shared")
    page.keyboard.type("7\n")
    expect(question).to_contain_text("4 and how much more")
    press(page, "Skip")
    expect(question).to_have_count(0)
