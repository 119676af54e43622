"""When a learner played."""

from typing import Final

from sqlalchemy import Connection, func, select

from addends.store import histories
from addends.store.schema.progress import attempts
from addends.store.schema.tables import matches, tables

_BETWEEN_SITTINGS: Final = 30 * 60


def sittings(connection: Connection, learner: str) -> int:
    theirs = attempts.c.learner.in_(histories.sources(connection, learner))
    before = func.lag(attempts.c.at).over(order_by=attempts.c.at)
    rests = select((attempts.c.at - before).label("rest")).where(theirs).subquery().c
    begins_one = rests.rest.is_(None) | (rests.rest > _BETWEEN_SITTINGS)
    return connection.execute(select(func.count()).where(begins_one)).scalar_one()


def match_began(connection: Connection, code: str, match: int) -> float | None:
    query = select(matches.c.started).join(tables)
    began: float | None = connection.scalar(
        query.where(tables.c.code == code, matches.c.match == match)
    )
    return began
