"""A copy of what is held, as JSON. Sign-in secrets are left out: the file may be sent home."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

import msgspec
from sqlalchemy import Connection

from addends.store.classes import SchoolClass
from addends.store.holdings import holdings
from addends.store.pupils import Pupil

_ENCODER = msgspec.json.Encoder(decimal_format="number")


def export(
    connection: Connection, school_class: SchoolClass, pupils: Sequence[Pupil], now: float
) -> bytes:
    return _ENCODER.encode(
        {
            "format": 1,
            "exported": _moment(now),
            "class": school_class.name,
            # Encoded one by one, so that a class's year is never all in memory as objects.
            "pupils": [msgspec.Raw(_ENCODER.encode(_pupil(connection, pupil))) for pupil in pupils],
        }
    )


def _pupil(connection: Connection, pupil: Pupil) -> dict[str, Any]:
    held = holdings(connection, pupil.id)
    for rows in held.values():
        for row in rows:
            row["at"] = _moment(row["at"])
    for row in held["attempts"]:
        row["evidence"] = msgspec.Raw(row["evidence"])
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
        **held,
    }


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(int(seconds), UTC)
