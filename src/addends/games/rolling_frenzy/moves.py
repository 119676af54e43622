"""Rolling Frenzy's moves. None takes any words."""

from typing import Final

from addends.engine.contract import Move
from addends.engine.dice import ROLL
from addends.engine.grammar import grammar


class Start(Move, frozen=True):
    pass


class Keep(Move, frozen=True):
    pass


class Grab(Move, frozen=True):
    pass


class Fold(Move, frozen=True):
    pass


class Time(Move, frozen=True):
    """The clock's move."""


START: Final = Start()
KEEP: Final = Keep()
GRAB: Final = Grab()
FOLD: Final = Fold()
TIME: Final = Time()
MOVES: Final = (START, ROLL, KEEP, GRAB, FOLD, TIME)

parse: Final = grammar({move.verb: move for move in MOVES})
