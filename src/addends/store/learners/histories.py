"""One child's history across classes.

Evidence stays with the learner, and so the class, that made it, and is never copied. A class
that a child is in reads all of their learners. One that they have left reads only its own.
"""

from collections.abc import Collection
from typing import Final, NamedTuple

from sqlalchemy import Connection, Update, bindparam, delete, select, update

from addends.store.database import upsert
from addends.store.learners.progress import begin_changing_attempts
from addends.store.schema.classroom import pupils
from addends.store.schema.histories import histories
from addends.store.schema.progress import model_snapshots

_other: Final = histories.alias("other")

LINKS: Final = (
    select(histories.c.learner.label("reader"), _other.c.learner.label("source"))
    .join_from(histories, pupils)
    .join(_other, _other.c.child == histories.c.child)
    .where(~pupils.c.departed, _other.c.learner != histories.c.learner)
)
"""Each learner, with every other whose evidence counts as theirs too."""
_LINKS_OF: Final = LINKS.where(histories.c.learner.in_(bindparam("learners", expanding=True)))


class HistoryStrand(NamedTuple):
    """The part of a child's history that was made in one class."""

    learner: str
    pupil_id: int | None
    """With `class_id`, None if that class has let the child go and left their sums."""
    class_id: int | None
    departed: bool | None
    joined: float
    was_listed: bool

    @property
    def is_current(self) -> bool:
        return self.pupil_id is not None and not self.departed


def readers(connection: Connection, learners: Collection[str]) -> dict[str, str]:
    """For each other learner whose evidence these may read, which of them reads it."""
    linked = connection.execute(_LINKS_OF, {"learners": list(learners)})
    return {source: reader for reader, source in linked}


def sources(connection: Connection, learner: str) -> list[str]:
    return [learner, *readers(connection, [learner])]


def strands(connection: Connection, learner: str) -> list[HistoryStrand]:
    """The learner's own among them. A child who has been in only one class has none."""
    child = select(_other.c.child).where(_other.c.learner == learner).scalar_subquery()
    row = histories.c
    place = (row.learner, row.pupil_id, pupils.c.class_id, pupils.c.departed)
    query = select(*place, row.joined, row.was_listed)
    query = query.outerjoin_from(histories, pupils).where(row.child == child)
    return [
        HistoryStrand(*found)
        for found in connection.execute(query.order_by(row.joined, row.learner))
    ]


def elsewhere(connection: Connection, learner: str) -> list[HistoryStrand]:
    return [strand for strand in strands(connection, learner) if strand.learner != learner]


def link(
    connection: Connection,
    pupil_id: int,
    newcomer_id: int,
    joined: float | None,
    *,
    listed: bool = False,
) -> None:
    """Says that two pupils are one child. With no `joined`, the newcomer takes the other's."""
    learners = [str(pupil_id), str(newcomer_id)]
    for each in learners:
        row = upsert(connection, histories).values(learner=each, child=each, pupil_id=int(each))
        connection.execute(row.values(joined=0).on_conflict_do_nothing())
    if joined is None:
        stamp = select(histories.c.joined, histories.c.was_listed).filter_by(pupil_id=pupil_id)
        joined, listed = connection.execute(stamp).one()
    stamped = _line_of(connection, learners[1]) if listed else learners[1:]
    connection.execute(_rows_of(stamped).values(joined=joined, was_listed=listed))
    theirs = select(histories.c.child).where(histories.c.learner.in_(learners))
    children = connection.scalars(theirs).all()
    merged = update(histories).where(histories.c.child.in_(children))
    connection.execute(merged.values(child=min(children)))
    forget_models(connection, learners[0])


def part(connection: Connection, learner: str) -> None:
    """Undoes a link. The learner keeps the strands that they came with, and nothing is deleted."""
    forget_models(connection, learner)
    own = _line_of(connection, learner)
    rest = [each.learner for each in strands(connection, learner) if each.learner not in own]
    connection.execute(_rows_of(own).values(child=min(own), joined=0, was_listed=False))
    connection.execute(_rows_of(rest).values(child=min(rest)))


def _line_of(connection: Connection, learner: str) -> list[str]:
    """The learner, and those that moves have led from or to."""
    joined = {each.learner: each.joined for each in strands(connection, learner)}
    return [each for each in joined if joined[each] == joined[learner]]


def _rows_of(learners: Collection[str]) -> Update:
    return update(histories).where(histories.c.learner.in_(learners))


def unlink(connection: Connection, learners: Collection[str]) -> None:
    for learner in learners:
        forget_models(connection, learner)
    connection.execute(delete(histories).where(histories.c.learner.in_(learners)))


def forget_models(connection: Connection, learner: str) -> None:
    """A snapshot is made of every strand that its learner read, so any change outdates them all."""
    learners = [learner, *(strand.learner for strand in elsewhere(connection, learner))]
    begin_changing_attempts(connection, learners)
    connection.execute(delete(model_snapshots).where(model_snapshots.c.learner.in_(learners)))
