"""How long a game takes and how lively it is, from as few simulated games as will tell."""

from math import sqrt
from typing import Final

from addends.lab.results import Results
from addends.lab.simulation import Simulation

_PRECISION: Final = 0.04
"""The standard error of the mean length, as a share of it."""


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
