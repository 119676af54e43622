"""Combination practice. A known child's is kept here, and a guest's comes with each request."""

from collections.abc import Callable

from sqlalchemy import Connection

from addends.classroom.solo.pupil import Soloist
from addends.kakuro.messages import PracticeReply
from addends.kakuro.practice import Feedback, Practice
from addends.store.database import Database
from addends.store.learners import puzzles

Action = Callable[[Practice], Feedback]


async def practise(
    db: Database, solo: Soloist | None, guests: Practice, act: Action
) -> PracticeReply:
    return await db.write(_keep, solo, act) if solo else PracticeReply.of(guests, act(guests))


def _keep(connection: Connection, solo: Soloist, act: Action) -> PracticeReply:
    practice = puzzles.practice_of(connection, solo.learner)
    feedback = act(practice)
    puzzles.save_practice(connection, solo.learner, practice, solo.now)
    if practice.round and feedback.attempts:
        name, finished = practice.round.name, practice.round.current is None
        solo.credit(connection, "practice", name, feedback.attempts, finished=finished)
    return PracticeReply.of(practice, feedback)
