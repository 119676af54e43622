"""Every limit on size, rate and patience. docs/hosting.md lists them for the people affected."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Final, NamedTuple

from msgspec import Struct

from addends.tables.clock import Clock

DAY: Final = 24 * 3600


class Rate(NamedTuple):
    burst: float
    a_second: float


class Limits(Struct, frozen=True):
    messages: Rate = Rate(200, 50)
    """From one connection. Four children racing on one tablet send about 15 a second."""
    changes: Rate = Rate(100, 2)
    """To the seats and settings of one table, by one device."""
    reactions: Rate = Rate(3, 0.25)
    wrong_codes: Rate = Rate(120, 0.5)
    """From one address, which a whole school may share."""
    wrong_codes_a_device: Rate = Rate(15, 0.2)
    """So that one child who mashes keys cannot use up the school's allowance."""
    new_tables: Rate = Rate(1000, 1)
    """From one address, outside lessons."""
    unsent_bytes: int = 256 * 1024
    """A browser that falls this far behind is dropped, and gets a snapshot when it is back."""
    watchers: int = 100
    tabs: int = 8
    """Of one device at one table. One more closes the oldest."""
    queued: int = 256
    steps: int = 100_000
    """In one game. The longest standard game has about 6,000."""
    tables_in_memory: int = 10_000

    away_seconds: float = 20
    """After this long an absent host is replaced."""
    stalling_seconds: float = 60
    """After this long the others may hand a connected player's seat to a bot."""
    poll_seconds: float = 20
    between_polls_seconds: float = 8
    in_memory_seconds: float = 120
    lobby_seconds: float = DAY
    table_seconds: float = 30 * DAY


class Pace(NamedTuple):
    bots: float = 1
    """Multiplies the pause before each bot's move."""
    holds: bool = True
    """Whether a game's own holds apply, such as the time between two rolls."""


class Bucket:
    """A token bucket, on a clock that cannot jump.

    The `limits` package counts by the date, so a wrong one can lock a room out for as long as it
    was wrong by. It also sweeps every key in a new thread: about 57 µs a message, against 6 here.
    """

    __slots__ = ("_at", "_rate", "_tokens")

    def __init__(self, rate: Rate, now: float) -> None:
        self._rate = rate
        self._tokens = rate.burst
        self._at = now

    def has_room(self, now: float) -> bool:
        burst, a_second = self._rate
        self._tokens = min(burst, self._tokens + (now - self._at) * a_second)
        self._at = now
        return self._tokens >= 1

    def take(self, now: float) -> bool:
        allowed = self.has_room(now)
        self._tokens -= allowed
        return allowed


class Buckets:
    """A bucket for each key. The least recently used go first, so that memory is bounded."""

    def __init__(self, rate: Rate, clock: Clock, most: int = 20_000) -> None:
        self._rate = rate
        self._clock = clock
        self._most = most
        self._buckets: OrderedDict[Hashable, Bucket] = OrderedDict()

    def has_room(self, key: Hashable) -> bool:
        return key not in self._buckets or self._buckets[key].has_room(self._clock.elapsed())

    def take(self, key: Hashable) -> bool:
        now = self._clock.elapsed()
        bucket = self._buckets.setdefault(key, Bucket(self._rate, now))
        self._buckets.move_to_end(key)
        if len(self._buckets) > self._most:
            self._buckets.popitem(last=False)
        return bucket.take(now)
