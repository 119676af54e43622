import pytest

from addends.games import GAMES
from tools.lengths import median_minutes, simulation_of

measured = [game for game in GAMES.values() if game.minutes("quick", game.players[0])]
every_game = pytest.mark.parametrize("game", measured, ids=lambda game: game.name)


def test_the_five_games_have_been_measured():
    assert len(measured) >= 5


@every_game
def test_starter_and_quick_take_about_ten_minutes_at_every_player_count(game):
    for players in game.players:
        for preset in ("starter", "quick"):
            assert 7 <= game.minutes(preset, players) <= 13
            assert 7 <= game.minutes(preset, players, forgiving=True) <= 13


@every_game
@pytest.mark.parametrize("preset", ["starter", "quick"])
def test_the_stated_lengths_are_current(game, preset):
    assert game.minutes(preset, 3) == median_minutes(simulation_of(game, preset, 3))
