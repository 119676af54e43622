"""Every game, from its opening to its result."""

from itertools import count

import pytest
from playwright.sync_api import expect

import addends
from addends.games import GAMES
from tests.browser.table.players import Tapper, Typist, record_of, sit

SHORT = {
    "kardkuro": {"rounds": 1, "hand": 4, "highest": 14, "longest": 3},
    "constructens": {"target": 20, "no_negatives": True},
    "dice-battle-x": {"size": 3, "dice": 4, "turns": 3},
    "ten-in-the-middle": {"dice": 4, "turns": 4},
    # A test's bot moves at once, and would win a race before anybody had tapped.
    "rolling-frenzy": {"rounds": 1, "calm": True},
}


def play_through(player, server, game, **table):
    options = SHORT.get(game) or GAMES[game].preset("starter", 2)
    # Ana starts, or a test's bot would have played before the page had shown the opening.
    records = (record_of(game, options=options, seed=seed) for seed in count())
    record = next(record for record in records if addends.replay(record).waiting == (0,))
    code = sit(player.page, server, record, **table)
    met = player.finish(addends.replay(record))

    ended = addends.replay(server.call(server.tables.ended_match, code).record)
    winners = player.page.locator(".contestant.winner .name")
    expect(winners).to_have_text([ended.players[seat] for seat in ended.outcome.winners])
    scores = player.page.locator(".contestant .score")
    expect(scores).to_have_text([str(score).replace("-", "−") for score in ended.scores])
    assert "table" in met
    assert ("opening" in met) == bool(ended.state.opening)
    assert ("scoring" in met) == GAMES[game].hidden_hands
    return met


@pytest.mark.parametrize("game", GAMES)
def test_tapping_against_a_bot_and_then_a_rematch(new_device, server, game):
    page = new_device(reduced_motion="no-preference")
    assert "cover" not in play_through(Tapper(page), server, game, bots=True)

    page.get_by_role("button", name="Play again").click()
    expect(page.locator(".table")).not_to_have_attribute("data-panel", "result")
    assert page.evaluate("[connection.room.match, table.scene.view.outcome]") == [2, None]


@pytest.mark.parametrize("game", GAMES)
def test_tapping_on_a_shared_device(page, server, game):
    met = play_through(Tapper(page), server, game, here=2)
    assert ("cover" in met) == GAMES[game].hidden_hands


@pytest.mark.parametrize("game", GAMES)
def test_keyboard_alone(page, server, game):
    play_through(Typist(page), server, game, bots=True)
