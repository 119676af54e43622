"""Queries on game tables. What the JSON columns hold is for the `tables` package to know."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any, Final, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    and_,
    bindparam,
    delete,
    func,
    or_,
    select,
    text,
    update,
)

from addends.store import ages
from addends.store.database import upsert
from addends.store.schema.tables import matches, seats, steps, tables


class Step(NamedTuple):
    """In the order of the columns."""

    table_id: int
    number: int
    seat: int | None
    move: str | None
    draws: str | None
    notes: str | None
    command: str | None
    clock: float
    at: float


class SeatRow(NamedTuple):
    name: str
    device: str | None
    learner: str | None
    details: str


class TableRow(NamedTuple):
    id: int
    code: str
    match: int
    setup: str
    seats: list[SeatRow]
    updated: float


_LAST_STEP_AT: Final = (
    select(steps.c.at)
    .where(steps.c.table_id == tables.c.id)
    .order_by(steps.c.number.desc())
    .limit(1)
    .scalar_subquery()
)
_UPDATED: Final = func.coalesce(_LAST_STEP_AT, tables.c.changed)
_CURRENT_SEATS: Final = and_(seats.c.table_id == tables.c.id, seats.c.match == tables.c.match)
_WITH_SEATS: Final = (
    select(tables.c.id, tables.c.code, tables.c.match, tables.c.setup, _UPDATED)
    .add_columns(seats.c.name, seats.c.device, seats.c.learner, seats.c.details)
    .outerjoin(seats, _CURRENT_SEATS)
    .order_by(tables.c.id, seats.c.seat)
)
_BY_CODE: Final = _WITH_SEATS.where(tables.c.code == bindparam("code"))
_MATCH: Final = select(matches.c.first_step, matches.c.opening).where(
    matches.c.table_id == bindparam("id"), matches.c.match == bindparam("match")
)
_LAST_NUMBER: Final = select(func.max(steps.c.number)).where(steps.c.table_id == bindparam("id"))
_NEXT_MATCH_AT: Final = (
    select(func.coalesce(func.min(matches.c.first_step), 2**31 - 1))
    .where(matches.c.table_id == bindparam("id"), matches.c.match > bindparam("match"))
    .scalar_subquery()
)
_STEPS: Final = (
    select(steps)
    .where(steps.c.table_id == bindparam("id"), steps.c.number >= bindparam("first"))
    .where(steps.c.number < _NEXT_MATCH_AT)
    .order_by(steps.c.number)
)
_UPDATE_TABLE: Final = update(tables).where(tables.c.id == bindparam("table"))
_DROP_SEATS: Final = delete(seats).where(
    seats.c.table_id == bindparam("table"),
    seats.c.match == bindparam("match"),
    seats.c.seat >= bindparam("from"),
)
# As text because it is the same in both dialects, and building it costs more than running it.
_SAVE_SEAT: Final = text(
    """INSERT INTO seats (table_id, "match", seat, name, device, learner, details)
    VALUES (:table_id, :match, :seat, :name, :device, :learner, :details)
    ON CONFLICT (table_id, "match", seat) DO UPDATE SET name = excluded.name,
    device = excluded.device, learner = excluded.learner, details = excluded.details"""
)


def find(connection: Connection, code: str) -> TableRow | None:
    return next(iter(_rows(connection.execute(_BY_CODE, {"code": code}).all())), None)


def load_match(
    connection: Connection, table_id: int, match: int, after: int = 0
) -> tuple[int, str | None, list[Step]]:
    """Its first step's number, its opening unless in the lobby, and its steps past `after`."""
    key = {"id": table_id, "match": match}
    dealt = connection.execute(_MATCH, key).first()
    first, opening = dealt or (connection.scalar(_LAST_NUMBER, {"id": table_id}), None)
    found = connection.execute(_STEPS, key | {"first": max(first, after + 1)})
    return first, opening, [Step(*step) for step in found]


def matches_dealt(connection: Connection, table_id: int) -> Sequence[int]:
    return connection.scalars(select(matches.c.match).where(matches.c.table_id == table_id)).all()


def match_span(connection: Connection, code: str, match: int) -> tuple[float, float] | None:
    """When the match began, and when its table last had a move or an answer."""
    played = steps.c.move.is_not(None) | steps.c.notes.is_not(None)
    last = select(func.max(steps.c.at)).where(steps.c.table_id == tables.c.id, played)
    query = select(matches.c.started, func.coalesce(last.scalar_subquery(), matches.c.started))
    query = query.filter_by(match=match).join(tables).filter_by(code=code)
    found = connection.execute(query).first()
    return (found[0], found[1]) if found else None


def seats_in(connection: Connection, table_id: int, match: int) -> list[SeatRow]:
    seated = select(*seats.c[SeatRow._fields]).where(_seats_of(table_id, match))
    return [SeatRow(*row) for row in connection.execute(seated.order_by(seats.c.seat))]


def seating(connection: Connection, device: str, learners: Collection[str]) -> list[TableRow]:
    held = select(seats.c.table_id).join(tables, _CURRENT_SEATS).correlate(None)
    held = held.where(or_(seats.c.device == device, seats.c.learner.in_(learners)))
    return _where(connection, tables.c.id.in_(held))


