"""Random play on one core, beside RLCard's uno and OpenSpiel's crazy_eights.

Each contestant deals, lists the legal moves, picks one at random and applies it, game after
game. They take turns in short slices, so that a busy machine slows them all alike.
`--options [GAME…]` finds each game's slowest options instead.
"""

import statistics
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from random import Random
from time import process_time

import psutil
import pyspiel
from rlcard.games.uno.game import UnoGame

from addends.engine.chance import Chance
from addends.engine.options import OptionValues
from addends.games import GAMES
from addends.games.game import Game

SLICES = 9
SLICE_SECONDS = 0.4
PLAYERS = 2
MOST_DECISIONS = 5000
"""Under some options, random players would never reach the end."""
OPTION_SLICES = 15
OPTION_SECONDS = 0.03

OneGame = Callable[[Random], int]
"""Plays a game, and returns how many decisions it had."""


def addends_game(name: str, options: OptionValues, random: Random) -> int:
    rules = GAMES[name].rules
    state = rules.new_state(PLAYERS, rules.options(**options), Chance(random))
    state.begin(None)
    decisions = 0
    while (waiting := state.waiting()) and decisions < MOST_DECISIONS:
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


def rate(one_game: OneGame, random: Random, seconds: float = SLICE_SECONDS) -> float:
    started, decisions = process_time(), 0
    while process_time() - started < seconds:
        decisions += one_game(random)
    return decisions / (process_time() - started)


def variants(game: Game) -> Iterator[OptionValues]:
    """Each option at its ends, and every mixture of the switches and of what the offers vary."""
    declared, mixed = game.rules.options.declared(), {}
    for name, option in declared.items():
        allowed = option.about.allowed or (False, True)
        ends = sorted({allowed[0], option.default, allowed[-1]})
        if option.is_switch or any(name in offer.options for offer in game.offers):
            mixed[name] = ends
        else:
            yield from ({name: end} for end in ends if end != option.default)
    for values in product(*mixed.values()):
        yield {n: v for n, v in zip(mixed, values, strict=True) if v != declared[n].default}
    yield from (offer.options for offer in game.offers)


def slowest_options(names: list[str]) -> None:
    uno, random = partial(rlcard_uno, UnoGame(num_players=PLAYERS)), Random(0)

    def ratio(name: str, options: OptionValues, slices: int) -> float:
        ours = partial(addends_game, name, options)
        ours(random)
        return statistics.median(
            rate(ours, random, OPTION_SECONDS) / rate(uno, random, OPTION_SECONDS)
            for _ in range(slices)
        )

    print("| Game | Slowest options | × RLCard |\n|---|---|--:|")
    for name in names:
        # The lowest of many rough figures is too low, so the slowest few are timed afresh.
        slow = sorted(variants(GAMES[name]), key=lambda options: ratio(name, options, 1))[:4]
        timed = [(ratio(name, options, OPTION_SLICES), options) for options in slow]
        found, options = min(timed, key=lambda each: each[0])
        written = ", ".join(f"`{option}={value}`" for option, value in options.items())
        print(f"| {GAMES[name].title} | {written} | {found:.2f} |", flush=True)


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
        **{game.title: partial(addends_game, name, {}) for name, game in GAMES.items()},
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
    if sys.argv[1:2] == ["--options"]:
        slowest_options(sys.argv[2:] or list(GAMES))
    else:
        main()
