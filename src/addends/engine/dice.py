"""What the games in which players roll dice from their own pile have in common."""

from typing import Annotated, Final

from addends.engine.contract import Move
from addends.engine.events import Event
from addends.engine.options import About
from addends.language import Phrase

DiceEach = Annotated[
    int, About(Phrase("Dice each"), Phrase("How many dice each player starts with."), range(3, 21))
]
Sides = Annotated[
    int,
    About(Phrase("Sides on a die"), Phrase("With 9, the pairs 1+9, 2+8 and 3+7 come up."), (6, 9)),
]
Turns = Annotated[
    int,
    About(
        Phrase("Turns each"),
        Phrase("The game ends after this many."),
        range(1, 101),
        zero=Phrase("no limit"),
    ),
]


class Roll(Move, frozen=True):
    pass


class Done(Move, frozen=True):
    pass


ROLL: Final = Roll()
DONE: Final = Done()


class Rolled(Event, frozen=True):
    face: int
