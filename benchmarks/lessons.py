"""A week of lessons for tables of four simulated children: python -m benchmarks.lessons --help

The tables' deciding core, the tutors, the rounds, the store and the report are the real ones. The
clock is simulated, and `Child` stands in for the browser as well as for the child. A child does
only the rounds that open by themselves, and never taps an offer.
"""

import argparse
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable, Generator
from itertools import count, product
from math import inf
from pathlib import Path
from random import Random
from statistics import mean
from typing import Any, Literal

import msgspec
from sqlalchemy import Connection, select

from addends import Learner
from addends.classroom.accounts import teachers
from addends.classroom.reports.period import Period
from addends.classroom.reports.report import report
from addends.classroom.rosters import enrolment
from addends.classroom.solo import sums
from addends.classroom.solo.answerer import Answerer
from addends.engine.record import FORMAT, Record
from addends.games import GAMES
from addends.games.game import Game
from addends.learning.asking.rounds import Round, RoundView, Shown
from addends.learning.attempts import Attempt
from addends.learning.child.model import ChildModel
from addends.learning.child.ranges import range_of
from addends.learning.evidence import evidence_of
from addends.learning.skills import Skill
from addends.learning.support import IN_LESSONS
from addends.store.learners import progress
from addends.store.opening import open_database
from addends.store.schema.progress import attempts
from addends.store.school import pupils
from addends.tables import protocol
from addends.tables.core.decide import Attend, decide
from addends.tables.core.gaps import Gaps
from addends.tables.core.seats import options_of, setup_for
from addends.tables.core.state import Moment, Sender, TableState
from addends.tables.limits import Limits, Pace
from addends.tables.model import Plan, Seat, Visitor
from tests.children import SLIPS, claims

BEGAN = 1.7e9
LESSONS = 5
LESSON_SECONDS = 15 * 60
QUESTION_SECONDS = 6
TAP_SECONDS = 3
"""To copy a number, or to tap Next at the end of a round."""
READING_SECONDS = 8
"""For a slip's explanation, the opening, a round's scoring or the result."""
SETTLE_SECONDS = 2.5
"""As in static/table/gaps.js."""
SLOWNESS = 2.5

SKILLS = [Skill(name) for name in Learner(20).verdicts()]
Manner = Literal["tries", "hides", "slow"]
Figures = dict[str, list[float]]
_teachers = count()
Doing = Generator[float, None, Any]
"""Yields the time until which it has nothing to do, unless the table changes."""


class StoredRounds:
    """One child's rounds and attempts, kept as a server keeps them."""

    def __init__(self, db: Connection, learner: str) -> None:
        self.db, self.learner, self.random = db, learner, Random(f"rounds {learner}")

    def open(self, child: Answerer) -> RoundView:
        return sums.open_round(self.db, child, self.random)

    def answer(self, child: Answerer, number: int, answer: int, millis: int) -> RoundView:
        return sums.answer(self.db, child, self.random, number, answer, millis)

    def save(self, saved: progress.SavedAttempt) -> None:
        progress.save_attempts(self.db, [saved])

    def end_lesson(self) -> None:
        pass


class RoundsInMemory(StoredRounds):
    """The same questions for a fraction of the work: attempts are stored when the lesson ends."""

    def __init__(self, db: Connection, learner: str) -> None:
        super().__init__(db, learner)
        self.model, self.round = ChildModel(), None
        self.unsaved: list[progress.SavedAttempt] = []

    def open(self, child: Answerer) -> RoundView:
        if self.round is None or self.round.is_over:
            self.round = Round.begin(self.model, self.random)
        self.round.show_again()
        self.round.move_on(self.model, range_of(self.model).within, self.random)
        return self.round.view(child.help)

    def answer(self, child: Answerer, number: int, answer: int, millis: int) -> RoundView:
        attempt = self.round.answer(number, answer, millis, child.help)
        self.save((self.learner, child.lesson, sums.ACTIVITY, "", child.now, attempt))
        self.round.move_on(self.model, range_of(self.model).within, self.random)
        return self.round.view(child.help, (number, answer))

    def save(self, saved: progress.SavedAttempt) -> None:
        self.model.observe(saved[-1])
        self.unsaved.append(saved)

    def end_lesson(self) -> None:
        progress.save_attempts(self.db, self.unsaved)
        self.unsaved = []


