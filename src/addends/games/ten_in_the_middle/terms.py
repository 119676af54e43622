"""The terms of Ten in the Middle: its options, moves, events and view."""

from collections.abc import Sequence
from typing import Annotated, Final, Literal

from addends.engine.contract import Move, View
from addends.engine.dice import DONE, ROLL, DiceEach, Sides, Turns
from addends.engine.events import Event
from addends.engine.grammar import Words, grammar, number, some
from addends.engine.options import About, Options
from addends.games.shared.making import TEN, DiceMake
from addends.language import Phrase


class TenInTheMiddleOptions(Options, frozen=True):
    dice: DiceEach = 10
    sides: Sides = 6
    make: DiceMake = TEN
    gentle: Annotated[
        bool,
        About(Phrase("Gentle"), Phrase("A wrong take is explained and put back. No challenges.")),
    ] = False
    turns: Turns = 0


class Take(Move, frozen=True):
    faces: tuple[int, ...]

    def words(self) -> Sequence[object]:
        return self.faces


class Challenge(Move, frozen=True):
    total: int

    def words(self) -> Sequence[object]:
        return (self.total,)


def _take(words: Words) -> Take:
    return Take(tuple(sorted(map(int, some(words, set("123456789"), "die")), reverse=True)))


parse: Final = grammar(
    {
        "roll": ROLL,
        "take": _take,
        "done": DONE,
        "challenge": lambda words: Challenge(number(words, "total")),
    }
)


class Challenged(Event, frozen=True):
    """`seat` showed that the `faces` taken by `taker` did not make `target`, and won `dice`."""

    taker: int
    faces: tuple[int, ...]
    dice: int
    target: int


class WentOut(Event, frozen=True):
    pass


Phase = Literal["roll", "rolled", "over"]
Faces = tuple[int, ...]


class TenInTheMiddleView(View, kw_only=True):
    options: TenInTheMiddleOptions
    phase: Phase
    middle: Faces
    """In the order in which they were rolled. A take removes the oldest of equal dice."""
    taken: tuple[Faces, ...]
    """The takes of the turn in progress."""
    took: bool
    """The player has made a take since rolling."""
    on_show: tuple[Faces, ...]
    """The last turn's takes, right and wrong alike, until the next roll or their challenge."""
    taker: int | None
    """Whose takes are on show."""
    gentle: bool
    """A wrong take would be refused in this turn."""
    out: tuple[bool, ...]
    turns_had: tuple[int, ...]
