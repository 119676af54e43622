import csv
import re
from random import Random

import msgspec
from playwright.sync_api import expect

from addends.games.dice_battle_x import GAME
from addends.games.dice_battle_x.terms import DiceBattleView
from addends.store.school import pupils
from tests.browser.classroom.steps import press, refreshed
from tests.browser.helpers import HOST, LAPTOP, PHONE
from tests.browser.table.players import Tapper
from tests.paper.reading import Pdf

AT_A_TABLE = re.compile("/t/")
_EXPOSE = """async () => Object.assign(window, await load("table/page.js")) && 0"""


def agree(page, name):
    press(page, name)
    page.get_by_role("dialog").get_by_role("button", name=name).click()


def play_out(pages):
    """Each child taps the moves that a bot would choose."""
    for page in pages:
        page.locator(".table").wait_for()
        page.evaluate(_EXPOSE)
    turn = 0
    while True:
        page = pages[turn]
        view, unasked = page.evaluate("[table.scene.view, table.game.unasked(table.scene)]")
        view = msgspec.convert(view, DiceBattleView)
        if view.outcome:
            return
        if unasked:
            page.evaluate("(move) => table.source.send(table.scene.seat, move)", unasked["move"])
        elif view.seat in view.waiting:
            Tapper(page).play(GAME.bots["medium"].choose(view, Random(0)), view.seat)
        else:
            turn = 1 - turn


def test_a_lesson_from_a_pasted_list_to_exported_credit(start_server, new_device):
    server = start_server()
    on_the_network = f"http://{HOST}:{server.port}"
    teacher = new_device(base_url=server.url, viewport=LAPTOP)

    teacher.goto(server.services.welcome_path)
    expect(teacher.get_by_role("link", name="KardKuro", exact=True)).to_be_visible()
    teacher.get_by_role("link", name="Set up your teacher account").click()
    teacher.get_by_label("Your name").fill("Ms Rivera")
    teacher.get_by_label("Choose a password").fill("correct horse")
    press(teacher, "Make my account")

    teacher.get_by_label("Class name").fill("Room 12")
    teacher.get_by_label("Paste the names").fill(
        "Class list\n1. Zoe Marsh\n2. José Peña\n3. Mei Lin"
    )
    press(teacher, "Check the list")
    expect(teacher.get_by_text("(row 1)")).to_be_visible()
    teacher.get_by_label("Name in row 2").fill("Zoë Marsh")
    press(teacher, "Confirm")
    press(teacher, "Share on this network")
    with teacher.expect_response(re.compile("cards.pdf")) as printed:
        teacher.get_by_role("link", name="Print the sign-in cards").click(no_wait_after=True)
    cards = Pdf(teacher.request.get(printed.value.url).body())
    teacher.goto("/teacher/classes/1/lesson")

    with server.services.db.reading() as connection:
        jose, _, zoe = pupils.of_class(connection, 1)
    by_card = new_device(base_url=on_the_network)
    by_card.goto(next(url for url in cards.qr_codes() if zoe.card in url))
    expect(by_card.get_by_text("Hello, Zoë M.")).to_be_visible()

    teacher.get_by_label("Dice Battle X").first.check()
    teacher.get_by_label("Mei L.").check()
    teacher.get_by_text("More settings").click()
    teacher.locator("[name='option.dice-battle-x.turns']").fill("2")
    for place in (
        teacher.get_by_role("group", name="Sums in the gaps of play").get_by_role("switch").all()
    ):
        place.uncheck()
    press(teacher, "Start the lesson")
    expect(teacher.locator(".class-code")).to_be_visible()
    expect(refreshed(by_card)).to_have_url(AT_A_TABLE)

    by_pictures = new_device(base_url=on_the_network, viewport=PHONE)
    by_pictures.goto("/class")
    by_pictures.get_by_label("class code").fill(teacher.locator(".class-code").inner_text().lower())
    press(by_pictures, "Go")
    by_pictures.get_by_role("link", name="José P.").click()
    for picture in jose.pictures:
        press(by_pictures, picture)
    expect(by_pictures).to_have_url(AT_A_TABLE)
    expect(refreshed(teacher).get_by_text("Nobody needs you just now")).to_be_visible()

    press(teacher, "Pause all")
    expect(by_card.get_by_role("heading", name="Eyes on the teacher")).to_be_visible()
    press(teacher, "Resume")
    expect(by_card.get_by_role("heading", name="Eyes on the teacher")).to_be_hidden()
    play_out([by_card, by_pictures])
    expect(refreshed(teacher).get_by_text("Game 1 over")).to_be_visible()
    agree(teacher, "Finish after this round")
    expect(teacher.get_by_text("Every table has finished")).to_be_visible()
    press(teacher, "End the lesson")
    expect(teacher.get_by_text("The lesson is over").first).to_be_visible()
    expect(refreshed(by_pictures).get_by_text("Hello, José P.")).to_be_visible()

    teacher.get_by_role("link", name="Give credit").click()
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="CSV").click()
    rows = csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert {row["Name"]: (row["Games finished"], row[rows.fieldnames[-1]]) for row in rows} == {
        "José Peña": ("1", "1"),
        "Mei Lin": ("0", "0"),
        "Zoë Marsh": ("1", "1"),
    }
