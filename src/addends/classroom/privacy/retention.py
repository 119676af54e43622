"""A pupil who has not played for a long time is erased, after a warning."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from typing import Final

from sqlalchemy import Connection

from addends.classroom.privacy.erasing import erase_class, erase_pupils
from addends.classroom.reports.period import long_date
from addends.engine.errors import AddendsError
from addends.store import erasure
from addends.store.database import Database
from addends.store.erasure import Use
from addends.tables.registry import Tables

DEFAULT_MONTHS: Final = 18
MONTHS: Final = (12, 18, 24, 36, 60)
"""A year at the least, so that nothing goes in the school year in which it was made."""
WARNING_DAYS: Final = 60
_DAY: Final = 86400
_MONTH: Final = 30.5 * _DAY


@dataclass(frozen=True)
class Expiry:
    """The warning that a class's teachers see."""

    pupil_ids: list[int]
    first: float

    @property
    def day(self) -> str:
        return long_date(date.fromtimestamp(self.first))


def months_kept(connection: Connection, class_id: int) -> int:
    return erasure.months_kept(connection, class_id) or DEFAULT_MONTHS


def keep_for(
    connection: Connection, class_id: int, months: int, renewed: float | None = None
) -> None:
    if months not in MONTHS:
        raise AddendsError(f"Choose one of {', '.join(map(str, MONTHS))} months.")
    erasure.keep(connection, class_id, months, renewed)


def expiring(connection: Connection, class_id: int, now: float) -> Expiry | None:
    soon = [use for use in erasure.uses(connection, class_id) if now >= _warn_from(use)]
    if not soon:
        return None
    return Expiry([use.pupil_id for use in soon], min(_due(use, now) for use in soon))


async def expire(db: Database, tables: Tables, now: float) -> None:
    """Starts the warnings that are due, and erases those whose warning has run out."""
    by_class = defaultdict(list)
    for use in await db.read(erasure.uses):
        by_class[use.class_id].append(use)
        if now >= _warn_from(use) and _warned(use) is None:
            await db.write(erasure.note_warning, use.pupil_id, now)
    for class_id, members in by_class.items():
        due = [use.pupil_id for use in members if now >= _due(use, now)]
        if len(due) == len(members):
            await erase_class(db, tables, class_id)
        elif due:
            await erase_pupils(db, tables, due)
    if strays := await db.read(erasure.strays):
        await db.write(erasure.sweep, strays)


def _warn_from(use: Use) -> float:
    return use.last + (use.months or DEFAULT_MONTHS) * _MONTH - WARNING_DAYS * _DAY


def _warned(use: Use) -> float | None:
    """A warning lapses when the pupil plays again."""
    return use.warned if use.warned is not None and use.warned >= _warn_from(use) else None


def _due(use: Use, now: float) -> float:
    """The warning runs in full from when it began, even if the server was off for years."""
    return max(_warn_from(use), _warned(use) or now) + WARNING_DAYS * _DAY
