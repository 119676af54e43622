"""Every game, from its opening to its result and a rematch, with no pointer."""

from itertools import count

import pytest
from playwright.sync_api import expect

import addends
from addends.games import GAMES
from tests.browser.table.players import Typist, record_of, sit
from tests.browser.table.positions import SHORT


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_keyboard(page, server, game):
    options = SHORT.get(game) or GAMES[game].preset("starter", 2)
    # Ana starts, or a test's bot would have played before the page had shown the opening.
    records = (record_of(game, options=options, seed=seed) for seed in count())
    record = next(record for record in records if addends.replay(record).waiting == (0,))
    code = sit(page, server, record, bots=True)
    player = Typist(page)
    met = player.finish(addends.replay(record))

    ended = addends.replay(server.call(server.tables.ended_match, code).record)
    winners = page.locator(".contestant.winner .name")
    expect(winners).to_have_text([ended.players[seat] for seat in ended.outcome.winners])
    scores = page.locator(".contestant .score")
    expect(scores).to_have_text([str(score).replace("-", "−") for score in ended.scores])
    assert "table" in met
    assert ("opening" in met) == bool(ended.state.opening)
    assert ("scoring" in met) == GAMES[game].hidden_hands

    player.press("[data-command=rematch]")
    expect(page.locator(".table")).not_to_have_attribute("data-panel", "result")
    assert page.evaluate("[connection.room.match, table.scene.view.outcome]") == [2, None]
