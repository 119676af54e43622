"""Children who have no account. Each is known only by the device that they play on."""

import hashlib
from typing import Final, NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, select

from addends.store import erasure
from addends.store.ages import DateRange
from addends.store.database import upsert
from addends.store.schema.rounds import guests

_PREFIX: Final = "guest:"


class Guest(NamedTuple):
    age: int | None
    within: int | None
    """The range that an adult chose."""

    @property
    def has_range(self) -> bool:
        return bool(self.age or self.within)


def learner_on(device: str, name: str = "") -> str:
    """`name` tells apart guests who share the device, and is not kept."""
    return _PREFIX + hashlib.sha256(f"{device} {name.casefold()}".encode()).hexdigest()[:32]


def is_guest(learner: str) -> bool:
    return learner.startswith(_PREFIX)


def find(connection: Connection, learner: str) -> Guest | None:
    row = connection.execute(select(*guests.c[Guest._fields]).filter_by(learner=learner)).first()
    return Guest(*row) if row else None


def note(
    connection: Connection, /, learner: str, device: str, now: float, **values: object
) -> None:
    changes = {"seen": now, **values}
    row = upsert(connection, guests).values(learner=learner, device=device, **changes)
    connection.execute(row.on_conflict_do_update(index_elements=["learner"], set_=changes))


def any_on(connection: Connection, device: str) -> bool:
    return connection.scalar(select(guests.c.learner).filter_by(device=device).limit(1)) is not None


def erase_on(connection: Connection, device: str) -> None:
    _erase(connection, guests.c.device == device)


def expire(connection: Connection, kept: DateRange) -> None:
    _erase(connection, ~guests.c.seen.between(*kept))


def _erase(connection: Connection, which: ColumnElement[bool]) -> None:
    gone = connection.scalars(delete(guests).where(which).returning(guests.c.learner))
    erasure.sweep(connection, list(gone))
