"""Makes puzzles: fill a pattern at random, then change digits where the techniques stall."""

from collections.abc import Mapping
from math import exp, log
from random import Random
from typing import Final

from addends.engine.errors import AddendsError
from addends.kakuro.grid import Puzzle
from addends.kakuro.marks import COUNT, DIGITS_IN, Propagator
from addends.kakuro.pattern import neighbours, random_fill, random_pattern
from addends.kakuro.techniques import LEVELS, Level, marks_left
from addends.sums.combinations import DIGITS

SIZES: Final = range(4, 13)
"""Rows and columns, counting those that hold only clues. Every level can be had at each."""

MAX_PATTERNS: Final = 200
REPAIRS_PER_CELL: Final = 60

_DOUBT: Final = tuple(log(len(digits) or 1) for digits in DIGITS_IN)
_TOLERANCE: Final = 0.4
"""How much more doubt a change may leave and still have a fair chance of being kept."""


class NoSuchPuzzle(AddendsError):
    """A size and level that the generator can't make."""


_LONGEST: Final[Mapping[Level, int]] = {"easy": 5, "medium": 6, "hard": 9}
_WHITE_SHARE: Final = 0.74


def generate(size: int, level: Level, seed: int) -> tuple[Puzzle, tuple[int, ...]]:
    """A puzzle that `level` solves and no easier level does, and its only solution."""
    if size not in SIZES:
        raise NoSuchPuzzle(
            f"there are no puzzles of size {size}: sizes are {SIZES[0]} to {SIZES[-1]}"
        )
    random = Random(f"{size} {level} {seed}")
    # A small grid with long runs is nearly all white, and daunting however it is solved.
    longest = min(_LONGEST[level], max(4, size - 3))
    # A child's first puzzles have few cells and lean toward small digits.
    gentle = level == "easy" and size <= 6
    draws = 3 if gentle else 1
    for _ in range(MAX_PATTERNS):
        # The smallest grids have few patterns, so vary how full they are.
        share = _WHITE_SHARE + random.uniform(-4, 1 if gentle else 4) / (size - 1) ** 2
        pattern = random_pattern(size, size, random, longest=longest, white_share=share)
        if pattern and (digits := _repair(pattern, level, random, draws)):
            return pattern.clued_for(digits), digits
    raise NoSuchPuzzle(f"no {level} puzzle of size {size} came of seed {seed}: try another seed")


def _repair(pattern: Puzzle, level: Level, random: Random, draws: int) -> tuple[int, ...] | None:
    """Change random digits until their sums make a puzzle of exactly `level`, or give up."""
    digits = random_fill(pattern, random, draws)
    fill = _Fill(pattern, digits)
    marks = fill.marks_left(level)
    doubt = _doubt(marks)
    for _ in range(REPAIRS_PER_CELL * len(digits)):
        if doubt:
            cell = _near_a_stall(pattern, marks, random)
        elif level == LEVELS[0] or _doubt(fill.marks_left(LEVELS[LEVELS.index(level) - 1])):
            return tuple(digits)
        else:
            cell = random.randrange(len(digits))
        others = [digit for digit in DIGITS if digit != digits[cell]]
        before = fill.change(cell, min(random.choice(others) for _ in range(draws)))
        if not before:
            continue
        tried = fill.marks_left(level)
        worse = _doubt(tried) - doubt
        if worse <= 0 or random.random() < exp(-worse / _TOLERANCE):
            marks, doubt = tried, _doubt(tried)
        else:
            fill.write(before)
    return None


class _Fill:
    """Digits in a pattern, and the clues that follow from them."""

    def __init__(self, pattern: Puzzle, digits: list[int]) -> None:
        self._pattern = pattern
        self._digits = digits
        self._neighbours = [neighbours(pattern, cell) for cell in range(len(digits))]
        self._propagator = Propagator(pattern.clued_for(digits))

    def marks_left(self, level: Level) -> list[int]:
        return marks_left(self._propagator, len(self._digits), level)

    def change(self, cell: int, digit: int) -> dict[int, int]:
        """Put `digit` in `cell`, swapping with a neighbour that has it. Returns what was there."""
        digits = self._digits
        changes = {
            other: digits[cell] for other in self._neighbours[cell] if digits[other] == digit
        }
        changes[cell] = digit
        before = {changed: digits[changed] for changed in changes}
        self.write(changes)
        if any(digits[a] == digits[b] for a in changes for b in self._neighbours[a]):
            self.write(before)
            return {}
        return before

    def write(self, changes: Mapping[int, int]) -> None:
        for cell, digit in changes.items():
            for run in self._pattern.crossings[cell]:
                self._propagator.totals[run] += digit - self._digits[cell]
            self._digits[cell] = digit


def _doubt(marks: list[int]) -> float:
    """The logarithm of how many grids the marks allow. It is 0 for a solved puzzle."""
    return sum(map(_DOUBT.__getitem__, marks))


def _near_a_stall(pattern: Puzzle, marks: list[int], random: Random) -> int:
    cell = random.choice([cell for cell, left in enumerate(marks) if COUNT[left] > 1])
    return cell if random.random() < 0.8 else random.choice(neighbours(pattern, cell))
