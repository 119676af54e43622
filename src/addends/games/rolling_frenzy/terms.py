"""The terms of Rolling Frenzy: its options, moves, events and view."""

from typing import Annotated, Final, Literal

import msgspec

from addends.engine.contract import Move, View
from addends.engine.dice import ROLL
from addends.engine.events import Event
from addends.engine.grammar import grammar
from addends.engine.options import About, Options
from addends.language import Phrase


class RollingFrenzyOptions(Options, frozen=True):
    rounds: Annotated[
        int,
        About(Phrase("Rounds"), Phrase("How many to play, when there is no clock."), range(1, 51)),
    ] = 10
    seconds: Annotated[
        int,
        About(
            Phrase("Clock"),
            Phrase("Play for this many seconds instead."),
            range(30, 3601),
            zero=Phrase("no clock"),
        ),
    ] = 0
    calm: Annotated[
        bool,
        About(
            Phrase("Calm"), Phrase("No race. The right grab with the fewest rolls wins the round.")
        ),
    ] = False
    all_score: Annotated[
        bool,
        About(Phrase("Everyone can score"), Phrase("No race. Every right grab wins the round.")),
    ] = False
    sides: Annotated[
        int,
        About(Phrase("Sides on a die"), Phrase("With 9, sums such as 8 + 7 come up."), (6, 9)),
    ] = 6
    minus: Annotated[
        bool,
        About(
            Phrase("Taking away"),
            Phrase("Players may pass the target, and take dice away: 6 + 5 − 2 builds 9."),
        ),
    ] = False
    highest: Annotated[
        int,
        About(Phrase("Highest target"), Phrase("A larger target is rolled again."), (10, 20)),
    ] = 20

    @property
    def is_race(self) -> bool:
        return not (self.calm or self.all_score)


class Start(Move, frozen=True):
    pass


class Keep(Move, frozen=True):
    pass


class Subtract(Move, frozen=True):
    pass


class Grab(Move, frozen=True):
    pass


class Fold(Move, frozen=True):
    pass


class Time(Move, frozen=True):
    """The clock's move."""


START: Final = Start()
KEEP: Final = Keep()
SUBTRACT: Final = Subtract()
GRAB: Final = Grab()
FOLD: Final = Fold()
TIME: Final = Time()
MOVES: Final = (START, ROLL, KEEP, SUBTRACT, GRAB, FOLD, TIME)

parse: Final = grammar({move.verb: move for move in MOVES})


Why = Literal["wrong_grab", "too_many", "too_few", "folded"]


class TargetRolled(Event, frozen=True):
    target: int


class Kept(Event, frozen=True):
    face: int
    """Negative for a die that is taken away."""


class WentOut(Event, frozen=True):
    """`seat` is out for the round."""

    why: Why
    kept: tuple[int, ...]
    target: int


class RoundEnded(Event, frozen=True):
    """`seat` holds the twenty-sided die next. With no winners, the round does not count."""

    target: int
    winners: tuple[int, ...]


class TimeCalled(Event, frozen=True):
    pass


DICE: Final = 4
TARGET_SIDES: Final = 20

Phase = Literal["start", "build", "over"]
Status = Literal["building", "grabbed"] | Why


class Mat(msgspec.Struct, gc=False):
    """One player's dice in a round."""

    kept: tuple[int, ...] = ()
    """A negative one is taken away."""
    die: int | None = None
    """Rolled, and not kept yet."""
    rolls: int = 0
    status: Status = "building"
    """Anything but `building` or `grabbed` says why the player is out."""


class RollingFrenzyView(View, kw_only=True):
    options: RollingFrenzyOptions
    phase: Phase
    """Between rounds (`start`), `target` and `mats` still show the round that has just ended."""
    holder: int
    target: int | None
    mats: tuple[Mat, ...]
    targets_rolled: int
    """Tells rounds apart. Unlike `turns`, it includes those that did not count."""
    time_is_up: bool
    history: tuple[RoundEnded, ...]
    """The rounds that counted."""
