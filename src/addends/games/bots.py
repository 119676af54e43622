"""What every game's bots share: their levels, and the search that hard ones use."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from typing import Final, Generic

from addends.engine.contract import Move, V

LEVELS: Final = ("easy", "medium", "hard")
_STREAK: Final = 2
"""One result is mostly luck, so it takes two in a row to move."""


@dataclass(frozen=True)
class Bot(Generic[V]):
    """A player that sees only its seat's view. Ask it whenever `view.can` is not empty."""

    choose: Callable[[V, Random], Move | None]
    """None lets a chance go by, such as a challenge. An awaited seat always gets a move."""
    pause: float = 1.3
    """Seconds that it takes over each move in a race."""
    searches: bool = False
    """Too slow for the event loop. `choose` is then a module-level function, so it pickles."""


def matched_level(recent: Sequence[tuple[str, bool]]) -> str:
    """The next level, given the level of each recent opponent and whether the player won.

    Results are oldest first. Only the bot changes: dice and cards are never rigged.
    """
    recent = [(level, won) for level, won in recent if level in LEVELS]
    if not recent:
        return LEVELS[0]
    level, won = recent[-1]
    if recent[-_STREAK:].count((level, won)) < _STREAK:
        return level
    step = LEVELS.index(level) + (1 if won else -1)
    return LEVELS[step] if 0 <= step < len(LEVELS) else level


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
