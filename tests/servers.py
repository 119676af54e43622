"""Real servers for tests: in a thread of this process, or as `addends serve` in another."""

import asyncio
import inspect
import queue
import re
import subprocess
import sys
import threading
import time
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from addends.store.folder import DataFolder
from addends.store.opening import open_database
from addends.tables.clock import Clock
from addends.tables.limits import Limits, Pace, Rate
from addends.web.server import Server
from addends.web.serving.config import Config
from addends.web.serving.workers import Workers

PATIENCE = 60
HOST = "classroom.test"
QUICK = Pace(bots=0, holds=False)
UNLIMITED = Rate(1e9, 1e9)


def eventually(check, what="a condition"):
    """Wait until `check()` is true, and return its value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := check()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.01)
    return value


class SkippingClock(Clock):
    """Real time, plus whatever a test has skipped. `wrong_by` moves the date alone."""

    def __init__(self):
        self.skipped = self.wrong_by = 0.0
        self.timers = set()

    def now(self):
        return super().now() + self.skipped + self.wrong_by

    def elapsed(self):
        return super().elapsed() + self.skipped

    def call_later(self, seconds, callback):
        timer = _Timer(self, self.elapsed() + seconds, callback)
        self.timers.add(timer)
        return timer

    def is_due(self, at):
        """Asked when a timer's delay has passed in real time."""
        return True

    def skip(self, seconds):
        self.skipped += seconds
        for timer in sorted(self.timers, key=lambda timer: timer.due):
            timer.wind()


class _Timer:
    def __init__(self, clock, due, callback):
        self.due, self._clock, self._callback, self._handle = due, clock, callback, None
        self.wind()

    def wind(self):
        if self._handle:
            self._handle.cancel()
        if self._callback:
            delay = max(0, self.due - self._clock.elapsed())
            self._handle = asyncio.get_running_loop().call_later(delay, self._ring)

    def cancel(self):
        self._callback = None
        self._clock.timers.discard(self)
        self.wind()

    def _ring(self):
        if self._clock.is_due(self.due):
            callback = self._callback
            self.cancel()
            callback()


class _KeptWorkers(Workers):
    """A worker takes a second to start, so these pass from each server to the next."""

    def close(self):
        pass


_BOT_WORKERS, _WORKERS = _KeptWorkers(niceness=0), _KeptWorkers(niceness=0)


@cache
def _empty_database():
    """Copying it is a hundred times quicker than running the migrations."""
    with TemporaryDirectory() as folder:
        with open_database(Path(folder)):
            pass
        return DataFolder(Path(folder)).database.read_bytes()


class ThreadServer:
    """Takes `Config`'s fields. Bots move at once, and sharing stays on loopback."""

    def __init__(self, data, **config):
        defaults = {
            "allowed_hosts": (HOST,),
            "shared_hosts": ("127.0.0.1", "127.0.0.2"),
            "clock": SkippingClock(),
            "pace": QUICK,
            "limits": Limits(messages=UNLIMITED, changes=UNLIMITED, new_tables=UNLIMITED),
            "bot_workers": _BOT_WORKERS,
            "workers": _WORKERS,
        }
        if not config.get("database") and not (data.exists() and any(data.iterdir())):
            DataFolder.prepared(data).database.write_bytes(_empty_database())
        self.data = data
        self._config = defaults | config
        self.start()

    def start(self):
        started = queue.SimpleQueue()
        config = Config(data=self.data, **self._config)
        self._server = Server(config, lambda s: started.put((s, asyncio.get_running_loop())))

        def run():
            try:
                self._server.run()
            except BaseException as error:
                started.put(error)

        self._thread = threading.Thread(target=run, daemon=True)
        self._thread.start()
        result = started.get(timeout=PATIENCE)
        if isinstance(result, BaseException):
            raise result
        self.services, self._loop = result
        self.tables = self.services.tables
        self.app = self._server.app
        self.port = self._config["port"] = self.services.network.port
        self.url = f"http://127.0.0.1:{self.port}"

    def stop(self):
        self._server.stop()
        self._thread.join(PATIENCE)
        getattr(self._config["clock"], "timers", set()).clear()
        assert not self._thread.is_alive()

    def restart(self):
        """Come back on the same port, with the same data."""
        self.stop()
        self.start()

    def call(self, function, *arguments, **keywords):
        """Run a function, or a coroutine function, on the server's loop."""

        async def run():
            result = function(*arguments, **keywords)
            return await result if inspect.isawaitable(result) else result

        return asyncio.run_coroutine_threadsafe(run(), self._loop).result(PATIENCE)

    def create(self, plan):
        return self.call(self.tables.create, plan)

    def skip(self, seconds):
        """Move the server's clock on, firing the timers that come due."""
        self.call(self.services.clock.skip, seconds)


class ProcessServer:
    """`addends serve` itself, so that it can be killed."""

    def __init__(self, data, *options):
        self.data, self.port, self._options = data, 0, options
        self.log = data.parent / f"{data.name}-{id(self)}.log"
        self.start()

    def start(self):
        command = [sys.executable, "-m", "addends", "serve", "--no-browser", *self._options]
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                [*command, "--data", self.data, "--port", str(self.port)], stdout=log, stderr=log
            )
        eventually(lambda: "Ctrl+C" in self.output or self.process.poll() is not None, "start-up")
        ready = re.search(r"ready at (\S+:(\d+))", self.output)
        assert ready, self.output
        self.url, self.port = ready[1], int(ready[2])

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8", errors="replace")

    def kill(self):
        self.process.kill()
        self.process.wait()

    stop = kill
