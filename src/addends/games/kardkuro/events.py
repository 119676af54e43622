"""What happens in KardKuro."""

from addends.engine.events import Event, Secret


class Dealt(Event, frozen=True):
    """`seat` dealt a new round."""

    round: int


class NumberTurned(Event, frozen=True):
    """A Number was turned for `seat`, and the pointer now stands at `length`."""

    number: int
    length: int
    bonus: bool


class ActionTurned(Event, frozen=True):
    card: str
    bonus: bool


class Played(Event, frozen=True):
    """Cards went from hand to field. If that completed the Number, `Claimed` follows."""

    cards: tuple[str, ...]
    number: int


class Drew(Event, frozen=True):
    count: int
    """1, or 0 when no Digit was left anywhere."""


class Received(Secret, frozen=True):
    """Which cards `seat` drew or was given."""

    cards: tuple[str, ...]


class Passed(Event, frozen=True):
    pass


class Gave(Event, frozen=True):
    to: int
    count: int


class RoundScored(Event, frozen=True):
    """`seat` went out or had the last turn, and everyone showed what they still held."""

    round: int
    hands: tuple[tuple[str, ...], ...]
    points: tuple[int, ...]
    totals: tuple[int, ...]
