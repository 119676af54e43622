"""A copy of what is held, as JSON. Sign-in secrets are left out: the file may be sent home."""

from collections.abc import AsyncIterator, Sequence
from datetime import UTC, datetime
from typing import Any

import msgspec
from sqlalchemy import Connection

from addends.learning.skills import RANGES
from addends.store.database import Database
from addends.store.learners import guests
from addends.store.learners.child_models import model_of
from addends.store.learners.guests import Guest
from addends.store.learners.holdings import holdings, play_of
from addends.store.school.pupils import Pupil, by_id
from addends.tables.avatars import AVATARS

_ENCODER = msgspec.json.Encoder(decimal_format="number")


async def export(
    db: Database, class_name: str, pupil_ids: Sequence[int], now: float
) -> AsyncIterator[bytes]:
    """A pupil at a time: one long read would keep erased names in SQLite's log, and fill memory."""
    heading = {"format": 1, "exported": _moment(now), "class": class_name, "pupils": []}
    yield _ENCODER.encode(heading).removesuffix(b"]}")
    comma = b""
    for pupil_id in pupil_ids:
        if encoded := await db.read(_unless_erased, pupil_id):
            yield comma + encoded
            comma = b","
    yield b"]}"


def _unless_erased(connection: Connection, pupil_id: int) -> bytes | None:
    pupil = by_id(connection, pupil_id)
    return _ENCODER.encode(_pupil(connection, pupil)) if pupil else None


def export_guests(connection: Connection, learners: Sequence[str], now: float) -> bytes:
    found = filter(None, (guests.find(connection, learner) for learner in learners))
    children = [_guest(connection, guest) for guest in found]
    return _ENCODER.encode({"format": 1, "exported": _moment(now), "children": children})


def _guest(connection: Connection, guest: Guest) -> dict[str, Any]:
    return {
        "name": guest.name,
        "animal": None if guest.avatar is None else AVATARS[guest.avatar],
        "age": guest.age,
        "within": guest.within,
        "settings": guest.support,
        **_work(connection, guest.learner, play_of(connection, guest.learner)),
    }


def _work(
    connection: Connection, learner: str, held: dict[str, list[dict[str, Any]]]
) -> dict[str, Any]:
    for rows in held.values():
        for row in rows:
            row["at"] = _moment(row["at"])
    for row in held["attempts"]:
        row["evidence"] = msgspec.Raw(row["evidence"])
    return {"skills": model_of(connection, learner).verdicts(RANGES[-1]), **held}


def _pupil(connection: Connection, pupil: Pupil) -> dict[str, Any]:
    return {
        "name": pupil.name,
        "given": pupil.given,
        "family": pupil.family,
        "mark": pupil.mark,
        "ids": dict(pupil.ids),
        "added": _moment(pupil.created),
        "archived": pupil.archived and _moment(pupil.archived),
        "help": pupil.help,
        "read_aloud": pupil.read_aloud,
        "within": pupil.within,
        "language": pupil.language,
        "family_language": pupil.family_language,
        **_work(connection, pupil.learner, holdings(connection, pupil.id)),
    }


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(int(seconds), UTC)
