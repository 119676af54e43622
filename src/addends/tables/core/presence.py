"""Who is at a table just now, through this process or any other."""

from collections.abc import Sequence
from typing import Final

Keys = frozenset[str]
"""One visitor, as `Visitor.keys`."""

SOON: Final = 0.005
"""Seconds that count as none, since a timer may ring that much early."""
_ANYONE: Final = ""


class Presence:
    def __init__(self, patience: float, now: float) -> None:
        self.here: Sequence[Keys] = ()
        self.elsewhere: Sequence[Keys] = ()
        self.leading = True
        """Whether this process runs the table's bots and clock."""
        self.came_at: dict[str, float] = {}
        """For each key that is present."""
        self.expected_until = {_ANYONE: now + patience}
        """For each key that has only just left. Anyone may have, when a table is first read."""
        self._patience = patience

    def has(self, key: str | None) -> bool:
        return key in self.came_at

    def has_gone(self, key: str | None) -> bool:
        """Absent for longer than a reload or a dip in the Wi-Fi takes."""
        expected = self.expected_until
        return key is None or not (self.has(key) or key in expected or _ANYONE in expected)

    def watchers(self, holders: set[str | None]) -> int:
        return sum(keys.isdisjoint(holders) for keys in {*self.here, *self.elsewhere})

    def recount(self, now: float) -> None:
        keys = frozenset[str]().union(*self.here, *self.elsewhere)
        expected = {key: at for key, at in self.expected_until.items() if at > now + SOON}
        left = self.came_at.keys() - keys
        self.expected_until = expected | dict.fromkeys(left, now + self._patience)
        self.came_at = {key: self.came_at.get(key, now) for key in keys}
