"""Running many games, on many cores, with the same results however many there are."""

import multiprocessing
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Final

from addends.engine.errors import InvalidSetup, excerpt
from addends.engine.options import OptionValues
from addends.games import find_game
from addends.games.bots import LEVELS
from addends.lab.playing import RANDOM, Playing, play

MOST_MOVES: Final = 20_000
"""A game that runs past this is counted as unfinished."""
STARTER_PACE: Final = 1.5
"""A six-year-old is assumed to take half as long again over a move."""

_LARGEST_BATCH: Final = 200
_MOST_JOBS: Final = 60 if sys.platform == "win32" else 256
"""A pool on Windows cannot wait on more processes."""


@dataclass(frozen=True)
class Simulation:
    game: str
    players: int
    games: int
    bots: tuple[str, ...]
    """With fewer bots than seats, they repeat round the table."""
    options: OptionValues
    seconds_per_move: float
    seed: int = 0
    most_moves: int = MOST_MOVES

    def __post_init__(self) -> None:
        game = find_game(self.game)
        game.check_players(self.players)
        game.rules.options.checked(self.options)
        for level in self.bots:
            if level != RANDOM and level not in game.bots:
                raise InvalidSetup(
                    f"unknown bot {excerpt(level)}; choose from {', '.join((RANDOM, *LEVELS))}"
                )
        if len(self.bots) > self.players:
            raise InvalidSetup(f"{len(self.bots)} bots do not fit in {self.players} seats")

    def bot_at(self, seat: int, index: int) -> int:
        """Which of `bots` has a seat in game number `index`. They move round a seat a game."""
        return (seat + index) % len(self.bots)

    def run(self, jobs: int = 1) -> Iterator[Playing]:
        """Every game in order. Each is seeded by its number, so `jobs` changes nothing."""
        jobs = min(jobs, self.games, _MOST_JOBS)
        size = max(1, min(_LARGEST_BATCH, self.games // (jobs * 20)))
        batches = (range(at, min(at + size, self.games)) for at in range(0, self.games, size))
        if jobs <= 1:
            yield from map(partial(_play_one, self), range(self.games))
            return
        with multiprocessing.get_context("spawn").Pool(jobs) as pool:
            for playings in pool.imap(partial(_play_batch, self), batches):
                yield from playings


def assumed_seconds_per_move(game: str, preset: str) -> float:
    return find_game(game).presets.seconds_per_move * (STARTER_PACE if preset == "starter" else 1)


def _play_batch(simulation: Simulation, batch: range) -> list[Playing]:
    return [_play_one(simulation, index) for index in batch]


def _play_one(simulation: Simulation, index: int) -> Playing:
    game = find_game(simulation.game)
    return play(
        game,
        game.rules.options(**simulation.options),
        [simulation.bots[simulation.bot_at(seat, index)] for seat in range(simulation.players)],
        Random(f"{simulation.seed} {index}"),
        most_moves=simulation.most_moves,
        seconds_per_move=simulation.seconds_per_move,
    )
