"""A pupil who has not played for a long time is erased, after a warning."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date
from typing import Final

from sqlalchemy import Connection

from addends.classroom.privacy.erasing import erase_class, erase_guests, erase_pupils
from addends.engine.errors import FieldError
from addends.language import listed, tr
from addends.store import ages
from addends.store.ages import DAY
from addends.store.database import Database
from addends.store.learners import erasure, guests
from addends.store.learners.erasure import Use
from addends.tables.registry import Tables

DEFAULT_MONTHS: Final = 18
MONTHS: Final = (12, 18, 24, 36, 60)
"""A year at the least, so that nothing goes in the school year in which it was made."""
WARNING_DAYS: Final = 60
GUEST_MONTHS: Final = 12
"""There is nobody to warn about a guest."""
_MONTH: Final = 30.5 * DAY


@dataclass(frozen=True)
class Expiry:
    """The warning that a class's teachers see."""

    pupil_ids: list[int]
    day: date


def months_kept(connection: Connection, class_id: int) -> int:
    return erasure.months_kept(connection, class_id) or DEFAULT_MONTHS


def keep_for(
    connection: Connection, class_id: int, months: int, renewed: float | None = None
) -> None:
    if months not in MONTHS:
        raise FieldError("months", tr("Choose {numbers} months.", numbers=listed(MONTHS, "or")))
    erasure.keep(connection, class_id, months, renewed)


def expiring(connection: Connection, class_id: int, now: float) -> Expiry | None:
    soon = [use for use in erasure.uses(connection, now, class_id) if now >= _warn_from(use)]
    if not soon:
        return None
    began = min(_warned(use, now) or now for use in soon)
    day = date.fromtimestamp(max(now, began + WARNING_DAYS * DAY))
    return Expiry([use.pupil_id for use in soon], day)


async def expire(db: Database, tables: Tables, now: float) -> None:
    """Starts the warnings that are due, and erases those whose warning has run in full."""
    still_warned = await db.read(ages.recent, WARNING_DAYS * DAY, now)
    pupils_in, due = Counter[int](), defaultdict(list)
    for use in await db.read(erasure.uses, now):
        pupils_in[use.class_id] += 1
        if (warned := _warned(use, now)) is None:
            if now >= _warn_from(use):
                await db.write(erasure.note_warning, use.pupil_id, now)
        elif not still_warned.has(warned) and now >= warned + WARNING_DAYS * DAY:
            due[use.class_id].append(use.pupil_id)
    for class_id, pupil_ids in due.items():
        if len(pupil_ids) == pupils_in[class_id]:
            await erase_class(db, tables, class_id, hand_on=True)
        else:
            await erase_pupils(db, tables, pupil_ids, hand_on=True)
    kept = await db.read(ages.recent, GUEST_MONTHS * _MONTH, now)
    if gone := await db.read(guests.expired, kept):
        await erase_guests(db, tables, gone)
    if strays := await db.read(erasure.strays):
        await db.write(erasure.sweep, strays)


def _warn_from(use: Use) -> float:
    return use.last + (use.months or DEFAULT_MONTHS) * _MONTH - WARNING_DAYS * DAY


def _warned(use: Use, now: float) -> float | None:
    """A warning lapses when the pupil plays again, or when the clock that began it is put back."""
    return use.warned if use.warned is not None and _warn_from(use) <= use.warned <= now else None
