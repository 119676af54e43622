"""How long a game takes and how lively it is, from as few simulated games as will tell."""

from math import sqrt
from typing import Final

from addends.engine.options import OptionValues
from addends.games import GAMES
from addends.games.game import PRESETS
from addends.lab.results import Results
from addends.lab.simulation import Simulation, assumed_seconds_per_move

_PRECISION: Final = 0.04
"""The standard error of the mean length, as a share of it."""
_MOVES_WHILE_WAITING: Final = 6000
"""For one preset, so that a page has its answer in about a second."""


def preset_minutes(name: str, players: int, house_rules: OptionValues) -> dict[str, int | None]:
    """None where a game would outlast all the moves that there is time to simulate."""
    found = {}
    for preset in PRESETS:
        options = GAMES[name].preset(preset, players) | house_rules
        pace, most = assumed_seconds_per_move(name, preset), _MOVES_WHILE_WAITING
        simulation = Simulation(name, players, most, ("medium",), options, pace, most_moves=most)
        minutes = settled(simulation, most).minutes()
        found[preset] = None if minutes is None else max(1, round(minutes))
    return found


def settled(simulation: Simulation, most_moves: int, fewest_games: int = 10) -> Results:
    """Stops once the length is clear, or after the game in which `most_moves` are used up."""
    results, total, squares = Results(simulation), 0.0, 0.0
    for playing in simulation.run():
        results.add(playing)
        total, squares, games = total + playing.steps, squares + playing.steps**2, results.games
        error = sqrt(max(0, squares - total**2 / games)) / total
        if results.moves >= most_moves or (games >= fewest_games and error <= _PRECISION):
            break
    return results
