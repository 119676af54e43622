import pytest
from playwright.sync_api import expect

from addends.games import GAMES
from addends.games.game import PRESETS
from addends.tables.avatars import AVATARS, BOT_NAMES
from tests.browser.around.steps import inspect, press, truth
from tests.browser.helpers import PHONE

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); },
});"""
SPOIL_STORAGE = """
localStorage["addends.people"] = '[{"name": 7, "avatar": 99, "settings": {"help": "x"}}]';
localStorage["addends.preset"] = '"constructor"';
localStorage["addends.within"] = '"constructor"';
localStorage["addends.bot"] = "{";"""


def choose(scope, name):
    scope.get_by_role("radio", name=name).last.check()


def test_players_help_and_house_rules_reach_the_table(page):
    page.goto("/new/kardkuro")
    choose(page, "Share this device")
    page.get_by_role("button", name="Change Panda").click()
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("radio", name="Fox")).to_be_disabled()
    choose(dialog, "Whale")
    dialog.get_by_label("Name").fill("<b>Zoë</b>")
    dialog.get_by_text("Grown-ups").click()
    choose(dialog, "Guide me")
    dialog.get_by_label("Score it yourself").uncheck()
    dialog.get_by_label("How much more?").check()
    inspect(page, "setup-person")
    press(dialog, "That’s me")
    press(page, "Add a bot")
    choose(page, "Match me")
    choose(page, "Standard")
    page.get_by_text("House rules").click()
    page.get_by_label("Cards dealt").fill("5")
    page.get_by_label("One Wild only").check()
    expect(page.get_by_text("2 changed")).to_be_visible()
    inspect(page, "setup-rules")
    press(page, "Play")

    room = truth(page, "room")
    assert [seat["name"] for seat in room["seats"]] == ["Fox", "<b>Zoë</b>", BOT_NAMES["match"]]
    assert AVATARS[room["seats"][1]["avatar"]] == "whale"
    first, second = (own["settings"] for own in room["you"]["seats"])
    assert (first["help"], first["score_yourself"]) == ("request", True)
    assert second == first | {"help": "guided", "score_yourself": False, "how_much_more": True}
    standard = GAMES["kardkuro"].preset("standard", 3)
    assert room["options"] == standard | {"hand": 5, "one_wild": True}

    page.goto("/new/constructens")
    choose(page, "Share this device")
    expect(page.get_by_role("button", name="Change <b>Zoë</b>. Guide me")).to_be_visible()


def test_the_calm_mode_is_in_sight_beside_the_race(new_device):
    page = new_device(viewport=PHONE)
    page.goto("/new/rolling-frenzy")
    expect(page.get_by_role("radio", name="Race.")).to_be_checked()
    expect(page.get_by_role("radio", name="Calm")).to_be_in_viewport(ratio=1)
    choose(page, "Starter")
    expect(page.get_by_role("radio", name="All score")).to_be_checked()
    choose(page, "Calm")
    choose(page, "Standard")
    inspect(page, "setup-phone")
    press(page, "Play")
    options = truth(page, "room")["options"]
    assert (options["calm"], options["all_score"]) == (True, False)


def test_the_size_of_the_sums_reaches_the_table_and_is_remembered(page):
    page.goto("/new/rolling-frenzy")
    choose(page, "3 + 4")
    choose(page, "20 min")
    expect(page.get_by_text("House rules")).to_be_hidden()
    inspect(page, "setup-fitted")
    press(page, "Play")
    room = truth(page, "room")
    assert room["fit"] == {"within": 10, "minutes": 20}
    assert (room["options"]["highest"], room["options"]["all_score"]) == (10, True)
    page.goto("/new/constructens")
    expect(page.get_by_role("radio", name="3 + 4")).to_be_checked()


def test_every_option_and_length_is_offered_and_the_seats_have_a_limit(page):
    for game in GAMES.values():
        page.goto(f"/new/{game.name}")
        for option in game.rules.options.declared().values():
            in_a_mode = option.name in ("calm", "all_score")
            expect(page.get_by_text(str(option.about.help))).to_have_count(0 if in_a_mode else 1)
        known = [preset for preset in PRESETS if game.minutes(preset, 2)]
        expect(page.locator(".presets .hint", has_text="min")).to_have_count(len(known))

    page.goto("/new/dice-battle-x")
    expect(page.get_by_role("button", name="Remove")).to_have_count(0)
    for _ in range(3):
        page.get_by_role("button", name="Add a bot").click(force=True)
    expect(page.locator("#players [role=status]")).to_have_text("4 of 4 seats")
    press(page, "Remove player 3")
    expect(page.locator("#players [role=status]")).to_have_text("3 of 4 seats")


def test_a_bad_house_rule_or_a_lost_network_keeps_the_choices(page, expected_errors):
    expected_errors.append("ERR_INTERNET_DISCONNECTED")
    page.goto("/new/rolling-frenzy")
    page.get_by_text("House rules").click()
    clock = page.get_by_role("spinbutton", name="Clock Play")
    clock.fill("7")
    page.get_by_text("House rules").click()
    press(page, "Play")
    expect(clock).to_be_focused()
    expect(clock).to_have_value("7")
    expect(page.locator(".house-rule .field-error")).to_contain_text("30 to 3600, or 0")

    clock.fill("60")
    page.context.set_offline(True)
    press(page, "Play")
    expect(page.get_by_role("alert")).to_contain_text("Check the Wi-Fi")
    page.context.set_offline(False)
    press(page, "Play")
    assert truth(page, "room")["options"]["seconds"] == 60


@pytest.mark.parametrize("script", [BLOCK_STORAGE, SPOIL_STORAGE], ids=["blocked", "spoilt"])
def test_a_game_starts_whatever_has_happened_to_storage(page, script):
    page.add_init_script(script)
    page.goto("/new/ten-in-the-middle")
    choose(page, "Nova")
    press(page, "Play")
    expect(page.locator(".table")).to_be_visible()
    assert [seat["name"] for seat in truth(page, "room")["seats"]] == ["Fox", "Nova"]


def test_scripts_and_server_agree_on_the_cast(page):
    page.goto("/join")
    animals, bots = page.evaluate("""async () => [
      (await import("/static/dom.js")).AVATARS, (await import("/static/setup/people.js")).BOTS]""")
    assert tuple(animals) == AVATARS
    assert {level: bot["name"] for level, bot in bots.items()} == BOT_NAMES
