"""Rolling Frenzy's bots."""

from collections.abc import Callable
from functools import cache
from math import inf
from random import Random
from typing import Final

from addends.engine.contract import Move
from addends.engine.dice import ROLL
from addends.games.bots import Bot
from addends.games.rolling_frenzy.rules import keeping, step_toward
from addends.games.rolling_frenzy.terms import DICE, GRAB, START, RollingFrenzyView

Keeps = Callable[[int, int, int], bool]
"""Whether to keep a face, given the face, the distance to the target and the dice still free."""

_OVERLOOKS: Final = 0.2
"""How often a beginner rolls again although the die would do."""


def _build(view: RollingFrenzyView, keeps: Keeps) -> Move:
    if view.phase == "start" or view.seat is None or view.target is None:
        return START
    mat = view.mats[view.seat]
    needed, free = view.target - sum(mat.kept), DICE - len(mat.kept)
    if not needed:
        return GRAB
    step = step_toward(view.options, mat, view.target)
    return keeping(step) if step and keeps(abs(step), abs(needed), free) else ROLL


def easy(view: RollingFrenzyView, random: Random) -> Move:
    """Keeps almost any die that does not put it out."""
    return _build(view, lambda face, distance, free: random.random() > _OVERLOOKS)


def medium(view: RollingFrenzyView, random: Random) -> Move:
    """Keeps a die that does its fair share of the distance, and leaves it nearer."""
    return _build(view, lambda face, distance, free: distance // free <= face < 2 * distance)


def hard(view: RollingFrenzyView, random: Random) -> Move:
    """Keeps a die exactly when that does not raise the expected effort of finishing."""
    sides, keep_cost = view.options.sides, 1 if view.options.is_race else 0

    def keeps(face: int, distance: int, free: int) -> bool:
        after = keep_cost + effort(abs(distance - face), free - 1, sides, keep_cost)
        return after <= effort(distance, free, sides, keep_cost)

    return _build(view, keeps)


@cache
def effort(distance: int, free: int, sides: int, keep_cost: int) -> float:
    """The fewest moves to be expected in covering `distance` with `free` dice.

    A roll costs 1. A keep takes time in a race, but costs nothing where only rolls count.
    Keeping the k best faces takes sides/k rolls on average, so the best k gives the optimum.
    Passing the target saves nothing, since from either side only one face finishes.
    """
    if distance <= 0 or not free:
        return 0 if distance == 0 else inf
    faces = range(1, sides + 1)
    after = sorted(
        keep_cost + effort(distance - face, free - 1, sides, keep_cost) for face in faces
    )
    return min((sides + sum(after[:kept])) / kept for kept in faces)


BOTS: Final = {"easy": Bot(easy, 2.6), "medium": Bot(medium, 1.7), "hard": Bot(hard, 1.0)}
