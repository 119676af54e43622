"""When a learner played."""

from sqlalchemy import Connection, Integer, cast, func, select

from addends.store import histories
from addends.store.ages import DAY
from addends.store.schema.progress import attempts
from addends.store.schema.tables import matches, tables


def days_played(connection: Connection, learner: str, midnight: float) -> int:
    """Any past `midnight` says when the days change."""
    days = (attempts.c.at - midnight) / DAY
    # SQLite's cast rounds down and it may lack floor(); PostgreSQL's cast rounds to nearest.
    day = cast(days if connection.dialect.name == "sqlite" else func.floor(days), Integer)
    theirs = attempts.c.learner.in_(histories.sources(connection, learner))
    query = select(func.count(day.distinct())).where(theirs)
    return connection.execute(query).scalar_one()


def match_began(connection: Connection, code: str, match: int) -> float | None:
    query = select(matches.c.started).join(tables)
    began: float | None = connection.scalar(
        query.where(tables.c.code == code, matches.c.match == match)
    )
    return began
