"""Rolling Frenzy's bots."""

from collections.abc import Callable
from functools import cache
from math import inf
from random import Random
from typing import Final

from addends.engine.contract import Move
from addends.engine.dice import ROLL
from addends.games.bots import Bot
from addends.games.rolling_frenzy.terms import DICE, GRAB, KEEP, SIDES, START, RollingFrenzyView

Keeps = Callable[[int, int, int], bool]
"""Whether to keep a face, given the face, the amount still needed and the dice still free."""

_OVERLOOKS: Final = 0.2
"""How often a beginner rolls again although the die would do."""


def _build(view: RollingFrenzyView, keeps: Keeps) -> Move:
    if view.phase == "start" or view.seat is None or view.target is None:
        return START
    mat = view.mats[view.seat]
    needed, free = view.target - sum(mat.kept), DICE - len(mat.kept)
    if not needed:
        return GRAB
    usable = mat.die and 0 <= needed - mat.die <= SIDES * (free - 1)
    return KEEP if mat.die and usable and keeps(mat.die, needed, free) else ROLL


def easy(view: RollingFrenzyView, random: Random) -> Move:
    """Keeps almost any die that does not put it out."""
    return _build(view, lambda face, needed, free: random.random() > _OVERLOOKS)


def medium(view: RollingFrenzyView, random: Random) -> Move:
    """Keeps a die that does its fair share of what is still needed."""
    return _build(view, lambda face, needed, free: face >= needed // free)


def hard(view: RollingFrenzyView, random: Random) -> Move:
    """Keeps a die exactly when that lowers the expected effort of finishing."""
    keep_cost = 1 if view.options.is_race else 0

    def keeps(face: int, needed: int, free: int) -> bool:
        after = keep_cost + effort(needed - face, free - 1, keep_cost)
        return after <= effort(needed, free, keep_cost)

    return _build(view, keeps)


@cache
def effort(needed: int, free: int, keep_cost: int) -> float:
    """The fewest moves to be expected in building `needed` from `free` dice.

    A roll costs 1. A keep takes time in a race, but costs nothing where only rolls count.
    Keeping the k best faces takes 6/k rolls on average, so the best k gives the optimum.
    """
    if needed <= 0 or not free:
        return 0 if needed == 0 else inf
    faces = range(1, SIDES + 1)
    after = sorted(keep_cost + effort(needed - face, free - 1, keep_cost) for face in faces)
    return min((SIDES + sum(after[:kept])) / kept for kept in faces)


BOTS: Final = {"easy": Bot(easy, 2.6), "medium": Bot(medium, 1.7), "hard": Bot(hard, 1.0)}
