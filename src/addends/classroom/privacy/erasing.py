"""Erasing pupils and classes, from games in progress as well as from the database."""

from collections.abc import Sequence
from typing import Final

from addends.classroom.lessons.runner import TEACHING
from addends.store.database import Database
from addends.store.learners import erasure, guests
from addends.store.school import pupils
from addends.tables.registry import Tables

_PATIENCE: Final = 5
"""Seconds to wait for a backup or a report to finish reading. After that, a job takes over."""


async def erase_pupils(
    db: Database, tables: Tables, pupil_ids: Sequence[int], *, hand_on: bool
) -> None:
    """With `hand_on`, a child who is in another class keeps their history there."""
    learners = list(map(str, pupil_ids))
    # Games first: were the server to stop half-way, the pupil would still be there to erase.
    await tables.forget(learners)
    for pupil_id in pupil_ids:  # One at a time, so that no move waits long.
        await db.write(erasure.delete_pupil, pupil_id, hand_on)
    await tables.forget(learners)  # A lesson may have seated them again meanwhile.
    await _leave_no_trace(db)


async def erase_class(db: Database, tables: Tables, class_id: int, *, hand_on: bool) -> None:
    lessons = [*await db.read(erasure.lesson_keys, class_id), f"{TEACHING}{class_id}"]
    await tables.delete_lessons(lessons)
    members = await db.read(pupils.ever_in, class_id)
    await erase_pupils(db, tables, [pupil.id for pupil in members], hand_on=hand_on)
    await db.write(erasure.delete_class, class_id)
    await tables.delete_lessons(lessons)
    await _leave_no_trace(db)


async def erase_guests(db: Database, tables: Tables, learners: list[str]) -> None:
    await tables.forget(learners)
    for learner in learners:
        await db.write(guests.erase, [learner])
    await _leave_no_trace(db)


async def _leave_no_trace(db: Database) -> None:
    db.log_holds_erased = db.is_sqlite
    await db.empty_log(_PATIENCE)
