"""A class's report, and a pupil's. Verdicts are the model's, and counts are of the dates."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Final

from sqlalchemy import Connection

from addends.classroom.reports.counts import FIRST_MONDAY, Trend, by_subject, trend
from addends.classroom.reports.findings import (
    TEACHING_ORDER,
    Findings,
    Headcount,
    findings_of,
    headcount,
)
from addends.classroom.reports.period import Period, midnight
from addends.classroom.reports.subjects import Subject
from addends.classroom.reports.suggestions import Suggestion, suggest
from addends.games import GAMES
from addends.learning.child.belief import Verdict
from addends.learning.skills import Skill
from addends.learning.standards import Standard
from addends.store.learners import tallies
from addends.store.learners.tallies import Tally
from addends.sums.combinations import LONGEST, SHORTEST, combinations

COMBINATIONS: Final = {
    length: sum(len(combinations(number, length)) for number in range(46))
    for length in range(SHORTEST, LONGEST + 1)
}
"""How many there are of each length."""


@dataclass(frozen=True)
class Activity:
    """What one pupil did in the dates, or a class."""

    weeks: Sequence[tuple[int, Tally]]
    finished: Sequence[tallies.Result]
    combinations: Collection[str]

    @cached_property
    def sums(self) -> Tally:
        return sum((tally for _, tally in self.weeks), Tally())

    @property
    def trend(self) -> Trend:
        return trend(self.weeks)

    @cached_property
    def games(self) -> Counter[str]:
        """By name: at a table, with real cards or at home. One that four pupils shared is one."""
        matches = {each.match: each.game for each in self.finished if each.source != "puzzle"}
        return Counter(matches.values())

    @property
    def puzzles(self) -> int:
        return len({each.match for each in self.finished if each.source == "puzzle"})

    @property
    def is_empty(self) -> bool:
        return not (self.weeks or self.finished)

    @property
    def combinations_by_length(self) -> Counter[int]:
        return Counter(map(len, self.combinations))

    @property
    def combinations_by_sum(self) -> dict[int, list[str]]:
        found = defaultdict(list)
        for digits in sorted(self.combinations, key=int):
            found[sum(map(int, digits))].append(digits)
        return dict(sorted(found.items()))


@dataclass(frozen=True)
class Progress:
    findings: Findings
    activity: Activity
    partners: Mapping[str, int]
    """Games with each other learner."""

    @property
    def is_mostly_helped(self) -> bool:
        return self.activity.sums.helped > self.activity.sums.tries

    def partners_among(self, learners: Collection[str]) -> list[tuple[str, int]]:
        """Most played with first."""
        met = [(other, self.partners[other]) for other in learners if other in self.partners]
        return sorted(met, key=lambda item: -item[1])


@dataclass(frozen=True)
class PupilReport(Progress):
    counts: Mapping[Subject, Tally]
    hints: int
    """Steps of hints that were shown."""

    @cached_property
    def only_helped(self) -> set[Subject]:
        """Right with help, and with nothing else to show. That is progress, and no blank."""
        return {
            subject
            for subject, tally in self.counts.items()
            if tally.helped_right
            and not tally.tries
            and self.findings.on(subject).verdict in (Verdict.NOT_MET, Verdict.UNCLEAR)
        }

    @property
    def suggestions(self) -> list[Suggestion]:
        return suggest([self.findings], self.activity.games)


@dataclass(frozen=True)
class Needs:
    """Learners for the teacher to see to, in the order of the class list."""

    guessing: list[str]
    finding_most_hard: list[str]
    by_skill: dict[Skill, list[str]]
    """The largest group first."""
    only_facts: list[str]
    """They keep missing a fact or two, and no whole skill."""
    mostly_helped: list[str]
    too_early: list[str]
    absent: list[str]


@dataclass(frozen=True)
class ClassReport:
    pupils: Mapping[str, Progress]
    helped: Mapping[str, Mapping[Subject, Tally]]
    """Each learner's work with help."""
    activity: Activity

    @property
    def findings(self) -> list[Findings]:
        return [pupil.findings for pupil in self.pupils.values()]

    @property
    def skills(self) -> list[Skill]:
        return [skill for skill in Skill if any(skill in each.skills for each in self.findings)]

    @property
    def suggestions(self) -> list[Suggestion]:
        return suggest(self.findings, self.activity.games)

    def headcount(self, subject: Subject | Standard) -> Headcount:
        return headcount(self.findings, subject)

    def needs(self) -> Needs:
        guessing, hard, facts, helped, early, absent = [], [], [], [], [], []
        weak: dict[Skill, list[str]] = {skill: [] for skill in TEACHING_ORDER}
        for learner, pupil in self.pupils.items():
            findings = pupil.findings
            if findings.is_guessing:
                guessing.append(learner)
            elif findings.finds_most_hard:
                hard.append(learner)
            elif skills := findings.needing_practice():
                for skill in skills:
                    weak[skill].append(learner)
            elif findings.weak_facts:
                facts.append(learner)
            if pupil.activity.is_empty:
                absent.append(learner)
            elif pupil.is_mostly_helped:
                helped.append(learner)
            elif findings.is_too_early and not findings.is_guessing:
                early.append(learner)
        ordered = sorted(filter(weak.get, weak), key=lambda skill: -len(weak[skill]))
        by_skill = {skill: weak[skill] for skill in ordered}
        return Needs(guessing, hard, by_skill, facts, helped, early, absent)


def report(connection: Connection, learners: Sequence[str], period: Period) -> ClassReport:
    pupils = _progress(connection, learners, period)
    helped = tallies.by_topic(connection, period.scope(learners), helped_only=True)
    return ClassReport(
        pupils,
        {learner: by_subject(helped[learner]) for learner in learners},
        _together(pupil.activity for pupil in pupils.values()),
    )


def pupil_reports(
    connection: Connection, learners: Sequence[str], period: Period
) -> dict[str, PupilReport]:
    topics = tallies.by_topic(connection, period.scope(learners))
    return {
        learner: PupilReport(
            each.findings,
            each.activity,
            each.partners,
            by_subject(topics[learner]),
            sum(tally.sums for topic, _, tally in topics[learner] if topic.kind == "hint"),
        )
        for learner, each in _progress(connection, learners, period).items()
    }


def pupil_report(connection: Connection, learner: str, period: Period) -> PupilReport:
    return pupil_reports(connection, [learner], period)[learner]


def _progress(
    connection: Connection, learners: Sequence[str], period: Period
) -> dict[str, Progress]:
    scope = period.scope(learners)
    findings = findings_of(connection, learners, period)
    weeks = tallies.by_week(connection, scope, midnight(FIRST_MONDAY))
    partners: dict[str, dict[str, int]] = defaultdict(dict)
    for learner, other, games, _ in tallies.meetings(connection, scope):
        partners[learner][other] = games
    finished = defaultdict(list)
    for result in tallies.results_of(connection, scope):
        if result.finished:
            finished[result.learner].append(result)
    other_games = [game.name for game in GAMES.values() if not game.skills.combinations]
    made = tallies.combinations_made(connection, scope, except_in=other_games)
    return {
        learner: Progress(
            findings[learner],
            Activity(weeks[learner], finished[learner], made.get(learner, ())),
            partners[learner],
        )
        for learner in learners
    }


def _together(activities: Iterable[Activity]) -> Activity:
    each = list(activities)
    return Activity(
        [week for one in each for week in one.weeks],
        [result for one in each for result in one.finished],
        {digits for one in each for digits in one.combinations},
    )
