"""Simulate every preset at every player count, and write each game's lengths.json.

Run it after changing a preset, a rule or a `medium` bot. Name games to do only those.
"""

import json
import os
import sys
from concurrent.futures import ProcessPoolExecutor

from addends.games import GAMES, find_game
from addends.games.game import LENGTHS_FILE, PRESETS, Game
from addends.lab.results import Results
from addends.lab.simulation import Simulation, assumed_seconds_per_move

GAMES_EACH = 200
GAMES_FOR_TWO = 1000
"""A small table's length varies most."""


def simulation_of(game: Game, preset: str, players: int, *, forgiving: bool = False) -> Simulation:
    options = game.preset(preset, players, forgiving=forgiving)
    pace = assumed_seconds_per_move(game.name, preset)
    games = GAMES_FOR_TWO if players == 2 else GAMES_EACH
    return Simulation(game.name, players, games, ("medium",), options, pace)


def median_minutes(simulation: Simulation) -> int:
    results = Results(simulation)
    for playing in simulation.run():
        results.add(playing)
    return max(1, round(results.minutes() or 0))


def write_lengths(game: Game, pool: ProcessPoolExecutor) -> None:
    rows, earlier = [], {}
    for preset in PRESETS:
        for forgiving in (False, True):
            runs = [
                simulation_of(game, preset, players, forgiving=forgiving)
                for players in game.players
            ]
            if repr(runs) not in earlier:
                earlier[repr(runs)] = list(pool.map(median_minutes, runs))
            minutes = dict(zip(game.players, earlier[repr(runs)], strict=True))
            rows.append(f' "{"forgiving " * forgiving}{preset}": {json.dumps(minutes)}')
    text = "{\n" + ",\n".join(rows) + "\n}\n"
    (game.folder / LENGTHS_FILE).write_text(text, encoding="utf-8")
    print(game.title, text)


if __name__ == "__main__":
    with ProcessPoolExecutor(os.cpu_count()) as workers:
        for name in sys.argv[1:] or GAMES:
            write_lengths(find_game(name), workers)
