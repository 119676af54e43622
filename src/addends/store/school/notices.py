"""What a colleague did that a teacher must be told of."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final, Literal

from sqlalchemy import Connection, delete, insert, select, update

from addends.store import ages
from addends.store.schema.school import notices
from addends.store.school.staff import Teacher

NoticeKind = Literal[
    "accepted",
    "declined",
    "unshared",
    "erased",
    "erased_here",
    "reset",
    "handed",
    "removed",
    "promoted",
    "demoted",
    "downloaded",
]
_KEPT_DAYS: Final = 366


@dataclass(frozen=True)
class Notice:
    id: int
    teacher_id: int
    kind: NoticeKind
    at: float
    seen: bool
    actor: str
    class_name: str
    colleague: str
    pupil_id: int | None


def tell(
    connection: Connection,
    told: Iterable[Teacher],
    kind: NoticeKind,
    actor: Teacher,
    now: float,
    pupil_id: int | None = None,
    /,
    *,
    class_name: str = "",
    colleague: str = "",
) -> None:
    about = {"class_name": class_name, "colleague": colleague, "pupil_id": pupil_id}
    for teacher_id in {teacher.id for teacher in told}:
        row = insert(notices).values(teacher_id=teacher_id, kind=kind, actor=actor.name, at=now)
        connection.execute(row.values(seen=teacher_id == actor.id, **about))


def of_teacher(connection: Connection, teacher_id: int) -> list[Notice]:
    """Newest first."""
    query = select(notices).filter_by(teacher_id=teacher_id).order_by(notices.c.id.desc())
    return [Notice(**row) for row in connection.execute(query).mappings()]


def mark_seen(connection: Connection, teacher_id: int, newest: int) -> None:
    """None can be deleted, so whoever got into an account cannot hide how."""
    shown = update(notices).filter_by(teacher_id=teacher_id).where(notices.c.id <= newest)
    connection.execute(shown.values(seen=True))


def drop_expired(connection: Connection, now: float) -> None:
    long_ago = ages.recent(connection, _KEPT_DAYS * ages.DAY, now).earliest
    connection.execute(delete(notices).where(notices.c.at < long_ago))