class Lesson:
    """With a lesson's usual settings: Quick, and kind rules. Everyone is there from the start."""

    def __init__(self, game: Game, children: list["Child"], day: int) -> None:
        self.game, self.children, self.key = game, children, str(day)
        self.now, self.began = 0.0, BEGAN + 86_400 * day
        self.held_up: Counter[str] = Counter()
        self.games = 0
        self.deal()

    def deal(self) -> None:
        seats = [Seat(learner=child.learner, settings=IN_LESSONS) for child in self.children]
        plan = Plan(
            game=self.game.name, seats=seats, preset="quick", forgiving=True, lesson=self.key
        )
        setup, seed = setup_for(plan), self.children[0].random.getrandbits(32)
        setup.match = self.games = self.games + 1
        self.table = TableState(1, "CODE", setup, Limits(), Pace(), self.moment)
        self.match = self.table.deal(
            Record(format=FORMAT, game=plan.game, players=[], options=options_of(setup), seed=seed)
        )
        self.table.add_step()
        here = [child.sender.visitor.keys for child in self.children]
        self.submit(self.children[0], Attend(here))

    @property
    def moment(self) -> Moment:
        return Moment(self.now, self.began + self.now)

    def submit(self, child: "Child", command: protocol.Command) -> protocol.Message | None:
        change = decide(self.table, child.sender, command, self.moment)
        where = (self.key, self.game.name, f"{self.key}.{self.games}", self.moment.at)
        for seat, attempt in change.attempts:
            maker = self.children[seat]
            maker.rounds.save((maker.learner, *where, attempt))
        return change.reply

    def run(self) -> None:
        lives = [child.attend(self, seat) for seat, child in enumerate(self.children)]
        while self.now < LESSON_SECONDS:
            before = (self.games, self.table.number)
            until = min(LESSON_SECONDS, *map(next, lives))
            if self.match.outcome and all(child.has_seen_all for child in self.children):
                self.deal()
            elif before == (self.games, self.table.number):
                self.pass_time(until)
        for child in self.children:
            child.rounds.end_lesson()

    def pass_time(self, until: float) -> None:
        """Where everyone plays at once, a child who is being asked holds up their share."""
        seconds, self.now = until - self.now, until
        awaited = self.match.waiting
        for seat, child in enumerate(self.children):
            if child.asked_by == "round":
                self.held_up["open"] += seconds / len(self.children)
            if child.asked_by and seat in awaited:
                self.held_up[child.asked_by] += seconds / len(awaited)


