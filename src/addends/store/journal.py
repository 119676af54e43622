"""Saves every table's steps on one thread, many to a transaction.

A commit costs a flush of the disk however little it holds. Steps that arrive during one
commit share the next, so the busier the server, the cheaper each move.
"""

import asyncio
import threading
from collections.abc import Awaitable, Callable, Sequence
from queue import SimpleQueue

from msgspec import Struct
from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from addends.store.database import Database, StoreUnavailable
from addends.store.tables import Step, add_steps


class Overtaken(Exception):
    """Another process took this step's number first, or the table has been deleted."""


Also = Callable[[Connection], None]
"""Whatever must commit with a step, or not at all."""


class _Entry(Struct, gc=False):
    step: Step
    also: Also | None
    saved: asyncio.Future[None]


class Journal:
    def __init__(
        self, database: Database, announce: Callable[[Connection, Sequence[Step]], None]
    ) -> None:
        self._database = database
        self._announce = announce
        self._loop = asyncio.get_running_loop()
        self._waiting: list[_Entry] = []
        self._writing = False
        self._batches: SimpleQueue[list[_Entry] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._write_batches, name="journal", daemon=True)
        self._thread.start()

    def commit(self, step: Step, also: Also | None) -> Awaitable[None]:
        """After any error but `Overtaken`, the step may yet have been saved."""
        saved = self._loop.create_future()
        self._waiting.append(_Entry(step, also, saved))
        if not self._writing:
            self._writing = True
            self._loop.call_soon(self._hand_over)
        return saved

    async def close(self) -> None:
        self._batches.put(None)
        await asyncio.to_thread(self._thread.join)

    def _hand_over(self) -> None:
        batch, self._waiting = self._waiting, []
        self._writing = bool(batch)
        if batch:
            self._batches.put(batch)

    def _finish(self, batch: list[_Entry], errors: Sequence[Exception | None]) -> None:
        for entry, error in zip(batch, errors, strict=True):
            if not entry.saved.cancelled():
                entry.saved.set_exception(error) if error else entry.saved.set_result(None)
        self._loop.call_soon(self._hand_over)

    def _write_batches(self) -> None:
        while batch := self._batches.get():
            self._loop.call_soon_threadsafe(self._finish, batch, self._write(batch))

    def _write(self, batch: list[_Entry]) -> list[Exception | None]:
        steps = sorted(entry.step for entry in batch)  # One order, so processes never deadlock.
        saving_steps = True
        try:
            with self._database.writing() as connection:
                add_steps(connection, steps)
                saving_steps = False
                for entry in batch:
                    if entry.also:
                        entry.also(connection)
                self._announce(connection, steps)
        except StoreUnavailable as error:
            return [error] * len(batch)
        except Exception as error:
            if len(batch) == 1:
                return [
                    Overtaken() if saving_steps and isinstance(error, IntegrityError) else error
                ]
            # One table's trouble must not fail the others.
            middle = len(batch) // 2
            return self._write(batch[:middle]) + self._write(batch[middle:])
        return [None] * len(batch)
