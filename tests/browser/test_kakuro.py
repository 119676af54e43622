import re

import pytest
from playwright.sync_api import expect

from addends.kakuro import series
from addends.store.learners import puzzles
from addends.store.school import pupils
from addends.sums.combinations import combinations
from tests.browser.helpers import (
    LAPTOP,
    PHONE,
    PHONE_SIDEWAYS,
    TABLET,
    ZOOMED,
    assert_accessible,
    assert_big_targets,
    assert_no_sideways_scroll,
    snapshot,
    tab_to,
)
from tests.browser.voices import FAKE_VOICE, wait_until_spoken
from tests.devices import Device
from tests.school import Classroom


def press(page, name):
    page.get_by_role("button", name=str(name), exact=True).click()


def coach(page):
    return page.locator(".bubble-text")


def open_puzzle(page, size, level):
    page.goto(f"/kakuro/play?size={size}&level={level}")
    expect(page.get_by_role("grid", name="Puzzle 1")).to_be_visible()
    return page.locator(".square"), series.unpack(series.starter(size, level, 1))[1]


def inspect(page, name):
    snapshot(page, f"kakuro-{name}")
    assert_accessible(page)
    assert_big_targets(page)
    assert_no_sideways_scroll(page)


def test_a_puzzle_by_taps_with_marks_undo_check_and_a_reload(new_device):
    page = new_device(viewport=PHONE)
    page.goto("/kakuro")
    inspect(page, "choose-phone")
    page.get_by_label("4×4").check()
    press(page, "Play")
    squares, answer = page.locator(".square"), series.unpack(series.starter(4, "easy", 1))[1]
    mistake = answer[0] % 9 + 1

    press(page, "Pencil")
    for digit in (1, 2, 9, 2):
        press(page, digit)
    expect(squares.first).to_have_accessible_name(re.compile("pencil marks 1 and 9[.]"))
    press(page, "Pencil")
    press(page, mistake)
    press(page, "Check")
    expect(coach(page)).to_contain_text("1 square needs another look")
    expect(squares.first).to_have_accessible_name(re.compile(f"{mistake}, wrong"))
    inspect(page, "wrong-phone")
    press(page, "Undo")
    squares.nth(1).click()
    press(page, answer[1])

    page.reload()
    expect(squares.first).to_have_accessible_name(re.compile("pencil marks 1 and 9[.]"))
    expect(squares.nth(1).locator(".numeral")).to_have_text(str(answer[1]))
    for cell, digit in enumerate(answer):
        squares.nth(cell).click()
        press(page, digit)
    expect(coach(page)).to_contain_text("You solved it")
    inspect(page, "solved-phone")
    page.reload()
    expect(page.get_by_role("grid", name="Puzzle 2")).to_be_visible()


def test_a_puzzle_by_keyboard_and_hints_alone(page):
    squares, answer = open_puzzle(page, 4, "medium")
    expect(squares.first).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(squares.nth(1)).to_be_focused()
    for _ in answer:
        page.keyboard.press("h")
        expect(coach(page)).to_have_text("You can work out this square next.")
        while not (told := re.fullmatch(r"So this square is (\d)\.", coach(page).inner_text())):
            page.keyboard.press("h")
        page.keyboard.press(told[1])
    expect(page.get_by_role("log")).to_contain_text("You solved it")
    page.keyboard.press("Enter")
    expect(page.get_by_role("grid", name="Puzzle 2")).to_be_visible()
    expect(squares.first).to_be_focused()


@pytest.mark.parametrize(
    ("viewport", "size"),
    [(PHONE, 8), (PHONE, 12), (PHONE_SIDEWAYS, 6), (TABLET, 12), (LAPTOP, 7), (ZOOMED, 5)],
    ids=lambda value: str(value["width"] if isinstance(value, dict) else value),
)
def test_the_grid_and_keys_fit_with_help_showing(new_device, viewport, size):
    page = new_device(viewport=viewport)
    squares, _ = open_puzzle(page, size, "hard")
    name = f"{viewport['width']}-{size}"
    snapshot(page, f"kakuro-start-{name}")
    squares.last.click()
    press(page, "Summing Help")
    puzzle, _ = series.unpack(series.starter(size, "hard", 1))
    runs = [puzzle.runs[run] for run in puzzle.crossings[-1]]
    ways = [way for run in runs for way in combinations(run.total, len(run.cells))]
    assert page.locator(".way > span").all_text_contents() == [
        " " + " ".join(map(str, way)) for way in ways
    ]
    assert squares.last.bounding_box()["width"] >= 44
    expect(squares.last).to_be_in_viewport(ratio=0.95)
    snapshot(page, f"kakuro-help-{name}")
    press(page, "Hint")
    press(page, "How?")
    expect(page.locator(".pointed, .square.lit").first).to_be_attached()
    expect(page.get_by_role("button", name="9", exact=True)).to_be_in_viewport(ratio=0.95)
    inspect(page, f"hint-{name}")


