from playwright.sync_api import expect

from addends.tables.model import Plan, Seat
from tests.browser.around.steps import (
    code_of,
    inspect,
    open_table,
    press,
    seat_card,
    send,
    truth,
    two_devices,
)
from tests.browser.helpers import PHONE, ZOOMED, snapshot, tab_to


def names(page):
    return page.locator(".lobby .seat-card strong")


def with_seat(page, name, action):
    seat_card(page, name).click()
    press(page.get_by_role("dialog", name=name, exact=True), action)


def test_the_host_arranges_a_mixed_table_and_starts(new_device):
    host, guest = new_device(), new_device(viewport=PHONE)
    host.goto("/new/constructens")
    host.get_by_role("radio", name="Invite friends").check()
    press(host, "Invite")
    code = code_of(host)
    press(host, "Start")
    expect(host.get_by_text("needs more players")).to_be_visible()

    guest.goto(f"/t/{code}")
    guest.get_by_role("radio", name="Lion").check()
    guest.get_by_label("Name").fill("Ben")
    press(host, "Add a bot")
    expect(names(guest)).to_have_text(["Fox", "Pip"])
    expect(guest.get_by_label("Name")).to_be_focused()
    inspect(guest, "lobby-arriving")
    guest.get_by_role("button", name="Sit down").dblclick()
    expect(guest.get_by_text("Wait for Fox")).to_be_visible()
    press(host, "Add a person here")
    expect(host.get_by_role("dialog").get_by_role("radio", name="Lion")).to_be_disabled()
    press(host, "That’s me")
    expect(names(host)).to_have_text(["Fox", "Pip", "Ben", "Panda"])

    with_seat(host, "Ben", "Move earlier")
    expect(names(guest)).to_have_text(["Fox", "Ben", "Pip", "Panda"])
    seat_card(host, "Pip").click()
    inspect(host, "lobby-bot")
    host.get_by_role("radio", name="Bolt").click()
    with_seat(host, "Ben", "Remove Ben")
    expect(guest.get_by_role("dialog")).to_contain_text("let you back in")
    expect(guest.get_by_role("button", name="Sit down")).to_be_hidden()
    press(host, "Let Ben back in")
    expect(names(guest)).to_have_text(["Fox", "Bolt", "Panda", "Ben"])

    press(host, "Change rules")
    host.get_by_role("radio", name="Standard").check()
    host.get_by_text("House rules").click()
    host.get_by_role("spinbutton", name="Points to win").fill("70")
    press(host, "Use these rules")
    expect(guest.locator(".lobby-rules")).to_contain_text("70")
    inspect(host, "lobby")
    snapshot(guest, "lobby-seated")
    press(host, "Start")
    expect(guest.locator(".table")).to_be_visible()
    expect(guest.locator(".lobby")).to_be_hidden()
    assert truth(guest, "room")["options"]["target"] == 70


def test_a_keyboard_at_200_percent_zoom_takes_the_last_seat(server, new_device):
    seats = [Seat(name="W" * 24, device="elsewhere"), *[Seat(bot="hard")] * 10]
    code = server.create(Plan(game="kardkuro", host="elsewhere", seats=seats, start=False))
    guest = new_device(viewport=ZOOMED)
    guest.goto(f"/t/{code}")
    tab_to(guest, guest.get_by_label("Name"))
    guest.keyboard.type("Cy\n")
    expect(guest.get_by_text("12 of 12 seats")).to_be_visible()
    inspect(guest, "lobby-full")
    tab_to(guest, seat_card(guest, "Cy"))
    guest.keyboard.press("Enter")
    tab_to(guest, guest.get_by_role("button", name="Leave the table"))
    guest.keyboard.press("Enter")
    expect(guest.get_by_role("button", name="Sit down")).to_be_visible()


