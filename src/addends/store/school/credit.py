"""A class's rules for extra credit, and its teacher's adjustments. Points are in hundredths."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from addends.store.database import put
from addends.store.schema.progress import adjustments, credit_rules


class CreditRules(NamedTuple):
    title: str = "Addends extra credit"
    per_game: int = 100
    per_puzzle: int = 0
    per_sum: int = 0
    per_partner: int = 0
    cap: int | None = None
    per_homework: int = 100


class Adjustment(NamedTuple):
    id: int
    pupil_id: int
    at: float
    points: int
    note: str


def rules_of(connection: Connection, class_id: int) -> CreditRules:
    query = select(*credit_rules.c[CreditRules._fields]).where(credit_rules.c.class_id == class_id)
    row = connection.execute(query).first()
    return CreditRules(*row) if row else CreditRules()


def set_rules(connection: Connection, class_id: int, rules: CreditRules) -> None:
    put(connection, credit_rules, {"class_id": class_id}, rules._asdict())


def adjust(connection: Connection, pupil_id: int, at: float, points: int, note: str) -> None:
    values = {"pupil_id": pupil_id, "at": at, "points": points, "note": note}
    connection.execute(insert(adjustments), values)


def remove_adjustment(connection: Connection, pupil_ids: Collection[int], number: int) -> None:
    row = adjustments.c
    connection.execute(delete(adjustments).where(row.id == number, row.pupil_id.in_(pupil_ids)))


def adjustments_of(
    connection: Connection, pupil_ids: Collection[int], start: float, end: float
) -> list[Adjustment]:
    row = adjustments.c
    query = select(*row[Adjustment._fields]).order_by(row.at, row.id)
    query = query.where(row.pupil_id.in_(pupil_ids), row.at >= start, row.at < end)
    return [Adjustment(*found) for found in connection.execute(query)]