def test_starting_afresh_can_be_undone_and_the_rules_are_at_hand(page):
    squares, answer = open_puzzle(page, 5, "easy")
    press(page, answer[0])
    press(page, "Start afresh")
    press(page, "Empty the grid")
    expect(squares.locator(".numeral")).to_have_count(0)
    press(page, "Undo")
    expect(squares.first.locator(".numeral")).to_have_text(str(answer[0]))
    press(page, "Summing Help")
    inspect(page, "playing-tablet")
    press(page, "How to play")
    inspect(page, "rules")


def test_reading_aloud_is_remembered_and_speaks_clues_hints_and_questions(page):
    page.add_init_script(FAKE_VOICE)
    squares, _ = open_puzzle(page, 4, "easy")
    press(page, "Read aloud")
    squares.first.click()
    press(page, "Hint")
    expect(coach(page)).to_be_visible()
    clues, nudge = page.evaluate("spoken")[-2:]
    assert re.fullmatch(r"\d+ across in \d squares\. \d+ down in \d squares", clues)
    assert nudge == "You can work out this square next."
    page.goto("/practice/play")
    expect(page.get_by_role("img", name="Question 1")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-speech", "waiting")
    page.keyboard.press("a")
    wait_until_spoken(page, "Make 3 with two cards.")


def test_damaged_storage_starts_afresh(page, expected_errors):
    expected_errors.append("400.*practice/round")
    open_puzzle(page, 4, "easy")
    page.evaluate("""() => {
      const kept = JSON.parse(localStorage["addends.kakuro.4.easy"]);
      localStorage["addends.kakuro.4.easy"] = JSON.stringify({ ...kept, work: { entries: 7 } });
      localStorage["addends.practice.memory"] = '{"3 in 2": "x"}';
      localStorage["addends.practice.round"] = '{"exercises": 7}';
    }""")
    open_puzzle(page, 4, "easy")
    page.goto("/practice/play")
    expect(page.get_by_role("heading", name="Make 3.")).to_be_visible()


def missing_cards(page):
    """Each way to finish the sum on the mat."""
    faces = page.locator(".card-sum > .piece")
    *given, total = map(int, faces.evaluate_all("pieces => pieces.map((p) => p.textContent)"))
    length = len(given) + page.locator(".card-gap, .card-sum button").count()
    return [set(way) - set(given) for way in combinations(total, length) if set(given) < set(way)]


def test_a_round_of_practice_by_keyboard_brings_back_the_missed_sum(page):
    page.goto("/practice")
    inspect(page, "choose-practice")
    tab_to(page, page.get_by_role("button", name="Play"))
    page.keyboard.press("Enter")
    for number in range(1, 7):
        expect(page.get_by_role("img", name=f"Question {number} of 6")).to_be_visible()
        (cards,) = missing_cards(page)
        if number == 3:
            page.reload()
            expect(page.get_by_role("img", name="Question 3 of 6")).to_be_visible()
            assert missing_cards(page) == [cards]
        if number == 4:
            page.keyboard.type("12\n")
            expect(coach(page)).to_have_text("1 + 2 is 3. You need 14 more to make 17.")
            page.keyboard.type("3\n")
            expect(page.locator(".explained")).to_be_visible()
            inspect(page, "practice-picture")
            page.keyboard.press("Backspace")
        page.keyboard.type("".join(map(str, cards)) + "\n")
        expect(coach(page)).to_contain_text("Yes!")
        snapshot(page, f"kakuro-practice-{number}")
        page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Round done!")).to_be_visible()
    inspect(page, "practice-done")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Make 17.")).to_be_visible()


def test_find_every_way_by_taps(new_device):
    page = new_device(viewport=PHONE)
    page.goto("/practice/play?kind=every&cards=2")
    expect(page.get_by_role("heading", name="Find every way!")).to_be_visible()
    for cards, told in [((1, 4), "Find 1 more way"), ((4, 1), "already"), ((2, 3), "every way!")]:
        while (laid := page.get_by_role("button", name="Take back")).count():
            laid.first.click()
        for name in (*cards, "Check"):
            press(page, name)
        expect(coach(page)).to_contain_text(told)
    inspect(page, "every-phone")
    page.set_viewport_size(PHONE_SIDEWAYS)
    expect(page.get_by_role("button", name="Next")).to_be_in_viewport(ratio=1)


def test_the_worksheet_form_asks_for_the_chosen_pdf(page):
    page.goto("/kakuro/worksheets")
    inspect(page, "worksheets")
    page.get_by_label("Size").select_option("4")
    page.get_by_label("Letter").check()
    page.route("**/worksheets.pdf?*", lambda route: route.fulfill(status=204))
    with page.expect_request(
        "**/worksheets.pdf?*size=4&pages=1&level=easy&paper=letter&ink=colour&language=en"
    ):
        press(page, "Make the PDF")


def sign_in(server, device, pupil, **changes):
    now = server.services.now()
    with server.services.db.writing() as connection:
        pupils.change(connection, pupil.id, **{"help": "request"} | changes)
        pupils.sign_in(connection, pupil.id, device.id, now, now + 600)


_OUT_OF_REACH = """() => [...document.querySelectorAll(".solo-bar .button, main button")]
  .filter((button) => button.checkVisibility())
  .filter((button) => {
    const { left, top, right, bottom } = button.getBoundingClientRect();
    const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return top < 0 || right > innerWidth || bottom > innerHeight || !button.contains(hit);
  })
  .map((button) => button.textContent || button.title)"""


def assert_all_in_reach(page, name):
    for width, height in [(320, 568), (375, 553), (360, 640), (568, 320), (667, 375)]:
        page.set_viewport_size({"width": width, "height": height})
        snapshot(page, f"kakuro-reach-{name}-{width}")
        assert page.evaluate(_OUT_OF_REACH) == [], (name, width, height)
        expect(page.locator(".whose")).to_be_in_viewport(ratio=1)


def join_lesson(server, page, activity):
    room = Classroom(server, names=["Ana Quill"])
    room.start(activity=activity, preset="starter")
    page.goto(f"/class/card#{room['Ana'].card}")
    page.wait_for_url(f"**/{activity}/play?*")


def test_every_button_is_on_a_small_screen_with_the_name_of_whose_work_it_is(server, page):
    page.add_init_script(FAKE_VOICE)
    join_lesson(server, page, "kakuro")
    squares, answer = open_puzzle(page, 5, "hard")
    expect(page.get_by_role("button", name="Teacher")).to_be_visible()
    assert_all_in_reach(page, "start")
    for name in ("Summing Help", "Hint", "How?"):
        press(page, name)
        assert_all_in_reach(page, name)
    for cell, digit in enumerate(answer):
        squares.nth(cell).dispatch_event("click")
        page.keyboard.press(str(digit))
    expect(page.get_by_role("button", name="Next puzzle")).to_be_visible()
    assert_all_in_reach(page, "solved")

    join_lesson(server, page, "practice")
    page.goto("/practice/play?kind=every&cards=5")
    expect(page.locator(".whose")).to_have_text("Ana Q.")
    for shown in ("What else", "One more card"):
        press(page, "Hint")
        expect(coach(page)).to_contain_text(shown)
    assert_all_in_reach(page, "picture")
    page.goto("/practice/play?kind=make&cards=2")
    for number in range(1, 7):
        expect(page.get_by_role("img", name=f"Question {number} of 6")).to_be_visible()
        page.keyboard.type("".join(map(str, missing_cards(page)[0])) + "\n")
        press(page, "Next")
    assert_all_in_reach(page, "done")


def test_a_page_left_open_shows_the_child_who_has_the_tablet_now(server, page, expected_errors):
    expected_errors.append("409.*practice/hint")
    room = Classroom(server, names=["Ana Quill", "Ben Rudd"])
    sign_in(server, tablet := Device.of_page(page), room["Ana"])
    page.goto("/practice/play")
    expect(page.get_by_role("img", name="Question 1 of 6")).to_be_visible()
    sign_in(server, tablet, room["Ben"])
    press(page, "Hint")
    expect(page.locator(".whose")).to_have_text("Ben R.")


def test_a_pupil_gets_their_own_level_of_help_and_work_is_saved_after_a_lost_connection(
    server, new_device, expected_errors
):
    room = Classroom(server, names=["Ana Quill"])
    room.start(activity="kakuro", preset="starter")
    page, ana = new_device(viewport=PHONE), room["Ana"]
    sign_in(server, Device.of_page(page), ana, help="guided")
    squares, answer = open_puzzle(page, 4, "easy")
    expected_errors.append("api/kakuro/work")
    page.route("**/api/kakuro/work", lambda route: route.abort(), times=1)
    press(page, answer[0])
    expect(page.get_by_text("Not saved yet")).to_be_visible()
    squares.nth(1).click()
    press(page, answer[1])
    expect(page.get_by_text("Not saved yet")).to_be_hidden()
    expect(page.get_by_text(f"{answer[1]} so far")).to_be_visible()
    inspect(page, "pupil-phone")
    assert room.read(puzzles.saved_by, ana.learner, 4, "easy").work.entries[:2] == answer[:2]
