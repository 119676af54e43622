"""Notices when the computer's clock jumps, and tells the database."""

import asyncio
import sys
import time
from contextlib import suppress

from addends.store import ages
from addends.store.database import Database, StoreUnavailable
from addends.tables.clock import Clock


class Timekeeper:
    def __init__(self, db: Database, clock: Clock) -> None:
        self._db = db
        self._clock = clock
        self._noted: tuple[float, float] | None = None
        self._one_at_a_time = asyncio.Lock()

    async def note(self) -> None:
        with suppress(StoreUnavailable):  # Pages can still be read from a full disk.
            async with self._one_at_a_time:
                now, uptime = self._read()
                passed = uptime - self._noted[1] if self._noted else None
                await self._db.write(ages.note_clock, now, passed)
                self._noted = now, uptime

    async def catch_up(self) -> None:
        """Before any request or job. It costs nothing, unless the clock has just jumped."""
        if not self._noted or abs(self._clock.now() - self._noted[0]) > ages.DRIFT:
            await self.note()

    def _read(self) -> tuple[float, float]:
        return self._clock.now(), self._clock.elapsed() + _seconds_asleep()


def _seconds_asleep() -> float:
    """A night with the lid shut is no jump, but only on Windows does `monotonic` count it."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME) - time.monotonic()
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC) - time.monotonic()
    return 0