class Child:
    """Right 90 to 98% of the time, and half the time at the `weak` skill."""

    def __init__(self, rounds: StoredRounds, manner: Manner, weak: Skill | None) -> None:
        learner = rounds.learner
        self.rounds, self.learner, self.manner, self.weak = rounds, learner, manner, weak
        self.sender = Sender(Visitor(learner, frozenset([learner])))
        self.random = Random(learner)
        self.rate = self.random.uniform(0.9, 0.98)

    def attend(self, lesson: Lesson, seat: int) -> Doing:
        self.lesson, self.seat = lesson, seat
        self.asked_by, self.seen, self.known = None, None, {}
        rested_at = -inf
        while True:
            settling = SETTLE_SECONDS
            if not self.has_seen_all:
                yield from self.read_panel()
                settling = 0
            gap = self.gap
            is_due = gap and gap.offered and gap.rest and lesson.now >= rested_at + gap.rest
            if is_due and (yield from self.spend(settling, lambda gap=gap: self.gap == gap)):
                if (yield from self.do_round(gap)):
                    rested_at = lesson.now
                continue
            if self.seat in lesson.match.waiting:
                yield from self.take_turn()
            elif self.has_seen_all:
                due = rested_at + gap.rest if gap and gap.rest else inf
                yield due if due > lesson.now else inf

    @property
    def gap(self) -> protocol.Gap | None:
        return next(iter(Gaps(self.lesson.table).for_seats([self.seat])), None)

    @property
    def panel(self) -> object:
        """Changes when the opening, a round's scoring or the result comes up."""
        match = self.lesson.match
        return match, len(getattr(match.state, "sheet", ())), match.outcome

    @property
    def has_seen_all(self) -> bool:
        return self.seen == self.panel

    def spend(self, seconds: float, while_: Callable[[], object] = lambda: True) -> Doing:
        """Whether it was not cut short."""
        until = self.lesson.now + seconds
        while while_() and self.lesson.now < until:
            yield until
        return bool(while_())

    def at_own_pace(self, seconds: float) -> float:
        return seconds * (SLOWNESS if self.manner == "slow" else 1)

    def knows(self, sum_: Attempt) -> bool:
        is_weak = self.weak and evidence_of(sum_).topic.skill is self.weak
        return self.random.random() < (0.5 if is_weak else self.rate)

    def answer_to(self, sum_: Attempt, right: int) -> int:
        return right if self.knows(sum_) else abs(right + self.random.choice((-2, -1, 1, 2)))

    def read_panel(self) -> Doing:
        panel = self.panel
        yield from self.answer_tutor()
        yield from self.spend(READING_SECONDS)
        self.seen = panel

    def do_round(self, gap: protocol.Gap) -> Doing:
        """False if it vanished."""
        lesson, occasion = self.lesson, gap.occasion
        limit = lesson.now + (gap.longest or inf)

        def is_open() -> bool:
            nonlocal occasion
            now = self.gap
            if now is None or not self.has_seen_all or now.occasion == "between" != occasion:
                return False
            occasion = now.occasion
            return lesson.now < limit

        def work(seconds: float) -> Doing:
            return self.spend(min(self.at_own_pace(seconds), limit - lesson.now), is_open)

        self.asked_by = "round"
        view = self.rounds.open(self.answerer)
        while question := view.question:
            seconds = TAP_SECONDS if question.kind == "copy" else QUESTION_SECONDS
            if not (yield from work(seconds)):
                break
            answer, millis = self.solve(question), round(1000 * self.at_own_pace(seconds))
            view = self.rounds.answer(self.answerer, question.number, answer, millis)
            if view.marked and view.marked.explanation:
                yield from work(READING_SECONDS)
        finished = (yield from work(TAP_SECONDS)) or lesson.now >= limit
        self.asked_by = None
        return finished

    @property
    def answerer(self) -> Answerer:
        return Answerer(self.learner, self.lesson.key, IN_LESSONS.help, self.lesson.moment.at)

    def solve(self, question: Shown) -> int:
        known = sum(question.addends)
        if question.kind == "copy":
            return question.total or 0
        sum_ = Attempt(question.kind, question.addends, question.total or known, True)
        return self.answer_to(sum_, question.total - known if question.total else known)

    def answer_tutor(self) -> Doing:
        """The game's own questions: how much more is needed, and what a hand scores."""
        lesson, match = self.lesson, self.lesson.match
        while lesson.match is match and (asked := match.tutors[self.seat].panel().question):
            self.asked_by = "tutor"
            yield from self.spend(self.at_own_pace(QUESTION_SECONDS))
            self.asked_by = None
            coach, view = lesson.game.coach, match.view(self.seat)
            if sum_ := (coach.own_score if asked.scoring else coach.how_much_more)(view):
                value = self.answer_to(
                    Attempt(sum_.kind, sum_.addends, sum_.total, True), sum_.answer
                )
                lesson.submit(self, protocol.Ask(self.seat, "answer", {"value": value}))

    def take_turn(self) -> Doing:
        lesson = self.lesson
        yield from self.answer_tutor()
        seconds = lesson.game.presets.seconds_per_move * self.random.uniform(0.5, 1.5)
        yield from self.spend(self.at_own_pace(seconds))
        if self.seat in lesson.match.waiting:
            lesson.submit(self, protocol.Play(self.seat, self.choose(), lesson.table.number))

    def choose(self) -> str:
        """A sound move, unless it rests on a sum that this child does not know just now."""
        game, match = self.lesson.game, self.lesson.match
        view = match.view(self.seat)
        hint = game.coach.hint(view)
        if not (hint and hint.move):
            return str(game.bots["medium"].choose(view, self.random))
        seen = msgspec.to_builtins(view)
        if not (hint.sum and claims(hint.move, seen)):
            return hint.move
        key = (match, view.turns, hint.sum.addends)
        if key not in self.known:
            self.known[key] = self.knows(Attempt("claim", hint.sum.addends, hint.sum.total, True))
        if self.known[key]:
            return hint.move
        alike = (slip for slip in SLIPS[game.name](seen) if slip.count(" ") == hint.move.count(" "))
        if self.manner != "hides" and (slip := next(alike, None)):
            self.known[key] = True
            return slip
        others = (move for move in map(str, match.legal_moves(self.seat)) if not claims(move, seen))
        return next(others, "fold" if "fold" in view.can else hint.move)


