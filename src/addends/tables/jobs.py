"""A table's jobs, run one at a time.

While a step is being saved, the match in memory is ahead of the database, so nothing else may
run, or look. A move is plain callbacks from socket to journal to sockets, since a task for
each would cost more than the rules do. Rarer jobs may be coroutines.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, Final

from sqlalchemy import Connection

from addends.engine.errors import AddendsError
from addends.store.database import StoreUnavailable
from addends.store.journal import Entry, Overtaken
from addends.store.tables import Step
from addends.tables.house import House
from addends.tables.refusals import TableRefusal

Waiting = Coroutine[Any, Any, None]
Action = Callable[[], Waiting | None]
Failure = Callable[[AddendsError], None]
Also = Callable[[Connection], None]

_log: Final = logging.getLogger(__name__)


def _ignore(error: AddendsError) -> None:
    pass


class Jobs:
    __slots__ = ("_house", "_job", "_queue", "_reload", "_running", "_task", "doubtful")

    def __init__(self, house: House, reload: Action) -> None:
        self.doubtful = True
        """Memory may differ from the database, so `reload` must run before any other job."""
        self._house = house
        self._reload = reload
        self._queue: deque[tuple[Action, Failure]] = deque()
        self._job: tuple[Action, Failure] | None = None
        self._running = False
        """Whether the job has yet to hand itself to the journal or to a task."""
        self._task: asyncio.Task[None] | None = None

    @property
    def idle(self) -> bool:
        return self._job is None

    def submit(self, action: Action, failed: Failure = _ignore) -> None:
        """Run `action` once the table is free and up to date, or else call `failed`."""
        if len(self._queue) >= self._house.limits.queued:
            failed(TableRefusal("busy"))
            return
        self._queue.append((action, failed))
        if self._job is None:
            self._work()

    def save(self, step: Step, also: Also | None, then: Callable[[], None]) -> None:
        """The last thing that a plain job does. The next one waits until `then` has run."""
        self._running = False
        self._house.journal.append(Entry(step, also, partial(self._saved, then)))

    async def saving(self, step: Step, also: Also) -> None:
        """The same for a job that is a coroutine."""
        saved: asyncio.Future[Exception | None] = asyncio.Future()
        self._house.journal.append(Entry(step, also, saved.set_result))
        if error := await asyncio.shield(saved):
            raise error

    def _work(self) -> None:
        while self._queue:
            job = (self._reload, self._fail_all) if self.doubtful else self._queue.popleft()
            self._job, self._running = job, True
            try:
                if waiting := job[0]():
                    self._task = asyncio.create_task(self._finish(waiting))
                    return
            except Exception as error:
                self._fail(error)
            if not self._running:
                return
        self._job = self._task = None

    async def _finish(self, waiting: Waiting) -> None:
        try:
            await waiting
        except Exception as error:
            self._fail(error)
        self._work()

    def _saved(self, then: Callable[[], None], error: Exception | None) -> None:
        try:
            if error:
                self.doubtful = True
                raise error
            then()
        except Exception as failure:
            self._fail(failure)
        self._work()

    def _fail(self, error: Exception) -> None:
        assert self._job
        failed = self._job[1]
        if isinstance(error, AddendsError) and not isinstance(error, StoreUnavailable):
            failed(error)
            return
        self.doubtful = True
        if isinstance(error, Overtaken):
            self._queue.appendleft(self._job)
            return
        if not isinstance(error, StoreUnavailable):
            _log.error("A table failed, and will be read afresh", exc_info=error)
        elif self._house.warnings.take("outage"):
            _log.warning("Moves are being refused, because %s", error)
        failed(TableRefusal("not_saved"))

    def _fail_all(self, error: AddendsError) -> None:
        jobs, self._queue = self._queue, deque()
        for _, failed in jobs:
            failed(error)
