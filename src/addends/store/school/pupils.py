"""Pupils, the devices that they are signed in on, and who is kept apart from whom."""

import json
import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Final

from sqlalchemy import Connection, Select, delete, insert, select, update

from addends.language import current
from addends.learning.support import HelpLevel
from addends.store import ages
from addends.store.database import put, upsert
from addends.store.schema.classroom import classes, kept_apart, pupil_sign_ins, pupils

_LONGEST_GIVEN: Final = 17
"""Leaves room for an initial and a mark within the longest name of a seat."""


@dataclass(frozen=True)
class Name:
    given: str
    family: str
    mark: int
    """Tells namesakes in a class apart, for good. The first of them has 1, which is not shown."""

    @property
    def plain_name(self) -> str:
        return f"{self.given} {self.family}".strip()

    @property
    def name(self) -> str:
        """For adults and on paper: `Sam Brown 2`."""
        return self._marked(self.plain_name)

    @property
    def short_name(self) -> str:
        """For classmates: `Sam B. 2`."""
        given = self.given
        if len(given) > _LONGEST_GIVEN:
            given = re.split(r"(?<=.)[ -]", given)[0]
        if len(given) > _LONGEST_GIVEN:
            given = f"{given[: _LONGEST_GIVEN - 1]}…"
        return self._marked(f"{given} {_initial(self.family)}".strip())

    def _marked(self, name: str) -> str:
        return name if self.mark == 1 else f"{name} {self.mark}"


def _initial(family: str) -> str:
    for place, letter in enumerate(family):
        if letter.isalpha():
            # In many scripts a letter is not whole without the sign that follows it.
            sign = family[place + 1 : place + 2]
            has_sign = sign and unicodedata.category(sign).startswith("M")
            return f"{letter.title()}{sign if has_sign else ''}."
    return ""


@dataclass(frozen=True)
class Pupil(Name):
    id: int
    class_id: int
    ids: Mapping[str, str]
    """By source: `canvas`, `sis_id`, `login`, `section`, or the heading of a school's own list."""
    avatar: int
    help: HelpLevel
    read_aloud: bool | None
    pictures: tuple[str, ...] = field(repr=False)
    card: str = field(repr=False)
    guesses: int
    next_guess: float
    created: float
    archived: float | None
    """Since when they are out of sign-in and lessons. Their history stays."""
    within: int | None = None
    """The range that a teacher chose for them, if one did."""
    language: str | None = None
    family_language: str | None = None
    class_language: str | None = None
    departed: bool = False
    """They have gone on to another class. This one keeps only what they did here."""

    @property
    def home_language(self) -> str:
        """For what goes home. Where none was chosen, it is that of whoever prints it."""
        return self.family_language or self.language or self.class_language or current().key

    @property
    def learner(self) -> str:
        """The pupil's id at a table and in the evidence."""
        return str(self.id)


def _fetch(connection: Connection, query: Select[Any]) -> list[Pupil]:
    of_class = select(classes.c.language).filter_by(id=pupils.c.class_id).correlate(pupils)
    own = [pupils.c[each.name] for each in fields(Pupil) if each.name in pupils.c]
    query = query.with_only_columns(*own, of_class.label("class_language"))
    return [
        Pupil(**{**row, "ids": json.loads(row.ids), "pictures": tuple(row.pictures.split())})
        for row in connection.execute(query).mappings()
    ]


def _stored(values: Mapping[str, Any]) -> dict[str, Any]:
    encoders = {"ids": lambda ids: json.dumps(dict(ids)), "pictures": " ".join}
    return {
        key: encoders[key](value) if key in encoders else value for key, value in values.items()
    }


def of_class(connection: Connection, class_id: int) -> list[Pupil]:
    """In order of given name, without those who are archived."""
    return [pupil for pupil in ever_in(connection, class_id) if pupil.archived is None]


def ever_in(connection: Connection, class_id: int) -> list[Pupil]:
    found = _fetch(connection, select(pupils).filter_by(class_id=class_id))
    return sorted(found, key=lambda pupil: (_sort_key(pupil.plain_name), pupil.id))


