"""Processes for work that would hold the event loop up: searches, puzzles, replays and PDFs."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import Any, Final, TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

USUAL_COUNT: Final = min(4, max(2, (os.cpu_count() or 1) - 1))


class Workers:
    """No process is started until there is work. The nicer they are, the more they give way.

    Much nicer than 7, a replay would take longer to open on a busy computer than a page waits.
    After `idle_seconds` with nothing to do they end, which gives their memory back.
    """

    def __init__(self, niceness: int, count: int = USUAL_COUNT, idle_seconds: float = 0) -> None:
        self.unfinished = 0
        self._niceness = niceness
        self._count = count
        self._idle_seconds = idle_seconds
        self._pool: ProcessPoolExecutor | None = None
        self._ending: threading.Timer | None = None
        self._lock = threading.RLock()

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return await asyncio.wrap_future(self.submit(work, *arguments))

    def submit(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> Future[T]:
        with self._lock:
            try:
                future = self._started().submit(work, *arguments)
            except BrokenExecutor:  # A worker has died.
                self.close()
                future = self._started().submit(work, *arguments)
            self.unfinished += 1
        future.add_done_callback(self._finished)
        return future

    def close(self) -> None:
        with self._lock:
            pool, self._pool = self._pool, None
        if pool:
            pool.shutdown(wait=False, cancel_futures=True)

    def _started(self) -> ProcessPoolExecutor:
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(
                self._count, context, _become_worker, (self._niceness,)
            )
        return self._pool

    def _finished(self, _: Future[Any]) -> None:
        with self._lock:
            self.unfinished -= 1
            if self._idle_seconds and not self.unfinished:
                if self._ending:
                    self._ending.cancel()
                self._ending = threading.Timer(self._idle_seconds, self._close_if_idle)
                self._ending.daemon = True
                self._ending.start()

    def _close_if_idle(self) -> None:
        with self._lock:
            if not self.unfinished:
                self.close()


def _become_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server to handle.
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    """A server that is killed must leave no workers behind."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
