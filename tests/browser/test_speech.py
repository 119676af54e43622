"""Speech, against a stand-in for an iPad's voices."""

from playwright.sync_api import expect

from tests.browser.learn.steps import prepared, press, sit
from tests.browser.voices import FAKE_VOICE, speaker_in, wait_until_spoken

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
