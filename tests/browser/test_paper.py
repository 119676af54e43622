"""The Print pages and the score keeper."""

from playwright.sync_api import expect

from addends.games import GAMES
from tests.browser.helpers import (
    HOST,
    LAPTOP,
    PHONE,
    TABLET,
    assert_accessible,
    assert_big_targets,
    assert_no_sideways_scroll,
    snapshot,
)
from tests.paper.reading import A4, Pdf
from tests.school import Classroom
from tests.web.paper.credit import games_credited

PLAYERS = ["Ana", "Ben", "Cy", "Dee", "Eli"]
ROUNDS = [(0, 33, 26, 7, 44), (32, 11, 53, 0, 23), (2, 14, 27, 18, 0)]


def look_over(page, name):
    assert_accessible(page)
    for size in (PHONE, LAPTOP, TABLET):
        page.set_viewport_size(size)
        assert_no_sideways_scroll(page)
        snapshot(page, f"{name}-{size['width']}", full_page=True)
    assert_big_targets(page)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def enter(page, heading, numbers):
    expect(page.get_by_role("heading", name=heading, exact=True)).to_be_visible()
    for box, number in zip(page.get_by_role("spinbutton").all(), numbers, strict=True):
        box.fill(str(number))
    press(page, "Save")


def totals(page):
    return page.locator("tfoot td")


def as_person(page, person):
    cookies = person.cookies.items()
    page.context.add_cookies(
        [{"name": k, "value": v, "domain": HOST, "path": "/"} for k, v in cookies]
    )


def pdf_from(page, person, button):
    """Fetches what the button opens, as the browser's viewer keeps the bytes to itself."""
    with page.context.expect_event("request", lambda request: ".pdf" in request.url) as asked:
        press(page, button)
    return Pdf(person.get(asked.value.url.split("/", 3)[3]).raise_for_status().content)


def test_a_teacher_prints_a_class_set(server, new_device):
    page = new_device(locale="en-US")
    room = Classroom(server, [])
    page.goto("/print")
    look_over(page, "print")
    page.get_by_role("link", name="Dice Battle X").click()
    order = page.get_by_role("region", name="Your kit")
    expect(order).to_contain_text("40 six-sided dice")
    page.get_by_label("Pupils in the class").fill("28")
    expect(order).to_contain_text("28 players at 7 tables of 4")
    page.get_by_text("House rules").click()
    page.get_by_label("Board size").fill("3")
    page.get_by_label("Dice each").fill("5")
    expect(order).to_contain_text("140 six-sided dice")
    page.get_by_label("Rules", exact=True).uncheck()
    page.get_by_label("A4").check()
    look_over(page, "print-kit")
    press(page, "Put the rules back")
    expect(order).to_contain_text("280 six-sided dice")
    page.get_by_label("Board size").fill("4")

    kit = pdf_from(page, room.teacher, "Make the PDF")
    assert kit.sizes == {A4}
    assert len(kit) == 1 + 7
    assert "Board size: 4" in kit.pages[0]


def test_a_teacher_prints_cards(server, new_device):
    page = new_device(locale="en-US")
    room = Classroom(server)
    as_person(page, room.teacher)
    page.goto(f"{room.path}/print")
    look_over(page, "print-class")

    page.get_by_label("A4").check()
    page.reload()
    cards = pdf_from(page, room.teacher, "Print cards")
    assert cards.sizes == {A4}
    assert len(cards.qr_codes()) == 6


