"""What happens in Constructens."""

from addends.engine.events import Event, Secret


class Dealt(Event, frozen=True):
    """`seat` dealt a new round."""

    round: int


class Drew(Event, frozen=True):
    count: int
    """1, or 0 when the deck was empty."""


class Received(Secret, frozen=True):
    """Which card `seat` drew."""

    card: str


class TookDiscards(Event, frozen=True):
    cards: tuple[str, ...]


class Banked(Event, frozen=True):
    cards: tuple[str, ...]


class Discarded(Event, frozen=True):
    card: str


class Reversed(Event, frozen=True):
    """`seat` discarded a Queen."""

    direction: int


class Skipped(Event, frozen=True):
    """A Jack made `seat` miss a turn."""


class LastTurns(Event, frozen=True):
    """The round is ending, but `seats` have not had a turn yet."""

    seats: tuple[int, ...]


class RoundScored(Event, frozen=True):
    """Everyone showed their cards. All the fields are by seat."""

    round: int
    tens: tuple[tuple[tuple[str, ...], ...], ...]
    hands: tuple[tuple[str, ...], ...]
    banked: tuple[int, ...]
    held: tuple[int, ...]
    points: tuple[int, ...]
    totals: tuple[int, ...]
