"""Finding the tens that bank the most from some cards, in a bounded number of steps."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from addends.games.constructens.cards import KING
from addends.games.constructens.tens import Tens
from addends.sums.subsets import Way, tally

Cards = tuple[str, ...]

_EXACT_UP_TO: Final = 9
"""Cards. Beyond that the plan takes the richest ten first, and does not look back."""
_CHOICES: Final = 12


def best_tens(judge: Tens, cards: Sequence[str], using: Sequence[str] = ()) -> list[Cards]:
    """Separate tens that together bank the most. The first has one of `using`, if any are given.

    `using` must be the first of `cards`.
    """
    worths = tuple(sorted([judge.worth[card] for card in cards]))
    _, ways = _plan(judge, worths, judge.using(using) if using else -1)
    left = list(cards)
    tens = []
    for way in ways:
        tens.append(judge.cards_for(way, left))
        for card in tens[-1]:
            left.remove(card)
    return tens


def _points(way: Way) -> int:
    return sum(way) + (20 - KING) * way.count(KING)


@lru_cache(maxsize=16384)
def _plan(judge: Tens, worths: Way, first_among: int) -> tuple[int, tuple[Way, ...]]:
    ways = judge.catalogue.listed(judge.catalogue.within(tally(worths)) & first_among, None)
    # Of two tens worth the same, the one with fewer Kings and fewer cards leaves more to work with.
    ranked = sorted(ways, key=lambda way: -_points(way) / max(1, way.count(KING)))
    best: tuple[int, tuple[Way, ...]] = (0, ())
    for way in ranked[: _CHOICES if len(worths) <= _EXACT_UP_TO else 1]:
        left = list(worths)
        for worth in way:
            left.remove(worth)
        points, rest = _plan(judge, tuple(left), -1)
        if points + _points(way) > best[0]:
            best = (points + _points(way), (way, *rest))
    return best
