"""What happens in Dice Battle X, besides `Rolled`."""

from addends.engine.events import Event


class Placed(Event, frozen=True):
    square: str
    face: int


class Captured(Event, frozen=True):
    """The dice on `squares` went to the pile of `seat`. Each line also gives a `Claimed`."""

    lines: tuple[str, ...]
    squares: tuple[str, ...]
