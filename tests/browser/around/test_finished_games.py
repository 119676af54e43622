from playwright.sync_api import expect

from addends.tables.model import Plan, Seat
from tests.browser.around.steps import inspect, press, send
from tests.browser.helpers import snapshot
from tests.browser.table.positions import reach
from tests.devices import Device

_SCROLLS = """() => document.documentElement.scrollHeight > innerHeight
  || document.documentElement.scrollWidth > innerWidth"""


def faces(page):
    pictures = page.locator(".player > .avatar")
    expect(pictures.first).to_be_visible()
    return pictures.evaluate_all("all => all.map(({ src }) => src.match(/([\\w-]+).svg/)[1])")


def test_a_finished_game_is_on_the_home_page_and_can_be_watched_after_another(server, page):
    record = reach("kardkuro", 3, lambda view: view.outcome, {"rounds": 1}).record()
    device = Device.of_page(page)
    seats = [device.seat("Ana", avatar=1), device.seat("Ben", avatar=0), Seat(bot="hard")]
    code = server.create(Plan(game="kardkuro", host=device.id, seats=seats, record=record))
    page.goto("/")
    finished = page.get_by_role("region", name="Finished games").get_by_role("link")
    expect(finished).to_have_attribute("href", f"/t/{code}")
    finished.click()
    send(page, type="rematch")

    page.goto("/")
    expect(page.get_by_role("region", name="Carry on").get_by_role("link")).to_have_count(1)
    inspect(page, "home-finished")
    finished.click()
    assert faces(page) == ["panda", "fox", "bot-hard"]
    for width, height in [(568, 320), (844, 390), (360, 640)]:
        page.set_viewport_size({"width": width, "height": height})
        for move in ("Last move", "Move back", "First move"):
            press(page, move)
            expect(page.get_by_role("slider")).to_be_in_viewport(ratio=0.99)
            snapshot(page, f"replay-{width}-{move}")
            assert not page.evaluate(_SCROLLS)


def test_others_keep_their_result_while_the_host_changes_the_next_game(server, new_device):
    host, guest, late = new_device(), new_device(), new_device()
    record = reach("dice-battle-x", 2, lambda view: view.outcome).record()
    ana, ben = Device.of_page(host), Device.of_page(guest)
    seats = [ana.seat("Ana"), ben.seat("Ben")]
    code = server.create(Plan(game="dice-battle-x", host=ana.id, seats=seats, record=record))
    for page in (host, guest, late):
        page.goto(f"/join?code={code}")
    press(late.get_by_role("dialog", name="This game is over"), "Join in")
    late.get_by_label("Name").fill("Cy")
    press(late, "That’s me")
    expect(late.get_by_text("You will be in the next game")).to_be_visible()

    press(host, "Change")
    expect(host.locator(".seat-card strong")).to_have_text(["Ana", "Ben", "Cy"])
    press(host, "Add a bot")
    expect(host.get_by_text("4 of 4 seats")).to_be_visible()
    expect(guest.locator(".table[data-panel=result]")).to_be_visible()
    expect(guest.locator(".lobby")).to_be_hidden()
    press(host, "Start")
    expect(late.locator(".player.own")).to_contain_text("Cy")


def test_the_players_in_a_file_do_not_wear_each_others_animals(page):
    record = reach("kardkuro", 4, lambda view: True).record()
    record.players = ["Panda", "Zoë", "Nova", "Stranger"]
    page.goto("/replay")
    page.evaluate("""localStorage["addends.people"] = '[{"name": "Zoë", "avatar": 0}]'""")
    file = {"name": "game.json", "mimeType": "text/plain", "buffer": record.to_json().encode()}
    page.locator("#record").set_input_files(file)
    assert faces(page) == ["panda", "fox", "bot-hard", "whale"]
