"""The answers behind a verdict."""

from dataclasses import dataclass
from datetime import datetime
from typing import Final

from sqlalchemy import Connection

from addends.classroom.reports.period import Period
from addends.classroom.reports.subjects import Subject, subjects_of
from addends.games import GAMES
from addends.language import tr, trc
from addends.learning.attempts import Attempt
from addends.learning.evidence import Topic, evidence_of, is_chance_missed, weight_of
from addends.store.learners import tallies
from addends.sums.problems import added

_PAGE: Final = 50


@dataclass(frozen=True)
class DatedAttempt:
    attempt: Attempt
    game: str
    when: datetime

    @property
    def sum(self) -> str:
        attempt = self.attempt
        if attempt.kind in ("missing", "total", "challenge"):
            return str(attempt.problem)
        return added(attempt.addends) + " + ★" * attempt.wilds

    @property
    def said(self) -> int | None:
        return self.attempt.total if self.attempt.kind == "claim" else self.attempt.answer

    @property
    def truth(self) -> int:
        """A wild card stands for whatever was missing."""
        attempt = self.attempt
        is_plain_claim = attempt.kind == "claim" and not attempt.wilds
        return sum(attempt.addends) if is_plain_claim else attempt.problem.answer

    @property
    def how(self) -> str:
        if self.attempt.marked:
            return trc("a sum", "Teacher-marked")
        return {
            "claim": trc("a sum", "Claimed"),
            "challenge": trc("a sum", "Challenged"),
            "missed": trc("a sum", "Not spotted"),
        }.get(self.attempt.kind, trc("a sum", "Asked"))

    @property
    def helps(self) -> list[str]:
        attempt = self.attempt
        if attempt.marked:
            return [] if attempt.unaided else [trc("a teacher’s mark", "Helped")]
        used = {
            tr("Hint"): attempt.hinted,
            tr("Guided"): attempt.guided,
            tr("Summing Help"): attempt.summing_help,
            tr("Tried again"): not attempt.first_try,
        }
        return [label for label in used if used[label]]

    @property
    def strength(self) -> str:
        weight = weight_of(self.attempt, evidence_of(self.attempt))
        if weight in (0, 1):
            return trc("evidence", "Firm") if weight else trc("evidence", "None")
        return trc("evidence", "Slight")

    @property
    def place(self) -> str:
        if marked := self.attempt.marked:
            return tr("With the teacher") if marked == "spoken" else tr("At home")
        if self.game in GAMES:
            return GAMES[self.game].title
        elsewhere = {"kakuro": tr("Kakuro"), "practice": tr("Practice")}
        return elsewhere.get(self.game, tr("Questions"))


@dataclass(frozen=True)
class Answers:
    shown: list[DatedAttempt]
    skipped: int
    total: int

    @property
    def older(self) -> int | None:
        """How many to skip for the next page, if there is one."""
        return self.skipped + _PAGE if self.skipped + _PAGE < self.total else None


def answers(
    connection: Connection, learner: str, period: Period, subject: Subject | None, skip: int
) -> Answers:
    """Newest first. A verdict rests on answers from before the period too, so they are here."""

    def is_wanted(topic: Topic, judged: bool) -> bool:
        is_evidence = judged or is_chance_missed(topic)
        return is_evidence and (subject is None or subject in subjects_of(topic))

    history = tallies.history(connection, Period(last=period.last).scope([learner]))
    wanted = [number for number, topic, judged in history if is_wanted(topic, judged)]
    rows = tallies.attempts_numbered(connection, wanted[skip : skip + _PAGE])
    shown = [DatedAttempt(attempt, game, datetime.fromtimestamp(at)) for attempt, game, at in rows]
    return Answers(shown, skip, len(wanted))
