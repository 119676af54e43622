"""The teacher's rules for credit, and the points that they give."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Final

from sqlalchemy import Connection

from addends.classroom.reports.period import Period
from addends.engine.errors import FieldError
from addends.language import tr
from addends.store.learners import tallies
from addends.store.school import credit, homework, pupils
from addends.store.school.credit import Adjustment, CreditRules
from addends.store.school.pupils import Pupil

MOST_POINTS: Final = 1000


@dataclass(frozen=True)
class Earned:
    """Points are counted in hundredths, so that 0.1 a sum adds up exactly."""

    games: int
    puzzles: int
    sums: int
    partners: int
    homework: int
    adjustments: Sequence[Adjustment]
    rules: CreditRules

    @property
    def before_cap(self) -> int:
        rules = self.rules
        return (
            self.games * rules.per_game
            + self.puzzles * rules.per_puzzle
            + self.sums * rules.per_sum
            + self.partners * rules.per_partner
            + self.homework * rules.per_homework
        )

    @property
    def by_play(self) -> int:
        return self.before_cap if self.rules.cap is None else min(self.before_cap, self.rules.cap)

    @property
    def adjusted(self) -> int:
        return sum(adjustment.points for adjustment in self.adjustments)

    @property
    def total(self) -> int:
        """The teacher's adjustments come after the cap."""
        return max(0, self.by_play + self.adjusted)


def with_credit(connection: Connection, class_id: int) -> list[Pupil]:
    """What a pupil earned stays here when they move."""
    return [
        each for each in pupils.ever_in(connection, class_id) if each.departed or not each.archived
    ]


def class_credit(
    connection: Connection, class_id: int, period: Period
) -> tuple[CreditRules, list[tuple[Pupil, Earned]]]:
    members = with_credit(connection, class_id)
    rules = credit.rules_of(connection, class_id)
    points = earned(connection, rules, members, period)
    rows = [(pupil, points[pupil.id]) for pupil in members]
    return rules, [(pupil, got) for pupil, got in rows if not pupil.archived or got.total]


def earned(
    connection: Connection, rules: CreditRules, members: Sequence[Pupil], period: Period
) -> dict[int, Earned]:
    """For what they did in this class, whatever they may have done in another."""
    learners, pupil_ids = [each.learner for each in members], [each.id for each in members]
    dates = period.scope(())
    scope = tallies.Scope(learners, dates.start, dates.end)
    finished = Counter(
        (result.learner, result.source == "puzzle")
        for result in tallies.results_of(connection, scope)
        if result.finished
    )
    sums = tallies.right_sums(connection, scope)
    # A partner is new only once, so meetings before the period matter too.
    meetings = tallies.meetings(connection, tallies.Scope(learners, end=scope.end))
    partners = Counter(learner for learner, _, _, first in meetings if first >= scope.start)
    adjustments = credit.adjustments_of(connection, pupil_ids, scope.start, scope.end)
    done = homework.done_counts(connection, pupil_ids, scope.start, scope.end)
    return {
        pupil_id: Earned(
            finished[learner, False],
            finished[learner, True],
            sums.get(learner, 0),
            partners[learner],
            done.get(pupil_id, 0),
            [adjustment for adjustment in adjustments if adjustment.pupil_id == pupil_id],
            rules,
        )
        for pupil_id, learner in zip(pupil_ids, learners, strict=True)
    }


def parse_points(field: str, text: str, *, signed: bool = False) -> int:
    """Hundredths from `2`, `0.5` or `0,5`. Nothing is 0."""
    tidy = text.strip().replace(",", ".").replace("−", "-") or "0"
    if re.fullmatch(r"[+-]?(?:[0-9]{1,4}(?:\.[0-9]{0,2})?|\.[0-9]{1,2})", tidy):
        points = Decimal(tidy)
        if (-MOST_POINTS if signed else 0) <= points <= MOST_POINTS:
            return int(100 * points)
    raise FieldError(
        field,
        tr(
            "This must be a number from {least} to {most}, with at most two decimals.",
            least=-MOST_POINTS if signed else 0,
            most=MOST_POINTS,
        ),
    )


def as_points(hundredths: int) -> Decimal:
    """With no trailing zeros."""
    return Decimal(hundredths) / 100
