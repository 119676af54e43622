"""Choosing a move by trying each in many imagined deals. The budget is in steps, not seconds."""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from typing import Final

from addends.engine.contract import Move

Playout = Callable[[Move, Random], tuple[float, int]]
"""Imagines a deal, makes the move and plays on. Gives how well it went, and the steps used."""

_BATCH: Final = 30
"""Deals between two looks at the results."""
_SURE: Final = 1.5
_BELIEVED: Final = 0.7
"""Standard errors. A move that is surely behind is dropped. One that is ahead of the usual
move must be believably so, or the search would mostly be choosing luck."""


def best_by_playouts(moves: Sequence[Move], playout: Playout, steps: int, random: Random) -> Move:
    """The first of `moves` is the usual choice. All meet the same deals, so luck cancels out."""
    results: dict[Move, list[float]] = {move: [] for move in moves}
    usual = leader = moves[0]
    while len(results) > 1 and steps > 0:
        for _ in range(_BATCH):
            seed = random.getrandbits(32)
            for move, worths in results.items():
                worth, used = playout(move, Random(seed))
                worths.append(worth)
                steps -= used
            if steps <= 0:
                break
        leader = max(results, key=lambda move: sum(results[move]))
        results = {
            move: worths
            for move, worths in results.items()
            if move == leader or not _is_ahead(results[leader], worths, _SURE)
        }
    if (
        leader != usual
        and usual in results
        and not _is_ahead(results[leader], results[usual], _BELIEVED)
    ):
        return usual
    return leader


def _is_ahead(one: list[float], other: list[float], standard_errors: float) -> bool:
    """Two moves that did exactly alike count as settled in favour of the first."""
    gaps = [a - b for a, b in zip(one, other, strict=True)]
    mean = sum(gaps) / len(gaps)
    return mean * len(gaps) >= standard_errors * sqrt(sum((gap - mean) ** 2 for gap in gaps))