def of_lesson(connection: Connection, lesson: str) -> list[TableRow]:
    return _where(connection, tables.c.lesson == lesson, tables.c.phase != "closed")


def ever_seating(connection: Connection, learners: Collection[str]) -> list[str]:
    seated = select(seats.c.table_id).where(seats.c.learner.in_(learners))
    return list(connection.scalars(select(tables.c.code).where(tables.c.id.in_(seated))))


def recent_results(
    connection: Connection, device: str | None, learner: str | None, game: str
) -> list[tuple[str, bool]]:
    """The bot's level, and whether this person won, in their last games. Oldest first."""
    theirs = seats.c.learner == learner if learner else seats.c.device == device
    found = connection.execute(
        select(seats.c.against, seats.c.won)
        .join(tables)
        .join(matches, and_(matches.c.table_id == tables.c.id, matches.c.match == seats.c.match))
        .where(theirs, tables.c.game == game, seats.c.against.is_not(None))
        .order_by(matches.c.started.desc())
        .limit(10)
    )
    return [(level, won) for level, won in found][::-1]


def add(connection: Connection, code: str, game: str, lesson: str | None) -> int | None:
    """The new table's id, or None if the code is taken. `save_setup` fills it in."""
    blank = {"phase": "lobby", "match": 1, "setup": "", "changed": 0}
    table_id: int | None = connection.scalar(
        upsert(connection, tables).on_conflict_do_nothing().returning(tables.c.id),
        {"code": code, "game": game, "lesson": lesson} | blank,
    )
    return table_id


def save_setup(
    connection: Connection,
    table_id: int,
    match: int,
    phase: str,
    setup: str,
    seated: Sequence[SeatRow],
    at: float,
) -> None:
    values = {"match": match, "phase": phase, "setup": setup, "changed": at}
    connection.execute(_UPDATE_TABLE, values | {"table": table_id})
    connection.execute(_DROP_SEATS, {"table": table_id, "match": match, "from": len(seated)})
    if seated:
        key = {"table_id": table_id, "match": match}
        rows = [key | {"seat": seat} | row._asdict() for seat, row in enumerate(seated)]
        connection.execute(_SAVE_SEAT, rows)


def save_match(connection: Connection, step: Step, match: int, opening: str) -> None:
    """A match is dealt again when somebody joins before any person has moved."""
    deal = {"first_step": step.number, "opening": opening, "started": step.at}
    connection.execute(
        upsert(connection, matches).on_conflict_do_update(
            index_elements=matches.primary_key, set_=deal
        ),
        {"table_id": step.table_id, "match": match} | deal,
    )


def add_steps(connection: Connection, new: Sequence[Step]) -> None:
    """One statement for many rows, because SQLite gives up the GIL for each one that it runs."""
    mark = "?" if connection.dialect.paramstyle == "qmark" else "%s"
    row = f"({', '.join([mark] * len(Step._fields))})"
    start = 0
    while start < len(new):
        # Powers of two keep the prepared statements few.
        count = min(64, 1 << ((len(new) - start).bit_length() - 1))
        connection.exec_driver_sql(
            f"INSERT INTO steps ({', '.join(Step._fields)}) VALUES {', '.join([row] * count)}",
            tuple([value for step in new[start : start + count] for value in step]),
        )
        start += count


def save_outcome(
    connection: Connection, table_id: int, match: int, against: str, winners: Collection[int]
) -> None:
    won = seats.c.seat.in_(winners)
    connection.execute(
        update(seats).where(_seats_of(table_id, match)).values(against=against, won=won)
    )


def forget(connection: Connection, learners: Collection[str], name: str) -> None:
    connection.execute(
        update(seats)
        .where(seats.c.learner.in_(learners))
        .values(name=name, learner=None, device=None, details="{}")
    )


def delete_lessons(connection: Connection, lessons: Collection[str]) -> list[str]:
    return _delete(connection, tables.c.lesson.in_(lessons))


def delete_idle(
    connection: Connection, now: float, lobby_seconds: float, seconds: float, most: int
) -> list[str]:
    def idle_for(seconds: float) -> ColumnElement[bool]:
        return ~_UPDATED.between(*ages.recent(connection, seconds, now))

    idle = or_(idle_for(seconds), and_(tables.c.phase == "lobby", idle_for(lobby_seconds)))
    some = connection.scalars(select(tables.c.id).where(idle).limit(most)).all()
    return _delete(connection, tables.c.id.in_(some))


def _delete(connection: Connection, which: ColumnElement[bool]) -> list[str]:
    return list(connection.scalars(delete(tables).where(which).returning(tables.c.code)))


def _seats_of(table_id: int, match: int) -> ColumnElement[bool]:
    return and_(seats.c.table_id == table_id, seats.c.match == match)


def _where(connection: Connection, *conditions: ColumnElement[bool]) -> list[TableRow]:
    return _rows(connection.execute(_WITH_SEATS.where(*conditions)).all())


def _rows(joined: Sequence[Sequence[Any]]) -> list[TableRow]:
    seated: defaultdict[int, list[SeatRow]] = defaultdict(list)
    rows = {}
    for table_id, code, match, setup, updated, *seat in joined:
        rows[table_id] = TableRow(table_id, code, match, setup, seated[table_id], updated)
        if seat[0] is not None:
            seated[table_id].append(SeatRow(*seat))
    return list(rows.values())
