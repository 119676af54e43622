"""A report on some pupils, each alone and all together."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Final

from sqlalchemy import Connection

from addends.classroom.reports.findings import Findings, pool, weigh
from addends.classroom.reports.period import Period, midnight
from addends.classroom.reports.suggestions import Suggestion, suggest
from addends.classroom.reports.trend import FIRST_MONDAY, Trend, Week, trend
from addends.classroom.reports.verdicts import FEWEST_TO_JUDGE, Tally, Verdict
from addends.games import GAMES
from addends.language import Phrase, tr
from addends.learning.evidence import family_skill
from addends.learning.skills import Skill
from addends.store import pupils, tallies
from addends.store.pupils import Pupil
from addends.sums.combinations import LONGEST, SHORTEST, combinations

COMBINATIONS: Final = {
    length: sum(len(combinations(number, length)) for number in range(46))
    for length in range(SHORTEST, LONGEST + 1)
}
"""How many there are of each length."""

_PRACTICE_IN: Final = {
    Skill.COUNT_ON: Phrase("Practice in counting on"),
    Skill.DOUBLES: Phrase("Practice in doubles"),
    Skill.NEAR_DOUBLES: Phrase("Practice in near doubles"),
    Skill.PAIRS_TO_TEN: Phrase("Practice in pairs to ten"),
    Skill.MAKING_TEN: Phrase("Practice in making ten"),
    Skill.LONG_SUMS: Phrase("Practice in three or more addends"),
    Skill.MISSING_ADDENDS: Phrase("Practice in missing addends"),
    Skill.SUBTRACT_TO_TEN: Phrase("Practice in subtracting within ten"),
    Skill.SUBTRACT_PAST_TEN: Phrase("Practice in subtracting from teens"),
    Skill.ADD_TWO_DIGIT: Phrase("Practice in adding tens and ones"),
    Skill.SUBTRACT_TWO_DIGIT: Phrase("Practice in subtraction"),
}


@dataclass(frozen=True)
class Progress:
    """One pupil's, or a class's."""

    findings: Findings
    trend: Trend
    games: Counter[str]
    """Games finished, by name: at a table, with real cards or at home."""
    puzzles: int
    seconds: Counter[int]
    """How many right, unaided answers within 20 took each number of seconds."""
    combinations: frozenset[str]
    partners: Mapping[str, int]
    """Games with each other learner. Empty for a class."""
    suggestions: Sequence[Suggestion]

    @property
    def active(self) -> bool:
        return bool(self.games or self.puzzles or self.findings.sums != Tally())

    def partners_among(self, learners: Collection[str]) -> list[tuple[str, int]]:
        """Most played with first."""
        met = [(other, self.partners[other]) for other in learners if other in self.partners]
        return sorted(met, key=lambda item: -item[1])

    @property
    def right_sums(self) -> int:
        return self.findings.sums.right + self.findings.sums.helped_right

    @property
    def typical_seconds(self) -> int | None:
        """The median, if there are enough answers for one."""
        times = sorted(self.seconds.elements())
        return times[len(times) // 2] if len(times) >= FEWEST_TO_JUDGE else None

    @property
    def combinations_by_length(self) -> dict[int, list[str]]:
        made = sorted(self.combinations)
        return {length: [c for c in made if len(c) == length] for length in COMBINATIONS}

    @property
    def combinations_by_sum(self) -> dict[int, list[str]]:
        found = defaultdict(list)
        for digits in sorted(self.combinations, key=int):
            found[sum(map(int, digits))].append(digits)
        return dict(sorted(found.items()))


@dataclass(frozen=True)
class Report:
    period: Period
    pupils: Mapping[str, Progress]
    """By learner."""
    together: Progress

    def needs(self) -> list[tuple[str, Verdict, list[str]]]:
        """Groups of learners for the teacher to see to, the largest need first."""
        weak: dict[str, list[str]] = defaultdict(list)
        unknown, absent = [], []
        for learner, progress in self.pupils.items():
            findings = progress.findings
            skills = findings.needing_practice()
            for skill in skills:
                weak[str(_PRACTICE_IN[skill])].append(learner)
            for a, b in findings.facts_that_are(Verdict.NEEDS_PRACTICE):
                if family_skill((a, b)) not in skills:
                    weak[tr("Practice in {fact}", fact=f"{a} + {b}")].append(learner)
            if not progress.active:
                absent.append(learner)
            elif len(findings.skills_that_are(Verdict.TOO_FEW, Verdict.NOT_MET)) == len(Skill):
                unknown.append(learner)
        largest_first = sorted(weak, key=lambda label: -len(weak[label]))
        groups = [
            *((label, Verdict.NEEDS_PRACTICE, weak[label]) for label in largest_first),
            (tr("Too little unaided play to tell"), Verdict.TOO_FEW, unknown),
            (tr("Not played in these dates"), Verdict.NOT_MET, absent),
        ]
        return [group for group in groups if group[2]]


@dataclass(frozen=True)
class PupilReport:
    learner: str
    names: Mapping[str, str]
    """The whole class's, by learner."""
    progress: Progress

    def neighbour(self, places_on: int) -> str:
        order = list(self.names)
        return order[(order.index(self.learner) + places_on) % len(order)]


def report(connection: Connection, learners: Sequence[str], period: Period) -> Report:
    scope = period.scope(learners)
    groups = tallies.groups(connection, scope)
    weeks: dict[str, list[Week]] = defaultdict(list)
    for learner, week, sums, tries, right in tallies.by_week(
        connection, scope, midnight(FIRST_MONDAY)
    ):
        weeks[learner].append((week, sums, tries, right))
    partners: dict[str, dict[str, int]] = defaultdict(dict)
    for learner, other, games, _ in tallies.meetings(connection, scope):
        partners[learner][other] = games
    finished = defaultdict(list)
    for result in tallies.results_of(connection, scope):
        if result.finished:
            finished[result.learner].append(result)
    seconds = tallies.answer_seconds(connection, scope)
    other_games = [game.name for game in GAMES.values() if not game.skills.combinations]
    made = tallies.combinations_made(connection, scope, except_in=other_games)

    def progress(
        group: Sequence[str], findings: Findings, members: Sequence[Findings] = ()
    ) -> Progress:
        games, puzzles = _played(result for learner in group for result in finished[learner])
        return Progress(
            findings,
            trend(week for learner in group for week in weeks[learner]),
            games,
            puzzles,
            sum((seconds.get(learner, Counter()) for learner in group), Counter()),
            frozenset(digits for learner in group for digits in made.get(learner, ())),
            partners[group[0]] if group and not members else {},
            suggest(findings, games, members),
        )

    each = {learner: progress([learner], weigh(groups[learner])) for learner in learners}
    members = [pupil.findings for pupil in each.values()]
    return Report(period, each, progress(learners, pool(members), members))


def pupil_progress(connection: Connection, learner: str, period: Period) -> Progress:
    return report(connection, [learner], period).pupils[learner]


def pupil_report(connection: Connection, pupil: Pupil, period: Period) -> PupilReport:
    # An archived pupil is no longer of the class, but still has a report.
    names = {
        each.learner: each.name for each in (*pupils.of_class(connection, pupil.class_id), pupil)
    }
    return PupilReport(pupil.learner, names, pupil_progress(connection, pupil.learner, period))


def _played(results: Iterable[tallies.Result]) -> tuple[Counter[str], int]:
    """A game that four pupils shared is one game."""
    matches = {result.match: result for result in results}.values()
    games = Counter(result.game for result in matches if result.source != "puzzle")
    return games, len(matches) - games.total()
