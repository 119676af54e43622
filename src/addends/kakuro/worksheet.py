"""Puzzles on paper, several to a page, followed by their answers."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final

from addends.kakuro.grid import Puzzle
from addends.kakuro.techniques import LEVEL_NAMES, Level
from addends.language import tr
from addends.paper import Paper, Sheet, render

MAX_PAGES: Final = 10


def per_page(size: int) -> int:
    """As many as leave squares of 8 mm or more, for a child's handwriting."""
    return 6 if size <= 6 else 4 if size <= 9 else 2


def worksheets(
    puzzles: Sequence[tuple[Puzzle, Sequence[int]]], level: Level, seed: int, paper: Paper
) -> bytes:
    """`puzzles` are all of one size, each with its answer. The footer gives `seed`."""
    size = puzzles[0][0].rows
    data = {
        "size": size,
        "level": str(LEVEL_NAMES[level]),
        "seed": str(seed),
        "per_page": per_page(size),
        "puzzles": [_squares(puzzle, answer) for puzzle, answer in puzzles],
    }
    template = Path(__file__).with_name("worksheet.typ")
    sheets = [
        Sheet(template=template, data=data | {"answers": False}, title=tr("Puzzles")),
        Sheet(template=template, data=data | {"answers": True}, title=tr("Answer key")),
    ]
    title = tr("Kakuro: {level}, {size} by {size}", level=LEVEL_NAMES[level], size=size)
    return render(sheets, paper, title)


def _squares(puzzle: Puzzle, answer: Sequence[int]) -> list[tuple[int, int, int]]:
    """Each square's digit, clue down and clue across, in reading order. 0 is none."""
    return [
        (digit, *puzzle.clues.get((row, column), (0, 0)))
        for row, digits in enumerate(puzzle.grid(answer))
        for column, digit in enumerate(digits)
    ]
