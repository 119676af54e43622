"""Rule pages, tutorials and replays, without a browser."""

import pytest

from addends.games import GAMES
from tests.devices import Device

GAME = GAMES["dice-battle-x"]
RECORD = GAME.tutorial(GAME.rules.options()).record(GAME).to_json()


def test_a_rule_page_follows_its_preset_and_options(server):
    standard = Device().get(server, "/rules/kardkuro").text
    changed = Device().get(server, "/rules/kardkuro?preset=starter&one_wild=true&utm=x").text
    assert "Deal 12 Digits" in standard and "Only one Wild may" not in standard
    assert "Leave out the Numbers" in changed and "Only one Wild may" in changed


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("/rules/chess", 404, "no game with that name"),
        ("/rules/kardkuro?hand=99", 400, "hand must be"),
        ("/rules/kardkuro?preset=huge", 400, "nknown preset"),
        ("/tutorial/chess", 404, "no game with that name"),
        ("/api/tutorials/kardkuro/12?move=draw", 404, "no such step"),
    ],
)
def test_a_bad_address_gets_its_cause(server, path, status, cause):
    response = Device().get(server, path)
    assert response.status_code == status
    assert cause in response.text


@pytest.mark.parametrize(
    "content",
    [RECORD.encode("utf-16"), RECORD.replace("\n", "\r\n").encode("utf-8-sig")],
    ids=["utf-16", "windows"],
)
def test_a_record_opens_as_any_editor_saves_it(server, content):
    playback = Device().request(server, "POST", "/api/replay", content=content).json()
    assert len(playback["positions"]) == playback["moves"] + 1
    assert playback["positions"][-1]["view"]["outcome"]["winners"] == [0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("[1]", "JSON object"),
        (b"\x89PNG\r\n\x1a\n\xff", "not text"),
        (RECORD.replace('"format": 1', '"format": 2'), "newer Addends"),
        (RECORD.replace("dice-battle-x", "chess"), "nknown game"),
        (RECORD.replace("take row-1", "take row-3"), "0 take row-3"),
        (RECORD.replace("take row-1", "take row-3") + " " * 200_000, "0 take row-3"),
    ],
    ids=["empty", "list", "picture", "newer", "game", "refused", "large"],
)
def test_a_bad_record_gets_its_cause(server, content, cause):
    response = Device().request(server, "POST", "/api/replay", content=content)
    assert response.status_code == 400
    assert cause in response.json()["detail"]
