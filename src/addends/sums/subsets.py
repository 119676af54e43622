"""Which groups can be made from the pieces at hand, without trying every subset.

Sixty dice have 2**60 subsets, but there are only 42 ways to write ten as a sum. So the ways
are listed once, and a handful of pieces is checked against all of them together.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache, partial, reduce
from operator import and_
from typing import Final

Way = tuple[int, ...]
"""Values, largest first."""

_VALUES: Final = range(14)
_BITS: Final = 8
"""For each value in an inventory: enough for the 160 dice of the largest game."""
_ONE_OF: Final = [1 << value * _BITS for value in _VALUES]
_SPLIT: Final = 6
_LOW_BITS: Final = _SPLIT * _BITS
_LOW: Final = (1 << _LOW_BITS) - 1


def partitions(total: int, largest: int = 10, longest: int = 99) -> Iterator[Way]:
    """Every way to write `total` as a sum of at most `longest` values from 1 to `largest`."""
    if total == 0:
        yield ()
    for first in range(min(total, largest) if longest else 0, 0, -1):
        for rest in partitions(total - first, first, longest - 1):
            yield (first, *rest)


def inventory(values: Iterable[int]) -> int:
    """How many there are of each value, in one integer. Inventories of two piles can be added."""
    return sum(map(_ONE_OF.__getitem__, values))


class Catalogue:
    """A fixed list of ways. A set of them is an integer, with one bit for each way."""

    def __init__(self, ways: Iterable[Way]) -> None:
        self._ways = sorted(set(ways), key=lambda way: (len(way), way))
        self._needs = [[way.count(value) for way in self._ways] for value in _VALUES]
        self._allowed = cache(self._needing_at_most)
        # Whole inventories seldom repeat, but their halves do.
        self._within_low = lru_cache(maxsize=8192)(partial(self._within_part, _VALUES[:_SPLIT]))
        self._within_high = lru_cache(maxsize=8192)(partial(self._within_part, _VALUES[_SPLIT:]))
        self.listed = lru_cache(maxsize=8192)(self._listed)

    def within(self, pieces: int) -> int:
        """The ways that an inventory of pieces can supply."""
        return self._within_low(pieces & _LOW) & self._within_high(pieces >> _LOW_BITS)

    def using(self, values: Iterable[int]) -> int:
        """The ways that have at least one of `values` in them."""
        every = (1 << len(self._ways)) - 1  # Long negative numbers are slow to mask with.
        return every ^ reduce(and_, (self._allowed(value, 0) for value in values), every)

    def _within_part(self, values: range, pieces: int) -> int:
        ways = -1
        for value in values:
            pieces, count = divmod(pieces, 1 << _BITS)
            ways &= self._allowed(value, count)
        return ways

    def _needing_at_most(self, value: int, count: int) -> int:
        return sum(1 << index for index, need in enumerate(self._needs[value]) if need <= count)

    def _listed(self, ways: int, limit: int | None = None) -> tuple[Way, ...]:
        """A set of ways as a list, those with the fewest pieces first."""
        found: list[Way] = []
        while ways and len(found) != limit:
            lowest = ways & -ways
            found.append(self._ways[lowest.bit_length() - 1])
            ways ^= lowest
        return tuple(found)


@cache
def sums_to(total: int) -> Catalogue:
    """Every way to make `total` from values of 1 to 10. Meant for totals up to about 20."""
    return Catalogue(partitions(total))


def ways_to_make(total: int, values: Sequence[int]) -> tuple[Way, ...]:
    """Each different group of `values` that adds up to `total`, the smallest groups first."""
    catalogue = sums_to(total)
    return catalogue.listed(catalogue.within(inventory(values)))
