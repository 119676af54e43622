import pytest
from playwright.sync_api import expect

from addends.games import GAMES
from tests.browser.around.steps import call, code_of, inspect, open_table, press, truth
from tests.browser.helpers import PHONE, ZOOMED, assert_no_sideways_scroll, snapshot, tab_to


def test_two_taps_start_a_game_against_a_bot_and_home_leads_back_to_it(new_device):
    page = new_device(has_touch=True)
    page.goto("/")
    assert not page.evaluate("isSecureContext")
    expect(page.locator(".game-card h2")).to_have_text([game.title for game in GAMES.values()])
    expect(page.get_by_text("Carry on playing")).to_have_count(0)

    picture = page.locator(".game-card", has_text="Dice Battle X").locator("img").bounding_box()
    page.touchscreen.tap(picture["x"] + 50, picture["y"] + 50)
    page.get_by_role("button", name="Play", exact=True).tap()
    expect(page.locator(".table")).to_be_visible()
    code, room = code_of(page), truth(page, "room")
    assert (room["game"], room["phase"]) == ("dice-battle-x", "playing")
    assert [seat["bot"] for seat in room["seats"]] == [None, "easy"]

    page.go_back()
    expect(page.locator(".saved-game")).to_have_attribute("href", f"/t/{code}")
    inspect(page, "home")
    stranger = new_device()
    stranger.goto("/")
    expect(stranger.locator(".saved-game")).to_have_count(0)


def test_unfinished_games_leave_new_ones_on_a_phones_first_screen(new_device):
    page = new_device(viewport={"width": 360, "height": 640})
    for _ in range(4):
        open_table(page, "dice-battle-x", [{}, {"bot": "easy"}])
    page.goto("/")
    expect(page.locator(".saved-game")).to_have_count(4)
    expect(page.locator(".game-card").first).to_be_in_viewport(ratio=1)
    inspect(page, "home-unfinished")


def test_a_keyboard_alone_starts_a_game(page):
    page.goto("/")
    tab_to(page, page.get_by_role("link", name="Constructens", exact=True))
    page.keyboard.press("Enter")
    person = page.get_by_role("button", name="Change Fox")
    tab_to(page, person)
    page.keyboard.press("Enter")
    dialog = page.get_by_role("dialog")
    for _ in range(9):
        page.keyboard.press("Tab")
        expect(page.locator(":focus:not(dialog *)")).to_have_count(0)
    page.keyboard.press("Escape")
    expect(person).to_be_focused()

    page.keyboard.press("Enter")
    tab_to(page, dialog.get_by_role("radio", name="Fox"))
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Change Panda")).to_be_focused()
    tab_to(page, page.get_by_role("radio", name="Quick"))
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("radio", name="Starter")).to_be_focused()
    tab_to(page, page.get_by_role("button", name="Play", exact=True))
    page.keyboard.press("Enter")
    room = truth(page, "room")
    assert (room["seats"][0]["name"], room["preset"]) == ("Panda", "starter")


def test_a_mistyped_code_is_kept_and_a_sloppy_one_gets_in(new_device, expected_errors):
    expected_errors.append(r"400.*/join")
    code = open_table(new_device(), "kardkuro", [{}], invite=True)
    guest = new_device(viewport=PHONE)
    guest.goto("/")
    guest.get_by_role("link", name="Join").click()
    guest.get_by_label("Table code").fill("aaaaa")
    press(guest, "Join")
    expect(guest.get_by_role("alert")).to_be_visible()
    expect(guest.get_by_label("Table code")).to_have_value("aaaaa")
    inspect(guest, "join-wrong")

    guest.get_by_label("Table code").fill(f" {code[:2].lower()} {code[2:]} ")
    guest.keyboard.press("Enter")
    assert code_of(guest) == code


def test_the_link_of_a_table_that_closed_unplayed_says_so(new_device, expected_errors):
    expected_errors.append(r"400.*/join")
    host, guest = new_device(), new_device()
    code = open_table(host, "kardkuro", [{}], invite=True)
    host.goto("/api/check")  # The lobby's page would leave before it had the reply.
    call(host, f"/api/tables/{code}/send", {"type": "close"})
    guest.goto(f"/t/{code}")
    expect(guest.get_by_role("alert")).to_contain_text("That game has ended")
    expect(guest.get_by_label("Table code")).to_have_value(code)


def test_a_missing_page_is_explained(page, expected_errors):
    expected_errors.append("404")
    page.goto("/t/AAAAA")
    expect(page.get_by_role("link", name="Type a code")).to_be_visible()
    inspect(page, "missing")


@pytest.mark.parametrize("size", [PHONE, ZOOMED, {"width": 320, "height": 568}], ids=str)
def test_small_and_zoomed_screens_never_scroll_sideways(new_device, size):
    page = new_device(viewport=size)
    for path in ("/", "/new/rolling-frenzy", "/join", "/check"):
        page.goto(path)
        snapshot(page, f"{path.split('/')[1] or 'home'}-{size['width']}")
        assert_no_sideways_scroll(page)


def test_only_a_browser_older_than_safari_15_4_is_told_so(page):
    page.goto("/join")
    expect(page.get_by_text("too old")).to_be_hidden()

    def without_dialogs(route):
        css = page.request.get(route.request.url.replace("classroom.test", "127.0.0.1")).text()
        route.fulfill(content_type="text/css", body=css.replace("::backdrop", "::unheard-of"))

    page.route("**/site.css", without_dialogs)
    page.reload()
    expect(page.get_by_text("too old")).to_be_visible()


def test_each_child_has_their_own_settings_until_a_parent_erases_them(new_device):
    page = new_device(viewport=PHONE)
    for animal in ("Owl", "Cat"):
        page.goto("/")
        page.get_by_role("link", name="Add me").click()
        expect(page.get_by_role("button", name="That’s me")).to_be_in_viewport(ratio=1)
        page.get_by_role("radio", name=animal).check()
        page.get_by_role("radio", name="6", exact=True).check()
        page.get_by_label("Name").fill("Ana")
        press(page, "That’s me")
        expect(page.locator(".player[aria-current=true] img")).to_have_attribute("alt", animal)
    page.get_by_role("link", name="Garden").click()
    inspect(page, "garden")
    page.get_by_role("link", name="2 + 1: a seed").click()
    mute = page.get_by_role("button", name="Mute")
    mute.click()
    page.goto("/")
    page.get_by_role("button", name="Owl").click()
    expect(page.locator(".player[aria-current=true] img")).to_have_attribute("alt", "Owl")
    page.get_by_role("link", name="My sums").click()
    expect(mute).to_have_attribute("aria-pressed", "false")

    page.goto("/grown-ups")
    expect(page.get_by_text("Tonight, play").first).to_be_in_viewport()
    page.get_by_text("Settings, export and erase").last.click()
    inspect(page, "grown-ups")
    assert page.evaluate("localStorage.length")
    page.get_by_role("button", name="Erase: Ana").click()
    page.get_by_role("dialog").get_by_role("button", name="Erase").click()
    expect(page.locator(".child-card")).to_have_count(1)
    page.wait_for_function("() => !localStorage.length")
