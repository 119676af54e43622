"""What a move did. Events drive animation, announcements and statistics alike.

Each game adds its own. On the wire an event's `type` is its class name.
"""

from collections.abc import Iterable
from itertools import repeat

import msgspec


class Event(msgspec.Struct, frozen=True, gc=False, tag=True):
    """Something that everyone at the table sees. `seat` is who it is about."""

    seat: int


class Secret(Event, frozen=True):
    """Something that only `seat` sees. It always comes with a public event that says less."""


class Opened(Event, frozen=True):
    """The opening cut or roll chose `seat`. Each try lists (seat, card or face) pairs."""

    tries: tuple[tuple[tuple[int, str], ...], ...]


class Claimed(Event, frozen=True):
    """`seat` said that `addends`, with `wilds` wild cards, make `total`. That may be wrong."""

    addends: tuple[int, ...]
    total: int
    wilds: int = 0


class TurnBegan(Event, frozen=True):
    pass


class GameEnded(Event, frozen=True):
    """`seat` made the last move."""

    winners: tuple[int, ...]
    scores: tuple[int, ...]
    reason: str


def any_of(kind: type[Event], events: Iterable[Event]) -> bool:
    return any(map(isinstance, events, repeat(kind)))


def seen_by(seat: int | None, events: Iterable[Event]) -> list[Event]:
    """The events that a seat may know of. A watcher is seat None."""
    return [event for event in events if not isinstance(event, Secret) or event.seat == seat]