def test_the_score_keeper_keeps_a_game_of_kardkuro(page):
    page.goto("/score")
    assert_accessible(page)
    page.get_by_role("link", name="KardKuro").click()
    for seat, name in enumerate(PLAYERS, 1):
        if seat > 2:
            press(page, "Add a player")
        page.get_by_label(f"Name of player {seat}").fill(name)
    page.reload()
    expect(page.get_by_label("Name of player 5")).to_have_value(PLAYERS[4])
    look_over(page, "score-new")
    press(page, "Start the sheet")
    enter(page, "Round 1", ROUNDS[0])
    enter(page, "Round 2", (32, 11, 35, 0, 23))
    expect(totals(page)).to_have_text(["32", "44", "61", "7", "67"])

    page.get_by_label("Ana: Left in hand").fill("2")
    page.reload()
    expect(page.get_by_label("Ana: Left in hand")).to_have_value("2")
    look_over(page, "score-round")

    press(page, "Change round 2")
    enter(page, "Change round 2", ROUNDS[1])
    enter(page, "Round 3", ROUNDS[2])
    expect(totals(page)).to_have_text(["34", "58", "106", "25", "67"])
    expect(page.get_by_role("heading", name="Dee wins!")).to_be_focused()
    look_over(page, "score-over")

    press(page, "Change round 3")
    press(page, "Remove")
    expect(page.get_by_role("heading", name="Round 3")).to_be_visible()
    press(page, "Finish now")
    expect(page.get_by_role("heading", name="Dee wins!")).to_be_visible()


def test_a_sheet_links_to_the_rules_that_it_is_scored_by(new_device):
    page = new_device(locale="es-MX")
    page.goto("/score/constructens")
    press(page, "Agregar a alguien")
    page.get_by_role("radio", name="Rápida").check()
    page.get_by_text("Reglas de la casa").click()
    page.get_by_label("Total a formar").fill("13")
    expect(page.get_by_text("que guardas. De 10 a 20.")).to_be_visible()
    press(page, "Empezar la hoja")
    target = GAMES["constructens"].preset("quick", 3)["target"]
    expect(page.get_by_text(f"llegue a {target}.")).to_be_visible()
    page.get_by_role("link", name="Reglas").click()
    expect(page.locator(".rule-goal")).to_contain_text(f"sumen 13. Llega primero a {target} puntos")


def test_a_round_that_is_refused_or_cannot_be_sent_is_not_lost(page, expected_errors):
    expected_errors += ["status of 400", "ERR_INTERNET_DISCONNECTED"]
    page.goto("/score/rolling-frenzy")
    press(page, "Start the sheet")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("the round does not count")
    page.get_by_label("Player 2: Won the round").check()
    page.context.set_offline(True)
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("Check the Wi-Fi")
    look_over(page, "score-ticks")
    page.context.set_offline(False)
    press(page, "Save")
    expect(totals(page)).to_have_text(["0", "1"])


def test_a_pupil_keeps_the_score_in_a_lesson_for_credit(server, page, new_device):
    room = Classroom(server)
    plan = {"activity": "constructens", "preset": "standard", "real_cards": "on"}
    room.start("Ana Ben", "Cy Dee Eli Fay", **plan)
    as_person(page, room.tablet("Cy"))
    page.goto(f"/score/lesson/{room.lesson.id}")
    page.get_by_role("checkbox", name="Fay V.").click()
    expect(page.get_by_role("checkbox", name="Fay V.")).not_to_be_checked()
    look_over(page, "score-lesson-new")
    enter(page, "Round 1", (10, 24, 30, 0, 20, 4))
    # A lesson's kind rules have no minus scores.
    expect(totals(page)).to_have_text(["0", "30", "16"])
    look_over(page, "score-lesson")
    press(page, "Finish now")
    expect(page.get_by_role("heading", name="Dee T. wins!")).to_be_visible()
    assert games_credited(room) == {"Cy": 1, "Dee": 1, "Eli": 1}
    assert "Dee" not in page.evaluate("JSON.stringify(localStorage)")

    laptop = new_device()
    as_person(laptop, room.teacher)
    laptop.goto(f"/score/lesson/{room.lesson.id}")
    look_over(laptop, "score-tables")
    laptop.get_by_role("link", name="Won by Dee T.").click()
    press(laptop, "Change round 1")
    enter(laptop, "Change round 1", (50, 4, 30, 0, 20, 4))
    expect(laptop.get_by_role("heading", name="Cy S. wins!")).to_be_visible()

    press(page, "Carry on")
    expect(page.get_by_role("alert")).to_contain_text("Another device changed this sheet")
    expect(totals(page)).to_have_text(["46", "30", "16"])
    press(page, "Play again")
    expect(page.get_by_role("link", name="Won by Cy S.")).to_be_visible()
    look_over(page, "score-second-game")
    assert games_credited(room) == {"Cy": 1, "Dee": 1, "Eli": 1}
