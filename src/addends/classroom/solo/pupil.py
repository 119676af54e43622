"""The pupil who is working alone at a device, and the credit for their work."""

from collections.abc import Iterable
from dataclasses import dataclass

from sqlalchemy import Connection

from addends.engine.errors import AddendsError
from addends.language import tr
from addends.learning.attempts import Attempt
from addends.store import lessons, progress, pupils
from addends.store.pupils import Pupil


class OutOfDate(AddendsError):
    """The page shows another pupil's work, or work that has been put away."""


@dataclass(frozen=True)
class LonePupil:
    pupil: Pupil
    lesson: str | None
    now: float

    def credit(
        self,
        connection: Connection,
        activity: str,
        name: str,
        attempts: Iterable[Attempt],
        *,
        finished: bool,
    ) -> None:
        """Count one puzzle or round, which `name` tells from the pupil's others."""
        learner, lesson, now = self.pupil.learner, self.lesson, self.now
        key = f"{activity}.{learner}.{name}"
        saved = [(learner, lesson, activity, key, now, attempt) for attempt in attempts]
        progress.save_attempts(connection, saved)
        if finished:
            player = (learner, False, None, True)
            progress.save_result(connection, key, activity, lesson, now, True, [player], "puzzle")


def at_device(connection: Connection, device: str, now: float) -> LonePupil | None:
    """On a shared tablet it is whoever signed in, or tapped their name, last."""
    signed_in = pupils.on_device(connection, device, now)
    if not signed_in:
        return None
    lesson = lessons.running(connection, signed_in[-1].class_id)
    return LonePupil(signed_in[-1], lesson.key if lesson else None, now)


def may_hint(solo: LonePupil | None) -> bool:
    return solo is None or solo.pupil.help != "none"


def require_hints(solo: LonePupil | None) -> None:
    if not may_hint(solo):
        raise OutOfDate(tr("Your teacher has turned hints off."))
