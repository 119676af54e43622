"""Keeps puzzles ready ahead of the children who will ask for them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Final

from addends.kakuro import series
from addends.kakuro.techniques import Level
from addends.store.database import Database
from addends.store.learners import puzzles

_WORKSHEETS_AT_ONCE: Final = 4
_log: Final = logging.getLogger(__name__)


class Shelf:
    """Makes nothing until somebody nears the end of a series, and then one puzzle at a time."""

    def __init__(self, db: Database, in_process: Callable[..., Awaitable[str]]) -> None:
        self.db = db
        self.printing = asyncio.Semaphore(_WORKSHEETS_AT_ONCE)
        self._in_process = in_process
        self._wanted: dict[tuple[int, Level], int] = {}
        self._has_work = asyncio.Event()
        self._one_at_a_time = asyncio.Lock()

    async def find(self, size: int, level: Level, number: int) -> str | None:
        if number <= series.STARTERS:
            return series.starter(size, level, number)
        return await self.db.read(puzzles.answer_of, size, level, number)

    async def take(self, size: int, level: Level, number: int) -> tuple[int, str]:
        """That puzzle and its number. If it is not ready, an earlier one, rather than a wait."""
        ready = await self._ready(size, level)
        wanted = min(min(number, ready + 1) + series.AHEAD, series.LAST)
        if wanted > ready:
            self._wanted[size, level] = max(wanted, self._wanted.get((size, level), 0))
            self._has_work.set()
        number = (number - 1) % ready + 1
        answer = await self.find(size, level, number)
        assert answer is not None
        return number, answer

    async def make(self, size: int, level: Level, number: int) -> str:
        # The workers also replay records, which someone is waiting for.
        async with self._one_at_a_time:
            return await self._in_process(series.make, size, level, number)

    async def keep_stocked(self) -> None:
        while True:
            await self._has_work.wait()
            self._has_work.clear()
            while self._wanted:
                (size, level), wanted = self._wanted.popitem()
                try:
                    for number in range(await self._ready(size, level) + 1, wanted + 1):
                        answer = await self.make(size, level, number)
                        await self.db.write(puzzles.add, size, level, number, answer)
                except Exception:
                    _log.exception("Could not make a puzzle; the next player to ask will try again")

    async def _ready(self, size: int, level: Level) -> int:
        return max(await self.db.read(puzzles.last_number, size, level), series.STARTERS)
