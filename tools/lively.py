"""Find the lengths at which each game's offers are lively, and write its lively.json.

Run it after changing an offer, a rule or a `medium` bot. Name games to do only those.
"""

import json
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from addends.engine.options import OptionValues
from addends.games import GAMES, find_game
from addends.games.fitting import LIVELY_FILE, MINUTES, row_name
from addends.games.game import Game
from addends.games.offers import Offer
from addends.lab.lengths import settled
from addends.lab.results import Results
from addends.lab.simulation import Simulation, assumed_seconds_per_move
from addends.learning.skills import RANGES

# Stricter than the quarters that are promised, since a sample may have been lucky.
LEAST_TAKES = 0.262
SURE_TAKES = 0.3
MOST_OUT = 0.15
CLOSE_ENOUGH = 0.08
TRIES = 4
LONGEST_STRETCH = 100
MOST_MOVES = 10_000


def trial(
    game: Game, within: int, players: int, options: OptionValues, games: int = 10, seed: int = 0
) -> Results:
    pace = assumed_seconds_per_move(game.name, "starter" if within == RANGES[0] else "standard")
    simulation = Simulation(game.name, players, 1000, ("medium",), options, pace, seed, 2000)
    return settled(simulation, MOST_MOVES, games)


def stretches(name: str, offer: Offer, within: int, mode: int) -> dict[int, dict[int, int]]:
    game, found = GAMES[name], {}
    a_minute = dict.fromkeys(MINUTES, 1.5)

    def tried(stretch: int, players: int, games: int = 10) -> Results:
        options = game.presets.lasting(stretch, players) | offer.options
        options |= game.modes[mode].options if game.modes else {}
        return trial(game, within, players, options, games)

    for players in game.players:
        row = {}
        for minutes in MINUTES:
            trials: dict[int, Results] = {}
            while len(trials) < TRIES:
                stretch = min(max(1, round(minutes * a_minute[minutes])), LONGEST_STRETCH)
                if stretch in trials:
                    break
                trials[stretch] = results = tried(stretch, players)
                a_minute[minutes] = stretch / (results.minutes() or 4 * minutes)
                if _out_by(minutes, results) <= CLOSE_ENOUGH:
                    break
            stretch, results = min(trials.items(), key=lambda each: _out_by(minutes, each[1]))
            if _out_by(minutes, results) > MOST_OUT:
                continue
            if 1 / 4 < (results.takes or 0) < SURE_TAKES:
                results = tried(stretch, players, 400 // minutes)
            if results.takes is None or results.takes >= LEAST_TAKES:
                row[minutes] = stretch
        if row:
            found[players] = row
    return found


def rows_of(game: Game) -> Iterator[tuple[Offer, int, int]]:
    for within in RANGES:
        for offer in game.offers:
            if within in offer.ranges:
                yield from ((offer, within, mode) for mode in range(len(game.modes) or 1))


def _out_by(minutes: int, results: Results) -> float:
    unfinished = results.games > results.finished
    return 1 if unfinished else abs((results.minutes() or 0) / minutes - 1)


def write_lively(game: Game, pool: ProcessPoolExecutor) -> None:
    rows = list(rows_of(game))
    found = pool.map(partial(stretches, game.name), *zip(*rows, strict=True))
    lines = [
        f' "{row_name(*row)}": {json.dumps(each, separators=(",", ":"))}'
        for row, each in zip(rows, found, strict=True)
    ]
    (game.folder / LIVELY_FILE).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    print(game.title, len(lines), "rows")


if __name__ == "__main__":
    with ProcessPoolExecutor() as workers:
        for name in sys.argv[1:] or GAMES:
            write_lively(find_game(name), workers)
