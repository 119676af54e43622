"""Lays out blocks and white cells, and fills the cells with digits."""

from itertools import islice
from random import Random

from addends.kakuro.grid import STEPS, Puzzle, Square
from addends.kakuro.marks import ANY, DIGITS_IN, marks_of


def random_pattern(
    rows: int, columns: int, random: Random, *, longest: int, white_share: float
) -> Puzzle | None:
    """Connected white cells in runs of 2 to `longest`, the same when turned upside down.

    Every row and column but the clues' is used. Returns None if this try came to a dead end.
    """
    white = {(row, column) for row in range(1, rows) for column in range(1, columns)}
    most_white = white_share * len(white)
    while True:
        choices = _in_long_runs(white, longest)
        if not choices and len(white) <= most_white:
            break
        places = choices or sorted(white)
        random.shuffle(places)
        tries = (_with_block(white, place, rows, columns) for place in places)
        # One block can set off many more, so take the gentler of two.
        whole = islice((left for left in tries if _is_whole(left, rows, columns)), 2)
        fewer = max(whole, key=len, default=None)
        if fewer is None:
            if choices:
                return None
            break
        white = fewer
    return Puzzle.blank(rows, columns, white)


def random_fill(pattern: Puzzle, random: Random, draws: int = 1) -> list[int]:
    """Digits that differ within each run. Each is the smallest of `draws` drawn at random."""
    digits = [0] * len(pattern.cells)
    empty = list(reversed(range(len(digits))))
    while empty:
        cell = empty.pop()
        others = neighbours(pattern, cell)
        free = DIGITS_IN[ANY & ~marks_of({digits[other] for other in others} - {0})]
        digits[cell] = min(random.choice(free or DIGITS_IN[ANY]) for _ in range(draws))
        # With no digit free, take one anyway and fill again the cells that had it.
        for other in others:
            if digits[other] == digits[cell]:
                digits[other] = 0
                empty.append(other)
    return digits


def neighbours(pattern: Puzzle, cell: int) -> list[int]:
    """The other cells of both of a cell's runs."""
    runs = (pattern.runs[run] for run in pattern.crossings[cell])
    return [other for run in runs for other in run.cells if other != cell]


def _in_long_runs(white: set[Square], longest: int) -> list[Square]:
    found: set[Square] = set()
    for down, right in STEPS.values():
        for row, column in white:
            if (row - down, column - right) not in white:
                run = []
                while (row, column) in white:
                    run.append((row, column))
                    row, column = row + down, column + right
                if len(run) > longest:
                    found.update(run)
    return sorted(found)


def _with_block(white: set[Square], place: Square, rows: int, columns: int) -> set[Square]:
    """Block `place`, its opposite, and every cell that this leaves in a run of one."""
    left = set(white)
    blocking = [place]
    while blocking:
        row, column = blocking.pop()
        if (row, column) in left:
            left.remove((row, column))
            blocking.append((rows - row, columns - column))
            for down, right in ((0, 1), (0, -1), (1, 0), (-1, 0)):
                if (row + 2 * down, column + 2 * right) not in left:
                    blocking.append((row + down, column + right))
    return left


def _is_whole(white: set[Square], rows: int, columns: int) -> bool:
    if len({row for row, _ in white}) < rows - 1 or len({c for _, c in white}) < columns - 1:
        return False
    unreached = set(white)
    reached = [unreached.pop()]
    for row, column in reached:
        for beside in ((row, column + 1), (row, column - 1), (row + 1, column), (row - 1, column)):
            if beside in unreached:
                unreached.remove(beside)
                reached.append(beside)
    return not unreached
