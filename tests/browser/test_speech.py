"""Speech, against a stand-in for an iPad's voices."""

from playwright.sync_api import expect

from addends.classroom.accounts.throttle import wait_after
from addends.store.school import pupils
from tests.browser.learn.steps import prepared, press, sit
from tests.browser.table import players, positions
from tests.browser.voices import FAKE_VOICE, speaker_in, wait_until_spoken
from tests.school import Classroom

SUMS = {
    "13 − 5": "thirteen minus five",
    "8 + ? = 13": "eight plus what makes thirteen",
    "? + 21 = 100. Is it?": "what plus twenty-one makes one hundred. Is it?",
    "7 + ★, with 1 card, is -4.": "seven plus Wild, with 1 card, is minus four.",
    "Put it on A1.": "Put it on A one.",
}


def say_all(page, texts):
    script = "async (texts) => { spoken = []; texts.map((await load('speech.js')).speak) }"
    page.evaluate(script, list(texts))
    return [" ".join(text.split()) for text in page.evaluate("spoken")]


def test_a_guest_within_ten_is_read_to_after_a_tap_and_again_after_a_reload(new_device):
    page = new_device(locale="en-US")
    page.add_init_script(FAKE_VOICE + "localStorage['addends.within'] = 10;")
    for tap in (lambda: page.mouse.click(2, 400), lambda: page.keyboard.press("a")):
        page.goto("/new/kardkuro")
        expect(page.locator("html")).to_have_attribute("data-speech", "waiting")
        assert page.evaluate("spoken") == []
        tap()
        expect(page.locator("html")).to_have_attribute("data-speech", "ready")
        assert page.evaluate("spoken") == ["KardKuro. Tap the green button to play."]
    page.get_by_role("radio", name="Share this device").check()
    wait_until_spoken(page, "Share this device")
    assert say_all(page, SUMS) == list(SUMS.values())
    assert page.evaluate("[...voicesUsed]") == ["Samantha"]

    mute = """async () => {
      (await load("settings.js")).settings.set("muted", true);
      return (await load("speech.js")).readsAloud();
    }"""
    assert page.evaluate(mute) is False


def test_a_speaker_speaks_spanish_while_reading_is_off(new_device):
    page = new_device(locale="es-MX")
    page.add_init_script(FAKE_VOICE)
    with page.expect_response("**/who/listeners"):
        page.goto("/")
    page.locator(".game-card .speaks").first.click()
    assert [text.split(".")[0] for text in page.evaluate("spoken")] == ["KardKuro"]
    assert say_all(page, ["13 − 5"]) == ["trece menos cinco"]
    assert page.evaluate("[...voicesUsed]") == ["Mónica"]


def test_with_only_remote_voices_a_child_sees_nothing_and_an_adult_is_told_how(page):
    page.add_init_script(FAKE_VOICE + "voices = voices.filter((voice) => !voice.localService);")
    page.goto("/grown-ups")
    expect(page.get_by_role("heading", name="Add a voice to this device")).to_be_visible()
    page.goto("/")
    page.mouse.click(2, 400)
    assert say_all(page, ["Hello"]) == []
    expect(speaker_in(page)).to_have_count(0)


def test_a_hidden_card_reaches_a_screen_reader_and_never_the_room(page, server):
    record = prepared("constructens", {})
    sit(page, server, record, read_aloud=True)
    expect(page.locator("html")).to_have_attribute("data-speech", "waiting")
    page.locator('[data-verb="draw"]').last.click()
    log = page.get_by_role("log")
    expect(log).to_contain_text("You get the")
    wait_until_spoken(page, "Ana draws")
    page.locator(".hint-button").click()
    speaker_in(page.locator(".help-card")).click()
    assert page.evaluate("spoken")[-2:] == ["Look at your hint. It is a secret!"] * 2
    assert "You get" not in " ".join(page.evaluate("spoken"))
    expect(log.locator("p", has_text="You get")).not_to_have_attribute("aria-live", "off")

    press(page, "Settings")
    page.get_by_role("switch", name="Read to me").uncheck()
    assert not page.evaluate("async () => (await load('speech.js')).readsAloud()")


def said_by_the_speaker(page):
    speaker_in(page).click()
    page.wait_for_function("() => spoken.length")
    return page.evaluate("spoken.splice(0).at(-1)")


def test_a_heading_says_why_a_pupil_is_not_let_in_and_keeps_its_own_name(
    page, server, expected_errors
):
    expected_errors.append("/class/code")
    room = Classroom(server)
    room.start()
    with server.services.db.writing() as connection:
        later = server.services.now() + wait_after(20)
        pupils.change(connection, room["Ana"].id, guesses=20, next_guess=later)
    page.add_init_script(FAKE_VOICE)
    page.goto("/class/code")
    page.get_by_label("Class code").fill("ZZZZZ")
    press(page, "Go")
    expect(page.locator(".field-error")).to_be_visible()
    assert said_by_the_speaker(page).startswith("That is not a class code.")
    expect(page.locator("h1")).to_have_accessible_name("Come in!")

    page.get_by_label("Class code").fill(room.code)
    press(page, "Go")
    page.get_by_role("link", name="Ana").click()
    expect(page.locator("#advice b")).to_be_visible()
    assert said_by_the_speaker(page) == "Wait, or scan your card."


def test_the_opening_and_a_rounds_scoring_have_a_speaker(page, server):
    page.add_init_script(FAKE_VOICE)
    players.sit(page, server, players.record_of("dice-battle-x"))
    assert said_by_the_speaker(page) == page.locator(".interlude h2").inner_text()

    options = {"rounds": 1, "turns": 6}
    match = positions.reach("kardkuro", 2, lambda view: view.outcome, options)
    players.sit(page, server, match.record())
    page.wait_for_function("() => table.panel === 'scoring'")
    if page.locator(".scored.asked").count():
        press(page, "Skip")
    expect(page.locator("[data-command=close]")).to_be_visible()
    numbers = page.evaluate("async () => (await (await fetch('/who/listeners')).json()).numbers")
    ana, ben = (numbers[points] for points in match.view(0).last_round.points)
    assert said_by_the_speaker(page) == f"Round one. Ana: {ana}. Ben: {ben}."