def _sort_key(name: str) -> str:
    # Decomposing puts Élodie among the Es.
    return unicodedata.normalize("NFKD", name.casefold())


def by_id(connection: Connection, pupil_id: int) -> Pupil | None:
    return next(iter(_fetch(connection, select(pupils).filter_by(id=pupil_id))), None)


def by_card(connection: Connection, card: str) -> Pupil | None:
    query = select(pupils).filter_by(card=card, archived=None).join(classes)
    query = query.where(classes.c.archived.is_(None))
    return next(iter(_fetch(connection, query)), None)


def add(connection: Connection, /, **values: object) -> int:
    fresh = {"help": "request", "guesses": 0, "next_guess": 0}
    row = insert(pupils).values(fresh | _stored(values)).returning(pupils.c.id)
    return int(connection.scalars(row).one())


def change(connection: Connection, /, pupil_id: int, **values: object) -> None:
    connection.execute(update(pupils).filter_by(id=pupil_id).values(_stored(values)))


def retire_mark(connection: Connection, pupil_id: int) -> None:
    """Keeps the pupil's mark from passing to another child, without keeping their name."""
    theirs = select(pupils.c.class_id, pupils.c.mark).filter_by(id=pupil_id)
    for class_id, mark in connection.execute(theirs).all():
        lower = update(classes).filter_by(id=class_id).where(classes.c.retired_mark < mark)
        connection.execute(lower.values(retired_mark=mark))


def on_device(connection: Connection, device: str, now: float) -> list[Pupil]:
    """In the order in which they signed in."""
    lasts = (pupil_sign_ins.c.device == device) & (pupil_sign_ins.c.expires > now)
    query = select(pupils).filter_by(archived=None).join(pupil_sign_ins).where(lasts)
    return _fetch(connection, query.order_by(pupil_sign_ins.c.started, pupils.c.id))


def devices(connection: Connection, class_id: int, now: float) -> dict[int, str]:
    """The device of each pupil of the class who is signed in."""
    query = select(pupils.c.id, pupil_sign_ins.c.device).join(pupil_sign_ins)
    rows = connection.execute(
        query.where(pupils.c.class_id == class_id, pupil_sign_ins.c.expires > now)
    )
    return {row.id: row.device for row in rows}


def sign_in(connection: Connection, pupil_id: int, device: str, now: float, until: float) -> None:
    values = {"device": device, "started": now, "expires": until}
    put(connection, pupil_sign_ins, {"pupil_id": pupil_id}, values)


def bring_forward(connection: Connection, pupil_id: int, now: float) -> None:
    """Makes a pupil the last of those on their device, without prolonging the sign-in."""
    connection.execute(update(pupil_sign_ins).filter_by(pupil_id=pupil_id).values(started=now))


def sign_out(connection: Connection, pupil_ids: Collection[int]) -> None:
    connection.execute(delete(pupil_sign_ins).where(pupil_sign_ins.c.pupil_id.in_(pupil_ids)))


def drop_expired(connection: Connection, now: float) -> None:
    long_ago = ages.surely_past(connection, now)
    connection.execute(delete(pupil_sign_ins).where(pupil_sign_ins.c.expires <= long_ago))


def apart_in(connection: Connection, class_id: int) -> list[tuple[int, int]]:
    members = select(pupils.c.id).filter_by(class_id=class_id, archived=None)
    query = select(kept_apart).where(*(column.in_(members) for column in kept_apart.c))
    rows = connection.execute(query.order_by(*kept_apart.c))
    return [(row.pupil_id, row.other_id) for row in rows]


def keep_apart(connection: Connection, one: int, other: int, *, apart: bool = True) -> None:
    pair = {"pupil_id": min(one, other), "other_id": max(one, other)}
    if apart:
        connection.execute(upsert(connection, kept_apart).values(pair).on_conflict_do_nothing())
    else:
        connection.execute(delete(kept_apart).filter_by(**pair))
