"""Summing Help: the sets of different digits that add up to a number."""

from collections import defaultdict
from functools import cache
from itertools import combinations as choose
from string import ascii_lowercase
from typing import Final

Combination = tuple[int, ...]

DIGITS: Final = range(1, 10)
SHORTEST: Final = 2
LONGEST: Final = 7
"""Summing Help stops at seven digits. A Kakuro run may have nine."""


def combinations(number: int, length: int) -> tuple[Combination, ...]:
    """Every way to make `number` from `length` different digits, in Summing Help's order."""
    return _by_sum_and_length().get((number, length), ())


def lettered(number: int, length: int) -> dict[str, Combination]:
    return dict(zip(ascii_lowercase, combinations(number, length), strict=False))


@cache
def lengths(number: int, longest: int = LONGEST) -> tuple[int, ...]:
    """The lengths at which `number` has a combination. They are always consecutive."""
    return tuple(n for n in range(SHORTEST, longest + 1) if combinations(number, n))


@cache
def _by_sum_and_length() -> dict[tuple[int, int], tuple[Combination, ...]]:
    found = defaultdict(list)
    for length in DIGITS:
        for digits in choose(DIGITS, length):
            found[sum(digits), length].append(digits)
    return {key: tuple(ways) for key, ways in found.items()}
