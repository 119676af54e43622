"""How people solve Kakuro, one run at a time. A level is a set of these techniques.

Every technique only removes marks, and removes no fewer when there are fewer to begin with. So
the order in which they are used makes no difference to whether a level solves a puzzle.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache, reduce
from operator import and_, or_
from typing import Final, Literal

from addends.kakuro.marks import (
    ANY,
    COUNT,
    DIGITS_IN,
    Narrow,
    Propagator,
    RunMarks,
    fitting,
    ways,
)
from addends.language import Phrase

Level = Literal["easy", "medium", "hard"]
LEVELS: Final[tuple[Level, ...]] = ("easy", "medium", "hard")
LEVEL_NAMES: Final = {"easy": Phrase("Easy"), "medium": Phrase("Medium"), "hard": Phrase("Hard")}

Technique = Callable[[int, RunMarks], RunMarks]
"""Takes the total and marks of a run that can be made, and gives the marks that survive."""


def ways_left(total: int, run: RunMarks) -> list[int]:
    """The combinations that the open cells could make, given the digits already placed."""
    placed = sum(marks for marks in run if COUNT[marks] == 1)
    return [way ^ placed for way in ways(total, len(run)) if way & placed == placed]


def ways_that_suit(total: int, run: RunMarks) -> list[int]:
    """Of the ways left, those with a digit for every open cell and a cell for every digit."""
    open_cells = [marks for marks in run if COUNT[marks] > 1]
    unmarked = ANY & ~reduce(or_, open_cells, 0)
    return [
        way
        for way in ways_left(total, run)
        if not way & unmarked and all(way & marks for marks in open_cells)
    ]


def combination(total: int, run: RunMarks) -> RunMarks:
    """A cell holds a digit from one of the ways left. Where two runs cross, it must suit both."""
    return _keep(run, reduce(or_, ways_left(total, run), 0))


def partner(total: int, run: RunMarks) -> RunMarks:
    """With two cells open, a digit needs its partner in the other."""
    if sum(COUNT[marks] > 1 for marks in run) != 2:
        return run
    return trial(total, run)


def ruled_out(total: int, run: RunMarks) -> RunMarks:
    """A combination goes if one of its digits fits nowhere, or some cell takes none of them."""
    return _keep(run, reduce(or_, ways_that_suit(total, run), 0))


def only_place(total: int, run: RunMarks) -> RunMarks:
    """A digit that every remaining combination needs, and only one cell can hold, goes there."""
    for digit in DIGITS_IN[reduce(and_, ways_that_suit(total, run), ANY)]:
        mark = 1 << (digit - 1)
        places = [index for index, marks in enumerate(run) if marks & mark]
        if len(places) == 1:
            return (*run[: places[0]], mark, *run[places[0] + 1 :])
    return run


def trial(total: int, run: RunMarks) -> RunMarks:
    """A digit goes if the run's other cells can't make the rest. This covers pairs and limits."""
    return fitting(total, run) or run


TECHNIQUES: Final[Mapping[Level, tuple[Technique, ...]]] = {
    "easy": (combination,),
    "medium": (combination, partner, ruled_out, only_place),
    "hard": (combination, partner, ruled_out, only_place, trial),
}


def _keep(run: RunMarks, allowed: int) -> RunMarks:
    return tuple([marks if COUNT[marks] == 1 else marks & allowed for marks in run])


def _repeated(techniques: tuple[Technique, ...]) -> Narrow:
    @lru_cache(maxsize=1 << 15)
    def narrow(total: int, run: RunMarks) -> RunMarks | None:
        for technique in techniques:
            if (after := technique(total, run)) != run:
                return narrow(total, after)
        return run

    return narrow


NARROW: Final[Mapping[Level, Narrow]] = {
    "easy": _repeated(TECHNIQUES["easy"]),
    "medium": _repeated(TECHNIQUES["medium"]),
    # Trial finds whatever the others would. Hints still prefer them, as they are simpler to tell.
    "hard": fitting,
}


def marks_left(propagator: Propagator, cells: int, level: Level) -> list[int]:
    """The marks at which `level` stalls, in a puzzle that has a solution."""
    marks = [ANY] * cells
    propagator.settle(marks, range(len(propagator.totals)), NARROW[level], [])
    return marks
