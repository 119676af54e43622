"""Random play on one core, beside RLCard's uno and OpenSpiel's crazy_eights.

Each contestant deals, lists the legal moves, picks one at random and applies it, game after
game. They take turns in short slices, so that a busy machine slows them all alike.
"""

import statistics
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from random import Random
from time import process_time

import psutil
import pyspiel
from rlcard.games.uno.game import UnoGame

from addends.engine.chance import Chance
from addends.games import GAMES

SLICES = 9
SLICE_SECONDS = 0.4
PLAYERS = 2

OneGame = Callable[[Random], int]
"""Plays a game, and returns how many decisions it had."""


def addends_game(name: str, random: Random) -> int:
    rules = GAMES[name].rules
    state = rules.new_state(PLAYERS, rules.options(), Chance(random))
    state.begin(None)
    decisions = 0
    while waiting := state.waiting():
        seat = waiting[0]
        moves = state.legal_moves(seat)
        state.apply(seat, moves[int(random.random() * len(moves))])
        decisions += 1
    return decisions


def rlcard_uno(game: UnoGame, random: Random) -> int:
    state, _ = game.init_game()
    decisions = 0
    while not game.is_over():
        actions = state["legal_actions"]
        state, _ = game.step(actions[int(random.random() * len(actions))])
        decisions += 1
    return decisions


def openspiel_crazy_eights(game: pyspiel.Game, random: Random) -> int:
    state = game.new_initial_state()
    decisions = 0
    while not state.is_terminal():
        # Its chance outcomes are equally likely, so the cheaper `legal_actions` lists them too.
        decisions += not state.is_chance_node()
        actions = state.legal_actions()
        state.apply_action(actions[int(random.random() * len(actions))])
    return decisions


def rate(one_game: OneGame, random: Random) -> float:
    started, decisions = process_time(), 0
    while process_time() - started < SLICE_SECONDS:
        decisions += one_game(random)
    return decisions / (process_time() - started)


def peak_megabytes(games: int) -> float:
    words = f"simulate kardkuro --bots random --preset starter --jobs 1 --games {games}"
    process = psutil.Popen(
        [sys.executable, "-m", "addends", *words.split()], stdout=subprocess.PIPE
    )
    peak = 0
    while True:
        peak = max(peak, process.memory_info().rss)
        try:
            process.wait(0.05)
            return peak / 2**20
        except psutil.TimeoutExpired:
            continue


def main() -> None:
    contestants: dict[str, OneGame] = {
        "RLCard `uno`": partial(rlcard_uno, UnoGame(num_players=PLAYERS)),
        "OpenSpiel `crazy_eights`": partial(
            openspiel_crazy_eights, pyspiel.load_game("crazy_eights", {"players": PLAYERS})
        ),
        **{game.title: partial(addends_game, name) for name, game in GAMES.items()},
    }
    random = Random(0)
    slices = [{name: rate(one, random) for name, one in contestants.items()} for _ in range(SLICES)]
    rates = {name: statistics.median(each[name] for each in slices) for name in contestants}
    rlcard, openspiel, *_ = rates.values()
    print("| Game | Decisions a second | × RLCard | × OpenSpiel |\n|---|--:|--:|--:|")
    for name, found in rates.items():
        print(
            f"| {name} | {round(found, -3):,.0f} | {found / rlcard:.2f} | {found / openspiel:.2f} |"
        )
    if "--no-memory" not in sys.argv:
        small, large = peak_megabytes(10_000), peak_megabytes(100_000)
        print(f"\nPeak memory: {small:.1f} MB over 10,000 games, {large:.1f} MB over 100,000.")


if __name__ == "__main__":
    main()
