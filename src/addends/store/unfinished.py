"""What a child is in the middle of, which goes with them when they move to another class."""

from typing import Final

from sqlalchemy import Connection, select, update

from addends.store.schema.puzzles import kakuro_work, practice_memory

FOLLOWING: Final = (kakuro_work, practice_memory)


def hand_on(connection: Connection, pupil_id: int, successor_id: int) -> None:
    """What they have begun in the new class already comes first."""
    for table in FOLLOWING:
        if connection.scalar(select(table.c.pupil_id).filter_by(pupil_id=successor_id)) is None:
            connection.execute(
                update(table).filter_by(pupil_id=pupil_id).values(pupil_id=successor_id)
            )
