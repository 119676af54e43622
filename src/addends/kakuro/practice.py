"""Rounds of combination practice: what to ask next, and how far a player has got."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import Annotated, Final, Literal

from pydantic import Field

from addends.kakuro.exercises import (
    MOST_WAYS,
    CardHint,
    Count,
    Exercise,
    ExerciseKind,
    Length,
    Marking,
)
from addends.learning.attempts import Attempt
from addends.sums.combinations import combinations

MISSED: Final = -1
ROUND_LENGTH: Final = 6
_MOST_BROUGHT_BACK: Final = 4
_TRIES_BEFORE_A_PICTURE: Final = 2

RoundKind = ExerciseKind | Literal["mix"]


@dataclass
class PracticeRound:
    name: str
    longest: Length
    kind: RoundKind
    exercises: Annotated[list[Exercise], Field(max_length=ROUND_LENGTH)]
    actions: Count = 0
    """Answers and hints so far. A request names this number, so that a repeat counts once."""
    abandoned: dict[str, tuple[Count, Count]] = field(default_factory=dict)
    """The wrong tries and hints of sums that earlier rounds left unanswered."""

    @property
    def current(self) -> Exercise | None:
        return next((each for each in self.exercises if not each.done), None)


@dataclass
class Feedback:
    marking: Marking | None = None
    hint: CardHint | None = None
    attempts: list[Attempt] = field(default_factory=list)


@dataclass
class Practice:
    """All that is kept of one player's practice."""

    memory: dict[str, Annotated[int, Field(ge=MISSED, le=10**6)]] = field(default_factory=dict)
    """For each sum met, such as "16 in 2": how often running it was right first time, or MISSED."""
    round: PracticeRound | None = None

    def resume(self, longest: int, kind: RoundKind, random: Random) -> Feedback:
        """Carry on with an unfinished round of this sort, or else start one."""
        abandoned = {}
        if last := self.round:
            if last.current and (last.longest, last.kind) == (longest, kind):
                last.current.unfound()
                return Feedback()
            abandoned = last.abandoned | {
                _key(each.total, each.length): (each.wrong_tries, each.hints)
                for each in last.exercises
                if not (each.done or each.unaided)
            }
        exercises = self._choose(longest, kind, random)
        for each in exercises:
            each.wrong_tries, each.hints = abandoned.pop(_key(each.total, each.length), (0, 0))
        self.round = PracticeRound(secrets.token_hex(8), longest, kind, exercises, 0, abandoned)
        return Feedback()

    def answer(
        self, seen: tuple[str, int], cards: Sequence[int], millis: int | None, *, may_hint: bool
    ) -> Feedback:
        if not (exercise := self._act(seen)):
            return Feedback()
        marking, attempt = exercise.answer(cards, millis)
        feedback = Feedback(marking, None, [attempt])
        if may_hint and not marking.right and exercise.wrong_tries % _TRIES_BEFORE_A_PICTURE == 0:
            exercise.hints = max(exercise.hints, 1)
            feedback.hint, hinted = exercise.hint()
            feedback.attempts.append(hinted)
        self._remember(exercise)
        return feedback

    def hint(self, seen: tuple[str, int]) -> Feedback:
        if not (exercise := self._act(seen)):
            return Feedback()
        hint, attempt = exercise.hint()
        self._remember(exercise)
        return Feedback(None, hint, [attempt])

    def _act(self, seen: tuple[str, int]) -> Exercise | None:
        """None if the page is behind: its request is a repeat, or another page has played on."""
        if self.round is None or seen != (self.round.name, self.round.actions):
            return None
        self.round.actions += 1
        return self.round.current

    def _remember(self, exercise: Exercise) -> None:
        key = _key(exercise.total, exercise.length)
        if not exercise.unaided:
            self.memory[key] = MISSED
        elif exercise.done:
            self.memory[key] = max(self.memory.get(key, 0), 0) + 1

    def _choose(self, longest: int, kind: RoundKind, random: Random) -> list[Exercise]:
        """Missed sums come back first, then new ones, then the least practised."""
        memory = self.memory
        sums = [each for each in syllabus(longest) if kind != "every" or _has_several(each)]
        met = [each for each in sums if _key(*each) in memory]
        random.shuffle(met)
        met.sort(key=lambda each: memory[_key(*each)])
        missed = [each for each in met if memory[_key(*each)] == MISSED][:_MOST_BROUGHT_BACK]
        new = [each for each in sums if _key(*each) not in memory]
        if not met and kind == "mix":
            # A first round has nothing but sums with one combination, however few they are.
            new = [each for each in new if not _has_several(each)]
        chosen = [*missed, *new, *(each for each in met if each not in missed)][:ROUND_LENGTH]
        asked = [
            (each, _mixed_kind(each, place) if kind == "mix" else kind)
            for place, each in enumerate(chosen)
        ]
        asked += [(each, "missing" if was == "make" else "make") for each, was in asked]
        return [_exercise(*each, how, random) for each, how in asked[:ROUND_LENGTH]]


@cache
def syllabus(longest: int) -> tuple[tuple[int, int], ...]:
    """Totals and lengths in the order they are met: those with only one combination first."""
    ways = {
        (total, length): count
        for length in range(2, longest + 1)
        for total in range(46)
        if 1 <= (count := len(combinations(total, length))) <= MOST_WAYS
    }
    return tuple(sorted(ways, key=lambda each: (ways[each] > 1, each[1], ways[each], each[0])))


def _key(total: int, length: int) -> str:
    return f"{total} in {length}"


def _has_several(total_and_length: tuple[int, int]) -> bool:
    return len(combinations(*total_and_length)) > 1


def _mixed_kind(total_and_length: tuple[int, int], place: int) -> ExerciseKind:
    if place % 3 == 2:
        return "missing"
    return "every" if place % 3 == 1 and _has_several(total_and_length) else "make"


def _exercise(total: int, length: int, kind: ExerciseKind, random: Random) -> Exercise:
    ways = combinations(total, length)
    given = sorted(random.sample(random.choice(ways), length - 1)) if kind == "missing" else []
    return Exercise(kind, total, length, len(ways) if kind == "every" else 1, tuple(given))
