"""Dice Battle X's house rules."""

from typing import Annotated

from addends.engine.dice import DiceEach, Sides, Turns
from addends.engine.options import About, Options


class DiceBattleOptions(Options, frozen=True):
    size: Annotated[int, About("Board size", "Squares along each side.", range(3, 6))] = 5
    dice: DiceEach = 10
    sides: Sides = 6
    turns: Turns = 0
