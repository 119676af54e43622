from dataclasses import replace

import pytest

from addends.games import GAMES
from addends.games.game import PRESETS
from addends.lab.lengths import preset_minutes
from tests.fuzz.mangling import EFFORT
from tools.lengths import median_minutes, simulation_of

measured = [game for game in GAMES.values() if game.minutes("quick", game.players[0])]
every_game = pytest.mark.parametrize("game", measured, ids=lambda game: game.name)


def test_the_five_games_have_been_measured():
    assert len(measured) >= 5


@every_game
def test_starter_takes_about_ten_minutes_and_quick_is_never_longer_than_standard(game):
    for players in game.players:
        for forgiving in (False, True):
            starter, quick, standard = (
                game.minutes(preset, players, forgiving=forgiving) for preset in PRESETS
            )
            assert 7 <= starter <= 13
            assert min(7, standard / 2) <= quick <= min(13, standard)


def test_house_rules_change_the_minutes():
    usual, harder = (preset_minutes("dice-battle-x", 2, {"make": make}) for make in (10, 19))
    assert usual["standard"] == pytest.approx(GAMES["dice-battle-x"].minutes("standard", 2), 0.25)
    assert harder["standard"] < usual["standard"] / 2


@every_game
@pytest.mark.parametrize("preset", ["starter", "quick"])
def test_the_stated_lengths_are_current(game, preset):
    """To the minute with `ADDENDS_FUZZ`. Else the first few of the same games must come close."""
    whole, stated = simulation_of(game, preset, 3), game.minutes(preset, 3)
    if EFFORT > 1:
        assert median_minutes(whole) == stated
    else:
        assert median_minutes(replace(whole, games=40)) == pytest.approx(stated, abs=2)
