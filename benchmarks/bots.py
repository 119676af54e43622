"""Each level of bot against the one below it: two players, standard rules, seats rotated."""

import os
import sys
from random import Random
from time import process_time

import addends
from addends.games import GAMES
from addends.lab.results import Results
from addends.lab.simulation import Simulation

GAMES_EACH = 500
TIMED_MOVES = 400


def share(game: str, stronger: str, weaker: str) -> str:
    simulation = Simulation(game, 2, GAMES_EACH, (stronger, weaker), {}, 1, seed=2026)
    results = Results(simulation)
    for playing in simulation.run(os.cpu_count() or 1):
        results.add(playing)
    report = results.report()
    low, high = report["wins_by_bot_95"][0]
    return f"{report['wins_by_bot'][0]:.1%} ({low:.1%} to {high:.1%})"


def slowest_move(game: str) -> float:
    """CPU seconds, over the first moves of games with the fewest and the most players."""
    random, slowest = Random(0), 0.0
    for players in (GAMES[game].players[0], GAMES[game].players[-1]):
        match = addends.new_game(game, ["Bot"] * players, seed=players)
        while match.waiting and len(match.moves) < TIMED_MOVES // 2:
            seat, started = random.choice(match.waiting), process_time()
            move = match.game.bots["hard"].choose(match.view(seat), random)
            slowest = max(slowest, process_time() - started)
            match.play(seat, move or "")
    return slowest


if __name__ == "__main__":
    print("| Game | `medium` against `easy` | `hard` against `medium` | `hard`'s slowest move |")
    print("|---|---|---|--:|")
    for name in sys.argv[1:] or GAMES:
        shares = share(name, "medium", "easy"), share(name, "hard", "medium")
        print(
            f"| {GAMES[name].title} | {' | '.join(shares)} | {slowest_move(name):.3f} s |",
            flush=True,
        )
