"""Who is at a table just now, through this process or any other."""

from collections.abc import Iterable

import msgspec

from addends.store.cluster import Attendance
from addends.tables.clock import Clock
from addends.tables.model import Visitor

_decode_visitors = msgspec.json.Decoder(list[frozenset[str]]).decode


class Presence:
    """A visitor is known here by their keys."""

    def __init__(self, clock: Clock, patience: float) -> None:
        self.here: list[frozenset[str]] = []
        self.elsewhere: list[frozenset[str]] = []
        self.first = True
        """Whether this process holds the table's lease."""
        self.stalling: tuple[int, ...] = ()
        """The seats that have kept the table waiting for too long."""
        self.learners_gone: tuple[bool, ...] = ()
        """As last shown, since it changes with time alone."""
        self._clock = clock
        self._patience = patience
        self._keys: frozenset[str] = frozenset()
        self._since = clock.elapsed()
        self._left_at: dict[str, float] = {}

    def set_here(self, visitors: Iterable[Visitor]) -> None:
        self.here = list(dict.fromkeys(visitor.keys for visitor in visitors))
        self._recount()

    def set_elsewhere(self, attendance: Attendance) -> None:
        self.elsewhere = [keys for text in attendance.elsewhere for keys in _decode_visitors(text)]
        self.first = attendance.first
        self._recount()

    def has(self, key: str | None) -> bool:
        return key in self._keys

    def has_gone(self, key: str | None) -> bool:
        """Absent for longer than a reload or a dip in the Wi-Fi takes."""
        if key is None or key in self._keys:
            return key is None
        return self._clock.elapsed() - self._left_at.get(key, self._since) >= self._patience

    def watchers(self, holders: set[str | None]) -> int:
        return sum(keys.isdisjoint(holders) for keys in {*self.here, *self.elsewhere})

    def _recount(self) -> None:
        now = self._clock.elapsed()
        keys = frozenset[str]().union(*self.here, *self.elsewhere)
        recently = {key: at for key, at in self._left_at.items() if now - at < self._patience}
        self._left_at = recently | dict.fromkeys(self._keys - keys, now)
        self._keys = keys
