"""What happens in Rolling Frenzy, besides `Rolled`. A grab is a `Claimed`, right or wrong."""

from typing import Literal

from addends.engine.events import Event

Why = Literal["wrong_grab", "too_many", "too_few", "folded"]


class TargetRolled(Event, frozen=True):
    target: int


class Kept(Event, frozen=True):
    face: int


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
