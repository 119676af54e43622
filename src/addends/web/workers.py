"""A pool of processes for work that would hold the event loop up: searches and puzzles."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Final, TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

MOST_WORKERS: Final = 4


class Workers:
    """No process is started until there is work. The nicer they are, the more they give way."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if self._pool is None:
            count = min(MOST_WORKERS, max(2, (os.cpu_count() or 1) - 1))
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(count, context, _become_worker, (self._niceness,))
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, work, *arguments)
        except BrokenExecutor:
            if self._pool is pool:
                self.close()
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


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
