"""Ten in the Middle's house rules."""

from typing import Annotated

from addends.engine.dice import DiceEach, Sides, Turns
from addends.engine.options import About, Options


class TenInTheMiddleOptions(Options, frozen=True):
    dice: DiceEach = 10
    sides: Sides = 6
    gentle: Annotated[
        bool, About("Gentle", "A wrong take is explained and put back. No challenges.")
    ] = False
    turns: Turns = 0
