"""A copy of what is held, as JSON. Sign-in secrets are left out: the file may be sent home."""

from collections.abc import AsyncIterator, Sequence
from datetime import UTC, datetime
from typing import Any

import msgspec
from sqlalchemy import Connection

from addends.learning.skills import RANGES
from addends.store.child_models import model_of
from addends.store.database import Database
from addends.store.holdings import holdings
from addends.store.pupils import Pupil, by_id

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


def _pupil(connection: Connection, pupil: Pupil) -> dict[str, Any]:
    held = holdings(connection, pupil.id)
    for rows in held.values():
        for row in rows:
            row["at"] = _moment(row["at"])
    for row in held["attempts"]:
        row["evidence"] = msgspec.Raw(row["evidence"])
    skills = model_of(connection, pupil.learner).verdicts(RANGES[-1])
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
        "skills": skills,
        **held,
    }


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(int(seconds), UTC)
