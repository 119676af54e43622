"""Pupils whom one teacher has offered to another, until they are accepted or declined."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import Connection, delete, insert, select

from addends.store.schema.histories import transfer_pupils, transfers

TransferKind = Literal["move", "share", "year"]
"""`year` is a move after which the class is archived."""


@dataclass(frozen=True)
class Transfer:
    id: int
    kind: TransferKind
    class_id: int
    sender_id: int
    receiver_id: int
    created: float
    name: str
    year: int | None
    pupil_ids: frozenset[int]


def find(connection: Connection, /, **where: object) -> list[Transfer]:
    rows = connection.execute(select(transfers).filter_by(**where).order_by(transfers.c.id))
    offered = select(transfer_pupils.c.pupil_id)
    return [
        Transfer(
            **row, pupil_ids=frozenset(connection.scalars(offered.filter_by(transfer_id=row.id)))
        )
        for row in rows.mappings().all()
    ]


def add(connection: Connection, /, pupil_ids: Collection[int], **values: object) -> Transfer:
    added = connection.scalars(insert(transfers).values(values).returning(transfers.c.id)).one()
    rows = [{"transfer_id": added, "pupil_id": pupil_id} for pupil_id in pupil_ids]
    connection.execute(insert(transfer_pupils), rows)
    return find(connection, id=added)[0]


def remove(connection: Connection, transfer_id: int) -> None:
    connection.execute(delete(transfers).filter_by(id=transfer_id))
