"""What a child is in the middle of, which goes with them when they move to another class."""

from typing import Final

from sqlalchemy import Connection, select, update

from addends.store.schema.goals import goals
from addends.store.schema.puzzles import kakuro_work, practice_memory

FOLLOWING: Final = {kakuro_work: {}, practice_memory: {}, goals: {"ended": None}}
"""Each table, with what marks a row of it as unfinished."""


def hand_on(connection: Connection, pupil_id: int, successor_id: int) -> None:
    """What they have begun in the new class already comes first."""
    for table, open_rows in FOLLOWING.items():
        begun = select(table.c.pupil_id).filter_by(pupil_id=successor_id, **open_rows)
        if connection.scalar(begun) is None:
            theirs = update(table).filter_by(pupil_id=pupil_id, **open_rows)
            connection.execute(theirs.values(pupil_id=successor_id))