def week(db: Connection, game: Game, children: list[Child], figures: Figures) -> None:
    slow = children[0].manner == "slow"
    for day in range(LESSONS):
        lesson = Lesson(game, children, day)
        lesson.run()
        for child in [] if slow else children:
            tries = first_tries(db, child.learner, lesson.key)
            facts = sum(row.smaller is not None for row in tries)
            subtractions = sum(row.operation == "subtract" for row in tries)
            figures["Judged first tries"].append(len(tries))
            figures["Two-number facts"].append(facts)
            figures["Subtractions"].append(subtractions)
            figures["Lessons with 40, 25 and 8, %"].append(
                100 * (len(tries) >= 40 and facts >= 25 and subtractions >= 8)
            )
        if not slow:
            share = {
                kind: 100 * seconds / LESSON_SECONDS for kind, seconds in lesson.held_up.items()
            }
            added = share.get("round", 0)
            figures["Game waits for a round, % of time"].append(added)
            figures["…or for a tutor's question, %"].append(added + share.get("tutor", 0))
            figures["A round is open, % of time"].append(share["open"])
    reported = report(db, [child.learner for child in children], Period()).pupils
    for child in children:
        flags = set(reported[child.learner].findings.needing_practice())
        if slow:
            figures["Slow and accurate, flagged, %"].append(100 * bool(flags))
            continue
        found = "Found in a child who hides it, %" if child.manner == "hides" else "Found, %"
        figures[found].append(100 * (child.weak in flags))
        figures["A sound skill flagged, %"].append(100 * bool(flags - {child.weak}))


def first_tries(db: Connection, learner: str, lesson: str) -> list[Any]:
    judged = select(attempts).filter_by(learner=learner, lesson=lesson, judged=True, unaided=True)
    return list(db.execute(judged))


def enrolled(
    db: Connection, manners: tuple[Manner, ...], keeping: type[StoredRounds]
) -> list[Child]:
    """A class of their own. The nine skills take turns at being the weak one."""
    teacher = teachers.add_teacher(db, f"Teacher {next(_teachers)}", "", BEGAN)
    class_id = enrolment.create_class(db, teacher, "Class", BEGAN)
    names = map(enrolment.typed_pupil, ("Ann", "Ben", "Cat", "Dan"))
    enrolment.add_pupils(db, class_id, list(names), BEGAN)
    return [
        Child(
            keeping(db, pupil.learner),
            manner,
            None if manner == "slow" else SKILLS[pupil.id % len(SKILLS)],
        )
        for pupil, manner in zip(pupils.of_class(db, class_id), manners, strict=True)
    ]


def measure(tables: int, keeping: type[StoredRounds]) -> dict[str, Figures]:
    """For each game, `tables` tables with a weak skill in every child, and a third as many slow."""
    results: dict[str, Figures] = {game.title: defaultdict(list) for game in GAMES.values()}
    kinds: list[tuple[Manner, ...]] = [("tries", "hides") * 2] * tables
    kinds += [("slow",) * 4] * (tables // 3)
    with (
        tempfile.TemporaryDirectory() as folder,
        open_database(Path(folder), None) as database,
        database.writing() as db,
    ):
        for game, manners in product(GAMES.values(), kinds):
            week(db, game, enrolled(db, manners, keeping), results[game.title])
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", type=int, nargs="?", default=18, help="for each game")
    parser.add_argument("--stored", action="store_true", help="save each answer as a server does")
    given = parser.parse_args()
    results = measure(given.tables, StoredRounds if given.stored else RoundsInMemory)
    print(f"| | {' | '.join(results)} | All | Of |\n{'|---' * (len(results) + 3)}|")
    for name in next(iter(results.values())):
        columns = [figures[name] for figures in results.values()]
        everyone = [value for column in columns for value in column]
        means = " | ".join(f"{mean(column):.1f}" for column in [*columns, everyone])
        print(f"| {name} | {means} | {len(everyone)} |")


if __name__ == "__main__":
    main()
