"""Each learner's latest round of sums."""

import msgspec
from sqlalchemy import Connection, select, update

from addends.learning.asking.rounds import Round
from addends.store.database import upsert
from addends.store.learners.guests import owner_of
from addends.store.schema.rounds import sum_rounds

_ROUND = msgspec.json.Decoder(Round | None)


def take(connection: Connection, learner: str, now: float) -> Round | None:
    """Until the transaction ends, any other process that wants this learner's round waits."""
    owner = owner_of(learner)
    row = upsert(connection, sum_rounds).values(learner=learner, round="null", updated=now, **owner)
    locked = row.on_conflict_do_update(index_elements=["learner"], set_={"updated": now})
    latest: Round | None = _ROUND.decode(
        connection.scalars(locked.returning(sum_rounds.c.round)).one()
    )
    return latest


def last_of(connection: Connection, learner: str) -> Round | None:
    saved = connection.scalar(select(sum_rounds.c.round).filter_by(learner=learner))
    latest: Round | None = _ROUND.decode(saved or "null")
    return latest


def save(connection: Connection, learner: str, latest: Round) -> None:
    encoded = msgspec.json.encode(latest).decode()
    connection.execute(update(sum_rounds).filter_by(learner=learner).values(round=encoded))
