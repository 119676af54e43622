"""The data folder: the SQLite file, its backups, and the lock that a server holds."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import Final

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from addends.store.database import StoreError

_DATED: Final = "%Y-%m-%d-%H%M%S"


@dataclass(frozen=True)
class DataFolder:
    path: Path

    @classmethod
    def prepared(cls, path: Path | None) -> "DataFolder":
        """Make the folder if need be, and check that it can be written."""
        path = (path or user_data_path("addends", appauthor=False)).expanduser().absolute()
        try:
            path.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=path).close()
        except OSError as error:
            cause = "it is a file" if path.is_file() else error.strerror
            raise StoreError(
                f"the data folder {path} cannot be written ({cause}); choose another with --data"
            ) from None
        return cls(path)

    @property
    def database(self) -> Path:
        return self.path / "addends.sqlite3"

    @property
    def backups(self) -> Path:
        return self.path / "backups"

    def dated_backup(self, reason: str, now: float) -> Path:
        """An unused name for a backup made now."""
        moment = datetime.fromtimestamp(now)
        while (path := self.backups / f"{moment:{_DATED}}-{reason}.sqlite3").exists():
            moment += timedelta(seconds=1)
        return path

    def dated_backups(self) -> dict[Path, float]:
        """The automatic ones, by the dates in their names, earliest first."""
        found = {}
        for reason in ("daily", "before-upgrade", "before-restore"):
            for file in self.backups.glob(f"*-{reason}.sqlite3"):
                with suppress(ValueError):
                    found[file] = datetime.strptime(file.stem, f"{_DATED}-{reason}").timestamp()
        return dict(sorted(found.items()))

    def keep_private(self) -> None:
        """The folder may be one that others can read. SQLite gives new logs the database's mode."""
        with suppress(OSError):  # A memory stick has no modes.
            if not self.database.exists():
                self.database.touch(mode=0o600)
            for file in self.path.glob(f"{self.database.name}*"):
                file.chmod(0o600)

    def return_to_owner(self) -> None:
        """What `sudo addends` writes here would otherwise be closed to the server's own user."""
        if sys.platform != "win32" and os.geteuid() == 0:
            owner = self.path.stat()
            for file in (*self.path.glob("addends.*"), self.backups, *self.dated_backups()):
                with suppress(OSError):
                    if file.lstat().st_uid == 0 != owner.st_uid:
                        os.lchown(file, owner.st_uid, owner.st_gid)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """The operating system drops the lock when its process dies, so none is ever stale."""
        lock = FileLock(self.path / "addends.lock", mode=0o600, blocking=False, thread_local=False)
        try:
            lock.acquire()
        except Timeout:
            raise StoreError(
                f"the data folder {self.path} is in use by another Addends; stop that one first"
            ) from None
        except OSError as error:
            raise StoreError(
                f"the data folder {self.path} cannot be locked ({error.strerror})"
            ) from None
        try:
            yield
        finally:
            lock.release()
            self.return_to_owner()
