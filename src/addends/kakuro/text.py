r"""The two text forms of a puzzle.

\    4\  3\        3 3
\3   __  __        -  4, 3,
\4   __  __        ,3 0  0
                   ,4 0  0
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from addends.engine.errors import excerpt
from addends.kakuro.grid import LONGEST_RUN, Direction, InvalidPuzzle, Puzzle, Run, Square

MAX_SIDE: Final = 64
MAX_BYTES: Final = 1_000_000
# A grid has too few letters to tell any more encodings apart.
_ENCODINGS: Final = (
    *("utf-8", "utf-8-sig", "cp1252"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)


@dataclass(frozen=True)
class _Form:
    white: re.Pattern[str]
    block: re.Pattern[str]
    expected: str


_SLASHES: Final = _Form(
    re.compile(r"_+"),
    re.compile(r"([0-9]{0,9})\\([0-9]{0,9})"),
    r"a block (\), a clue (down\across) or a white cell (_)",
)
_COMMAS: Final = _Form(
    re.compile(r"0"),
    re.compile(r"[-–—−]|([0-9]{0,9}),([0-9]{0,9})"),
    "a block (-), a clue (down,across) or a white cell (0)",
)
_SIZE: Final = re.compile(r"([0-9]{1,9}) ?[ x×] ?([0-9]{1,9})")
# Byte-order marks and zero-width spaces come along with pasted text; DOS ends a file with 1A.
_INVISIBLE: Final = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\x1a"))


def decode(data: bytes) -> str:
    import chardet  # Slow to import, and every command imports this module.

    if len(data) > MAX_BYTES:
        raise InvalidPuzzle(f"a puzzle file may have at most {MAX_BYTES:,} bytes")
    # With DOS's last byte, a short file would be taken for a binary one.
    found = chardet.detect(
        data.removesuffix(b"\x1a"), max_bytes=MAX_BYTES, include_encodings=_ENCODINGS
    )
    if found["encoding"] is None:
        raise InvalidPuzzle("this is not a text file; save the puzzle as plain text")
    return data.decode(found["encoding"], "replace")


def parse(text: str) -> Puzzle:
    """Read either form. Rows and columns in a message count from 1, clues included."""
    lines = unicodedata.normalize("NFKC", text).translate(_INVISIBLE).splitlines()
    rows = [cells for line in lines if (cells := line.split()) and not _is_comment(cells)]
    if not rows:
        raise InvalidPuzzle("there is no puzzle here: the text is empty")
    if size := _SIZE.fullmatch(" ".join(rows[0])):
        height, width = int(size[1]), int(size[2])
        rows = rows[1:]
    else:
        height, width = len(rows), len(rows[0])
    white, clues = _cells(rows, _form(rows, sized=size is not None), height, width)
    if not white:
        raise InvalidPuzzle("the grid has no white cells")
    blank = Puzzle.blank(height, width, white)
    totals = [
        _total(blank, run, clues.pop((run.clue_at, run.direction), None)) for run in blank.runs
    ]
    for (place, direction), total in clues.items():
        # Some sites write 0 for the empty side of a clue.
        if total:
            raise InvalidPuzzle.at(place, f"the clue {total} {direction} has no white cells")
    return blank.with_totals(totals)


def format_puzzle(puzzle: Puzzle, digits: tuple[int, ...] | None = None) -> str:
    """The first form, in aligned columns. Any `digits` are written in the white cells."""
    rows = [["  \\  "] * puzzle.columns for _ in range(puzzle.rows)]
    for (row, column), (down, across) in puzzle.clues.items():
        rows[row][column] = f"{down or '':>2}\\{across or '':<2}"
    for cell, (row, column) in enumerate(puzzle.cells):
        rows[row][column] = f"{digits[cell]:^5}" if digits else "_____"
    return "\n".join(" ".join(row).rstrip() for row in rows)


def _is_comment(cells: list[str]) -> bool:
    """A line that begins with #. If it has white cells, # is some site's block, and is refused."""
    return cells[0].startswith("#") and not any(_SLASHES.white.fullmatch(cell) for cell in cells)


def _form(rows: list[list[str]], *, sized: bool) -> _Form:
    cells = [cell for row in rows[:2] for cell in row]
    if any("\\" in cell for cell in cells) and not (sized and "0" in cells):
        return _SLASHES
    if not sized and "0" in cells and any("," in cell for cell in cells):
        raise InvalidPuzzle.at((0, 0), "this form needs a first line that gives rows and columns")
    return _COMMAS if sized else _SLASHES


def _cells(
    rows: list[list[str]], form: _Form, height: int, width: int
) -> tuple[list[Square], dict[tuple[Square, Direction], int]]:
    if height > MAX_SIDE or width > MAX_SIDE:
        raise InvalidPuzzle.at(
            (MAX_SIDE if height > MAX_SIDE else 0, MAX_SIDE if width > MAX_SIDE else 0),
            f"the puzzle is too large: {height} by {width}, and the limit is {MAX_SIDE} each way",
        )
    white = []
    clues: dict[tuple[Square, Direction], int] = {}
    for place, cell in _places(rows, height, width):
        if form.white.fullmatch(cell):
            white.append(place)
        elif block := form.block.fullmatch(cell):
            if block[1]:
                clues[place, "down"] = int(block[1])
            if block[2]:
                clues[place, "across"] = int(block[2])
        else:
            found = excerpt(cell).replace("\\\\", "\\")
            raise InvalidPuzzle.at(place, f"{found} is not {form.expected}")
    return white, clues


def _places(rows: list[list[str]], height: int, width: int) -> Iterator[tuple[Square, str]]:
    for row, cells in enumerate(rows[:height]):
        # The cells come first, so that a title is reported as a title and not as a short row.
        for column, cell in enumerate(cells[:width]):
            yield (row, column), cell
        if len(cells) != width:
            raise InvalidPuzzle.at(
                (row, min(len(cells), width)),
                f"the grid is ragged: it is {width} cells wide, and this row has {len(cells)}",
            )
    if len(rows) != height:
        raise InvalidPuzzle.at(
            (min(len(rows), height), 0),
            f"the first line gives {height} rows, and the grid has {len(rows)}",
        )


def _total(puzzle: Puzzle, run: Run, clue: int | None) -> int:
    length = len(run.cells)
    if length > LONGEST_RUN:
        raise InvalidPuzzle.at(
            puzzle.cells[run.cells[0]] if clue is None else run.clue_at,
            f"the run {run.direction} has {length} cells, and there are only nine digits",
        )
    if clue is None:
        return 0
    least, most = sum(range(1, length + 1)), sum(range(10 - length, 10))
    if not least <= clue <= most:
        cells = "1 cell makes" if length == 1 else f"{length} cells make"
        possible = least if least == most else f"{least} to {most}"
        raise InvalidPuzzle.at(
            run.clue_at, f"the clue {clue} {run.direction} is impossible: {cells} {possible}"
        )
    return clue
