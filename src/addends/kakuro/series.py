"""The numbered puzzles that the browser offers: one series for each size and level.

A puzzle is kept as its answer, such as "000/013/021", from which its clues follow. The first few
of each series ship with the program, so that nobody waits for the generator.

    python -m addends.kakuro.series > src/addends/kakuro/starters.txt
"""

from functools import cache, lru_cache
from importlib.resources import files
from typing import Final

from addends.kakuro.generator import SIZES, generate
from addends.kakuro.grid import Puzzle
from addends.kakuro.techniques import LEVELS, Level

STARTERS: Final = 4
AHEAD: Final = 3
"""How many are kept ready beyond the one being played."""
LAST: Final = 999


def make(size: int, level: Level, number: int) -> str:
    puzzle, answer = generate(size, level, seed=number)
    return "/".join("".join(map(str, row)) for row in puzzle.grid(answer))


def starter(size: int, level: Level, number: int) -> str:
    return _starters()[f"{size} {level} {number}"]


@lru_cache(maxsize=64)
def unpack(kept: str) -> tuple[Puzzle, tuple[int, ...]]:
    rows = [[int(digit) for digit in row] for row in kept.split("/")]
    return Puzzle.from_answer(rows), tuple(digit for row in rows for digit in row if digit)


@cache
def _starters() -> dict[str, str]:
    lines = (files("addends.kakuro") / "starters.txt").read_text(encoding="ascii").splitlines()
    return {name: kept for name, _, kept in (line.rpartition(" ") for line in lines)}


if __name__ == "__main__":
    for size in SIZES:
        for level in LEVELS:
            for number in range(1, STARTERS + 1):
                print(size, level, number, make(size, level, number))
