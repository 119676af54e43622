"""Which groups can be made from the pieces at hand, without trying every subset.

Sixty dice have 2**60 subsets, but there are only 42 ways to write ten as a sum. So the ways
are listed once, and a handful of pieces is checked against all of them together.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache

Way = tuple[int, ...]
"""Values, largest first."""


def partitions(total: int, largest: int = 10, longest: int = 99) -> Iterator[Way]:
    """Every way to write `total` as a sum of at most `longest` values from 1 to `largest`."""
    if total == 0:
        yield ()
    for first in range(min(total, largest) if longest else 0, 0, -1):
        for rest in partitions(total - first, first, longest - 1):
            yield (first, *rest)


class Catalogue:
    """A fixed list of ways. A set of them is an integer, with one bit for each way."""

    def __init__(self, ways: Iterable[Way]) -> None:
        self._ways = sorted(set(ways), key=lambda way: (len(way), way))
        self._everything = (1 << len(self._ways)) - 1
        self._using: dict[int, int] = {}
        # For each value, and each count of it up to the most that any way needs: the ways
        # that need no more than that.
        self._allowed: list[tuple[int, int, list[int]]] = []
        for value in sorted({value for way in self._ways for value in way}):
            needs = [way.count(value) for way in self._ways]
            most = max(needs)
            allowed = [
                sum(1 << index for index, need in enumerate(needs) if need <= count)
                for count in range(most)
            ]
            self._allowed.append((value, most, allowed))
            self._using[value] = self._everything & ~allowed[0]
        self.listed = lru_cache(maxsize=4096)(self._listed)

    def within(self, values: Sequence[int]) -> int:
        """The ways that `values` can supply."""
        ways = self._everything
        count_of = values.count
        for value, most, allowed in self._allowed:
            count = count_of(value)
            if count < most:
                ways &= allowed[count]
        return ways

    def using(self, values: Iterable[int]) -> int:
        """The ways that have at least one of `values` in them."""
        ways = 0
        for value in values:
            ways |= self._using.get(value, 0)
        return ways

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
    return catalogue.listed(catalogue.within(values))