def test_only_the_host_machine_is_offered_the_sharing_button(new_device, start_server):
    own_server = start_server()
    host = new_device(base_url=own_server.url)
    code = open_table(host, "kardkuro", [{}], invite=True)
    visitor = new_device()
    visitor.goto(f"http://classroom.test:{own_server.port}/t/{code}")
    visitor.locator(".invite summary").click()
    expect(visitor.get_by_text("addends serve --share")).to_be_visible()
    expect(visitor.get_by_role("button", name="Turn on sharing")).to_have_count(0)
    visitor.close()

    snapshot(host, "lobby-unshared")
    host.locator(".invite summary").click()
    press(host, "Turn on sharing")
    link = f"http://127.0.0.2:{own_server.port}/t/{code}"
    expect(host.get_by_label("Link to this table")).to_have_value(link)
    expect(host.get_by_role("img", name=f"Code {' '.join(code)}")).to_be_visible()
    expect(host.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    inspect(host, "lobby-shared")

    host.locator(".invite details:not([open]) summary").click()
    press(host, "Copy")
    expect(host.get_by_text("Link copied")).to_be_visible()
    host.goto(f"{own_server.url}/join")
    host.get_by_label("Table code").press("ControlOrMeta+v")
    expect(host.get_by_label("Table code")).to_have_value(link)


def test_a_latecomer_watches_then_takes_a_bots_seat(new_device):
    host, late = new_device(), new_device()
    code = open_table(host, "constructens", [{"name": "Ana"}, {"bot": "easy"}])
    late.goto(f"/t/{code}")
    expect(late.get_by_role("dialog", name="This game has started")).to_be_visible()
    inspect(late, "late")
    press(late, "Just watch")
    late.reload()
    press(late, "Players")
    expect(late.get_by_role("dialog")).to_have_count(1)
    with_seat(late, "Pip", "Take this seat")
    late.get_by_label("Name").fill("Cy")
    late.locator(".person-editor summary").click()
    late.get_by_role("radio", name="No help").check()
    press(late, "That’s me")
    expect(host.locator(".player .name")).to_have_text(["Ana", "Cy"])
    expect(late.locator(".player.own")).to_contain_text("Cy")
    assert truth(late, "room")["you"]["seats"][0]["settings"]["help"] == "none"


def test_a_child_still_typing_at_start_is_told_and_keeps_what_they_typed(new_device):
    host, slow, slower = new_device(), new_device(viewport=PHONE), new_device()
    code = open_table(host, "constructens", [{"name": "Ana"}, {"name": "Ben"}], invite=True)
    for page, typed in ((slow, "Cl"), (slower, "Dev")):
        page.goto(f"/t/{code}")
        page.get_by_label("Name").fill(typed)
    press(host, "Start")
    expect(slow.get_by_role("dialog", name="This game has started")).to_be_visible()
    inspect(slow, "typing-at-start")
    slow.keyboard.type("eo\n")
    expect(slow.locator(".player.own")).to_contain_text("Cleo")

    update = truth(host, "update")
    (seat,) = update["sights"][0]["view"]["waiting"]
    mover = slow if seat == 2 else host
    send(mover, type="play", seat=seat, move="draw", seen=update["number"])
    press(slower.get_by_role("dialog"), "Sit down")
    expect(slower.get_by_text("You will be in the next game")).to_be_visible()
    expect(slower.get_by_role("dialog")).to_have_count(0)


def test_a_seat_is_kept_by_a_page_that_reconnects_after_its_cookies_were_cleared(new_device):
    host, guest = new_device(), new_device()
    two_devices(host, guest, "dice-battle-x")
    guest.context.clear_cookies()
    guest.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    seat_card(guest, "Ben").click()
    press(host, "Yes, let them in")
    for _ in ("at once", "after a reload"):
        expect(guest.locator(".player.own")).to_contain_text("Ben")
        guest.reload()


def test_wiped_storage_leads_back_to_the_seat_once_the_host_agrees(new_device):
    host, guest = new_device(), new_device()
    code = two_devices(host, guest, "kardkuro")
    guest.evaluate("localStorage.clear()")
    guest.context.clear_cookies()
    guest.goto(f"/join?code={code}")

    seat_card(guest, "Ben").click()
    expect(guest.get_by_text("Asking the host")).to_be_visible()
    expect(host.get_by_role("dialog", name="Is this Ben?")).to_be_visible()
    inspect(host, "approval")
    press(host, "No")
    expect(guest.get_by_text("The host said no")).to_be_visible()
    assert truth(guest, "room")["you"]["seats"] == []

    seat_card(guest, "Ben").click()
    press(host, "Yes, let them in")
    for _ in ("at once", "after a reload"):
        expect(guest.locator(".player.own")).to_contain_text("Ben")
        expect(guest.get_by_role("dialog")).to_have_count(0)
        guest.reload()


def test_when_the_host_walks_away_a_bot_keeps_the_seat_and_hosting_passes(new_device):
    host, guest = new_device(), new_device(viewport=PHONE)
    guest.clock.install()
    # In a race, the bot would win every round before anyone had seen it sit down.
    code = two_devices(host, guest, options={"calm": True})
    update = truth(host, "update")
    holder = update["sights"][0]["view"]["holder"]
    send((host, guest)[holder], type="play", seat=holder, move="start", seen=update["number"])
    host.goto("/")
    expect(guest.get_by_role("img", name="Away")).to_be_visible()
    offer = guest.get_by_role("button", name="Let a bot play")
    expect(offer).to_have_count(0)
    guest.clock.run_for(8000)
    press(guest, "Wait")
    expect(offer).to_have_count(0)
    guest.clock.fast_forward(60_000)
    expect(offer).to_be_visible()
    inspect(guest, "away")
    offer.click()
    expect(guest.get_by_text("You are the host now")).to_be_visible()
    expect(guest.get_by_role("img", name="A bot is keeping the seat")).to_be_visible()

    host.go_back()
    assert code_of(host) == code
    expect(guest.get_by_role("img", name="A bot is keeping the seat")).to_have_count(0)
    expect(host.locator(".player.own")).to_contain_text("Ana")


def test_reactions_reach_the_others_and_are_rationed(new_device):
    host, guest = new_device(), new_device()
    two_devices(host, guest)
    press(guest, "Say something")
    expect(guest.get_by_role("dialog")).to_be_visible()
    inspect(guest, "reactions")
    press(guest, "Nice one!")
    expect(host.locator(".reaction")).to_have_text("Nice one!")
    expect(host.locator(".toasts")).to_contain_text("Ben: Nice one!")
    snapshot(host, "reaction")
    for _ in range(12):
        press(guest, "Say something")
        press(guest, "Wow!")
        if guest.get_by_text("Not so fast").count():
            break
    expect(guest.get_by_text("Not so fast").first).to_be_visible()


def test_the_host_pauses_removes_and_ends_from_the_menu(new_device):
    host, guest = new_device(), new_device()
    two_devices(host, guest, "ten-in-the-middle")
    press(host, "Players")
    expect(host.get_by_role("dialog")).to_be_visible()
    inspect(host, "menu")
    press(host, "Pause")
    expect(guest.get_by_role("heading", name="Paused")).to_be_visible()

    press(host, "Players")
    with_seat(host, "Ben", "Remove Ben")
    press(host, "Yes")
    for _ in ("at once", "after a reload"):
        expect(guest.get_by_role("dialog")).to_contain_text("let you back in")
        expect(guest.get_by_role("link", name="Games", exact=True)).to_be_in_viewport()
        guest.reload()
    expect(guest.get_by_role("dialog")).to_be_visible()
    inspect(guest, "removed")
    press(host, "Let Ben back in")
    expect(guest.get_by_role("dialog")).to_have_count(0)
    expect(guest.locator(".player.own")).to_contain_text("Ben")

    press(host, "End game")
    press(host, "Yes")
    expect(guest.get_by_role("heading", name="This game has ended")).to_be_visible()


def test_a_new_host_offers_a_bot_for_a_slow_player_and_finishes_early(new_device):
    ana, ben = new_device(), new_device()
    ben.clock.install()
    two_devices(ana, ben)
    update = truth(ana, "update")
    holder = update["sights"][0]["view"]["holder"]
    send((ana, ben)[holder], type="play", seat=holder, move="start", seen=update["number"])
    press(ana, "Players")
    with_seat(ana, "Ben", "Make host")
    expect(ben.get_by_text("You are the host now")).to_be_visible()

    press(ben, "Players")
    press(ben, "Finish early")
    press(ben, "Yes")
    press(ben, "Sit this round out")
    expect(ben.locator(".own-mats .mat.out")).to_be_visible()
    ben.clock.fast_forward(60_000)
    expect(ben.get_by_text("Ana is taking a while.")).to_be_visible()
    press(ben, "Let a bot play")
    expect(ben.locator(".table")).to_have_attribute("data-panel", "result")
    assert truth(ben, "update")["sights"][0]["view"]["outcome"]["reason"] == "stopped"
