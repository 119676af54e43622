"""Each child's model, from a snapshot and the few attempts that are newer than it.

Attempts are taken in the order in which they were saved. A snapshot stays behind at the end of
every page of them, so the model as it stood on a past date is as cheap as today's. Snapshots hold
nothing that the attempts do not, and may be deleted at any time. A learner's model takes in the
child's attempts in other classes too: see `histories`.
"""

from collections.abc import Iterable, Sequence
from typing import Any, Final, NamedTuple

import msgspec
from sqlalchemy import Connection, Row, Text, bindparam, cast, delete, func, select

from addends.learning.attempts import Attempt
from addends.learning.child.model import VERSION, ChildModel
from addends.store.database import put
from addends.store.learners import histories
from addends.store.learners.progress import try_to_stop_new_attempts
from addends.store.schema.classroom import pupils
from addends.store.schema.progress import attempts, model_snapshots

PAGE: Final = 200
"""Attempts. It is also the most that are taken in while other writers wait."""
_WORTH_SAVING: Final = 6
"""Fewer attempts than this are quicker to take in again than to save."""
_END_OF_TIME: Final = 1e18

_a, _s = attempts.c, model_snapshots.c
_ATTEMPT: Final = msgspec.json.Decoder(Attempt)
_MODEL: Final = msgspec.json.Decoder(ChildModel)

_LATEST_SNAPSHOT: Final = (
    select(_s.model, _s.attempts, _s.last_id)
    .where(_s.learner == bindparam("learner"), _s.version == VERSION, _s.at < bindparam("before"))
    .order_by(_s.page.desc())
    .limit(1)
)
_NEWER: Final = select(_a.id, _a.at, _a.evidence).where(
    _a.learner.in_(bindparam("sources", expanding=True)), _a.id > bindparam("after")
)
_NEWER_BEFORE: Final = _NEWER.where(_a.at + 0 < bindparam("before")).order_by(_a.id)
"""The `+ 0` keeps the planner off the index by time, which would read the whole history."""
_NEXT_PAGE: Final = _NEWER.order_by(_a.id).limit(PAGE)
_LAST_PAGE: Final = _NEWER.order_by(_a.id.desc()).limit(PAGE)


class _Snapshot(NamedTuple):
    model: ChildModel
    attempts: int
    last_id: int


def model_of(connection: Connection, learner: str, before: float | None = None) -> ChildModel:
    """As it is now, or as it stood at a past time."""
    before = _END_OF_TIME if before is None else before
    model, _, last_id = _latest_snapshot(connection, learner, before)
    wanted = {"sources": histories.sources(connection, learner), "after": last_id, "before": before}
    return _take_in(model, connection.execute(_NEWER_BEFORE, wanted).all())


def models_of(
    connection: Connection, learners: Iterable[str], before: float | None = None
) -> dict[str, ChildModel]:
    return {learner: model_of(connection, learner, before) for learner in learners}


def working_model(connection: Connection, learner: str) -> ChildModel:
    """To choose a question by, in a transaction that writes and so must not take long.

    Until `catch_up` has been through a long history, only its last page counts.
    """
    model, _, last_id = _latest_snapshot(connection, learner)
    sources = histories.sources(connection, learner)
    newer = connection.execute(_LAST_PAGE, {"sources": sources, "after": last_id}).all()
    if len(newer) >= _WORTH_SAVING:
        catch_up(connection, learner)
    return _take_in(model, newer[::-1])


def catch_up(connection: Connection, learner: str) -> bool:
    """Bring the snapshots forward by a page at most. Says whether there is more to do."""
    if not try_to_stop_new_attempts(connection, learner):
        return False
    sources = histories.sources(connection, learner)  # Under that lock, these cannot change.
    if not all(try_to_stop_new_attempts(connection, each) for each in sources if each != learner):
        return False
    model, count, last_id = _latest_snapshot(connection, learner)
    page, filled = divmod(count, PAGE)
    newer = connection.execute(_NEXT_PAGE, {"sources": sources, "after": last_id}).all()
    if taken := newer[: PAGE - filled]:
        values = {
            "version": VERSION,
            "attempts": count + len(taken),
            "last_id": taken[-1].id,
            "at": taken[-1].at,
            "model": msgspec.json.encode(_take_in(model, taken)).decode(),
        }
        put(connection, model_snapshots, {"learner": learner, "page": page}, values)
    return filled + len(taken) == PAGE


def pupils_behind(connection: Connection) -> Sequence[str]:
    """The learners for whom `catch_up` is worth a write."""
    own = cast(pupils.c.id, Text)
    links = select(own.label("reader"), own.label("source")).union_all(histories.LINKS).subquery().c
    saved = select(func.coalesce(func.max(_s.last_id), 0)).where(_s.version == VERSION)
    saved = saved.where(_s.learner == links.reader).correlate_except(model_snapshots)
    newer = select(_a.id).where(_a.learner == links.source, _a.id > saved.scalar_subquery())
    enough = newer.order_by(_a.id).offset(_WORTH_SAVING - 1).limit(1).scalar_subquery()
    return connection.scalars(select(links.reader).where(enough.is_not(None)).distinct()).all()


def forget(connection: Connection, learner: str) -> None:
    connection.execute(delete(model_snapshots).filter_by(learner=learner))


def forget_from(connection: Connection, learner: str, attempt_id: int) -> None:
    """The snapshots that took in an attempt which has since been corrected."""
    learners = [learner, *(each.learner for each in histories.elsewhere(connection, learner))]
    stale = delete(model_snapshots).where(_s.learner.in_(learners), _s.last_id >= attempt_id)
    connection.execute(stale)


def _latest_snapshot(
    connection: Connection, learner: str, before: float = _END_OF_TIME
) -> _Snapshot:
    row = connection.execute(_LATEST_SNAPSHOT, {"learner": learner, "before": before}).first()
    if row is None:
        return _Snapshot(ChildModel(), 0, 0)
    return _Snapshot(_MODEL.decode(row.model), row.attempts, row.last_id)


def _take_in(model: ChildModel, rows: Sequence[Row[Any, Any, Any]]) -> ChildModel:
    for row in rows:
        model.observe(_ATTEMPT.decode(row.evidence))
    return model
