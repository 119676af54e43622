"""The pupil or child at home who is working alone at a device, and the credit for their work."""

from collections.abc import Iterable
from dataclasses import dataclass

from sqlalchemy import Connection

from addends.classroom.household import Household
from addends.engine.errors import AddendsError
from addends.language import tr
from addends.learning.attempts import Attempt
from addends.learning.support import HelpLevel
from addends.store.learners import progress
from addends.store.learners.guests import Guest
from addends.store.school import lessons
from addends.store.school.pupils import Pupil


class OutOfDate(AddendsError):
    """The page shows another child's work, or work that has been put away."""


@dataclass(frozen=True)
class Soloist:
    player: Pupil | Guest
    lesson: str | None
    now: float

    @property
    def learner(self) -> str:
        return self.player.learner

    @property
    def pupil(self) -> Pupil | None:
        return self.player if isinstance(self.player, Pupil) else None

    @property
    def child(self) -> Guest | None:
        return self.player if isinstance(self.player, Guest) else None

    @property
    def help(self) -> HelpLevel:
        return self.player.help if isinstance(self.player, Pupil) else self.player.support.help

    def credit(
        self,
        connection: Connection,
        activity: str,
        name: str,
        attempts: Iterable[Attempt],
        *,
        finished: bool,
    ) -> None:
        """Count one puzzle or round, which `name` tells from their others."""
        learner, lesson, now = self.learner, self.lesson, self.now
        key = f"{activity}.{learner}.{name}"
        saved = [(learner, lesson, activity, key, now, attempt) for attempt in attempts]
        progress.save_attempts(connection, saved)
        if finished:
            player = (learner, False, None, True)
            progress.save_result(connection, key, activity, lesson, now, True, [player], "puzzle")


def at_device(connection: Connection, here: Household, now: float) -> Soloist | None:
    """On a shared tablet it is whoever signed in, or tapped their name, last."""
    if here.player is None:
        return None
    lesson = lessons.running(connection, here.pupils[-1].class_id) if here.pupils else None
    return Soloist(here.player, lesson.key if lesson else None, now)


def may_hint(solo: Soloist | None) -> bool:
    return solo is None or solo.help != "none"


def require_hints(solo: Soloist | None) -> None:
    if not may_hint(solo):
        raise OutOfDate(tr("Your teacher has turned hints off."))
