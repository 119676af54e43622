"""Children who have no account. Each is known only on the device that they play on.

One who has picked an animal is a child of that home. Anybody else is a passing guest.
"""

import hashlib
import secrets
from typing import Final, NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Connection, delete, exists, select

from addends.learning.support import Support
from addends.store.ages import DateRange
from addends.store.database import upsert
from addends.store.learners import erasure
from addends.store.schema.progress import attempts, results
from addends.store.schema.rounds import guests

_PREFIX: Final = "guest:"


class Guest(NamedTuple):
    learner: str
    name: str | None = None
    avatar: int | None = None
    age: int | None = None
    within: int | None = None
    """The range that an adult chose."""
    support: Support = Support()

    @property
    def key(self) -> str:
        """Stands for them in an address or a cookie. It opens nothing on another device."""
        return self.learner.removeprefix(_PREFIX)

    @property
    def is_passing(self) -> bool:
        return self.avatar is None

    @property
    def has_range(self) -> bool:
        return bool(self.age or self.within)


def learner_on(device: str, name: str = "") -> str:
    """A passing guest's. `name` tells apart those who share the device, and is not kept."""
    return _PREFIX + hashlib.sha256(f"{device} {name.casefold()}".encode()).hexdigest()[:32]


def new_learner() -> str:
    return _PREFIX + secrets.token_hex(16)


def is_guest(learner: str) -> bool:
    return learner.startswith(_PREFIX)


def owner_of(learner: str) -> dict[str, str | int]:
    """The column, and its value, by which a row belongs to a guest or to a pupil."""
    return {"guest": learner} if is_guest(learner) else {"pupil_id": int(learner)}


def find(connection: Connection, learner: str) -> Guest | None:
    return next(iter(_where(connection, guests.c.learner == learner)), None)


def children_on(connection: Connection, device: str) -> list[Guest]:
    """In the order of their animals, so that each keeps their place on the page."""
    return _where(connection, guests.c.device == device, guests.c.avatar.is_not(None))


def passing_on(connection: Connection, device: str) -> list[Guest]:
    return _where(connection, guests.c.device == device, guests.c.avatar.is_(None))


def _where(connection: Connection, *conditions: ColumnElement[bool]) -> list[Guest]:
    query = select(*guests.c[Guest._fields]).where(*conditions).order_by(guests.c.avatar)
    return [
        Guest._make([*row[:-1], msgspec.json.decode(row.support, type=Support)])
        for row in connection.execute(query)
    ]


def note(
    connection: Connection, /, learner: str, device: str, now: float, **values: object
) -> None:
    changes = {"seen": now, **values}
    row = upsert(connection, guests).values(learner=learner, device=device, **changes)
    connection.execute(row.on_conflict_do_update(index_elements=["learner"], set_=changes))


def save(connection: Connection, guest: Guest, device: str, now: float) -> None:
    values = guest._asdict() | {"support": msgspec.json.encode(guest.support).decode()}
    note(connection, device=device, now=now, **values)


def erase(connection: Connection, learners: list[str]) -> None:
    connection.execute(delete(guests).where(guests.c.learner.in_(learners)))
    erasure.sweep(connection, learners)


def expired(connection: Connection, kept: DateRange) -> list[str]:
    """With them, any who were erased while a move of theirs was on its way."""
    played = exists().where(attempts.c.learner == guests.c.learner, attempts.c.at.between(*kept))
    alive = select(guests.c.learner).where(guests.c.seen.between(*kept) | played)
    ever = {
        learner
        for table in (guests, attempts, results)
        for learner in connection.scalars(select(table.c.learner).distinct())
    }
    return list(filter(is_guest, ever - set(connection.scalars(alive))))
