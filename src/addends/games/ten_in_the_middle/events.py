"""What happens in Ten in the Middle, besides `Rolled`. A take is a `Claimed`, right or wrong."""

from addends.engine.events import Event


class Challenged(Event, frozen=True):
    """`seat` showed that the `faces` taken by `taker` were not ten, and won `dice` for it."""

    taker: int
    faces: tuple[int, ...]
    dice: int


class WentOut(Event, frozen=True):
    pass
