"""A round: a handful of sums, each chosen after the last answer. Nothing here reads or saves."""

from random import Random
from typing import Final, Literal, Self

from msgspec import Struct, structs

from addends.learning.asking.questions import Question, next_question
from addends.learning.asking.tending import question_for
from addends.learning.attempts import Attempt
from addends.learning.child.model import ChildModel
from addends.learning.child.plants import PLANTS
from addends.learning.support import HelpLevel
from addends.sums.explain import Explanation, explain
from addends.sums.problems import equation

Occasion = Literal["warm_up", "between", "waiting", "my_sums"]

LENGTH: Final = 5
_COPY_SHARE: Final = 0.25
"""Of rounds, once the child's tapping has been timed."""
_TAPS_WANTED: Final = 3


class Shown(Struct, frozen=True):
    """What a browser is told of a question, which never includes its answer."""

    number: int
    """Names this try. An answer to any other is a repeat."""
    kind: Literal["total", "missing", "copy"]
    addends: tuple[int, ...]
    total: int | None
    help: Explanation | None
    may_hint: bool


class MarkedSum(Struct, frozen=True):
    right: bool
    explanation: Explanation | None
    """Only for a slip that is not to be tried again."""


class FinishedSum(Struct, frozen=True):
    equation: str
    right: bool


class RoundView(Struct, frozen=True):
    question: Shown | None
    """None once the round is over."""
    marked: MarkedSum | None
    done: list[FinishedSum]
    length: int


class ProbeSum(Struct, frozen=True):
    """The next sum of a goal's weekly probe. The child sees no difference."""

    probe: int
    question: Question


class Asked(Struct):
    number: int
    task: Question | int
    """A number alone is only to be tapped, which times the child's tapping."""
    hinted: bool = False
    first_try: bool = True
    timed: bool = True
    """A child may have been thinking about a question that comes up for a second time."""
    probe: int | None = None


class Answered(Struct, frozen=True):
    number: int
    attempt: Attempt


class Round(Struct):
    copies_at: list[int]
    """A number to tap comes after each of these counts of sums."""
    done: list[FinishedSum] = []
    asked: Asked | None = None
    last: Answered | None = None
    began: float = 0
    plant: str | None = None
    """The one that the child tapped, to practise its fact."""

    @classmethod
    def begin(
        cls, model: ChildModel, random: Random, now: float = 0, plant: str | None = None
    ) -> Self:
        """A new child starts by tapping a number, which also shows them how the pad works."""
        if not model.tap_seconds:
            return cls([0, 2], began=now, plant=plant)
        is_due = len(model.tap_seconds) < _TAPS_WANTED or random.random() < _COPY_SHARE
        return cls([random.randrange(1, LENGTH)] if is_due else [], began=now, plant=plant)

    @property
    def is_over(self) -> bool:
        return len(self.done) == LENGTH

    def move_on(
        self, model: ChildModel, within: int, random: Random, due: ProbeSum | None = None
    ) -> None:
        """Choose what to ask, unless something that is still wanted awaits the child."""
        if self.is_over or (self.asked and self._is_wanted(self.asked, within, due)):
            return
        if due and not self.plant and len(self.done) not in self.copies_at:
            self.asked = Asked(random.getrandbits(48), due.question, probe=due.probe)
        else:
            task = self._next_task(model, within, random)
            self.asked = Asked(random.getrandbits(48), task)

    def _is_wanted(self, asked: Asked, within: int, due: ProbeSum | None) -> bool:
        if asked.probe:
            return due is not None and due.probe == asked.probe
        gives_way = due and isinstance(asked.task, Question) and not asked.hinted
        return bool(self.plant) or (not gives_way and _largest(asked.task) <= within)

    def _next_task(self, model: ChildModel, within: int, random: Random) -> Question | int:
        place = len(self.done)
        if place in self.copies_at:
            return random.randint(1, min(within, 20))
        chosen = self.plant and question_for(PLANTS[self.plant], place, within, random)
        return chosen or next_question(model, within, random)

    def show_again(self) -> None:
        if self.asked:
            self.asked.timed = False

    def hint(self, number: int, level: HelpLevel) -> None:
        if self.asked and self.asked.number == number and _may_hint(self.asked, level):
            self.asked.hinted = True

    def answer(
        self, number: int, answer: int, millis: int | None, level: HelpLevel
    ) -> Attempt | None:
        """None for a question that has been answered already."""
        asked = self.asked
        if asked is None or asked.number != number:
            self.show_again()
            return None
        attempt = _attempt(asked, answer, millis if asked.timed else None, level)
        self.last, self.asked = Answered(number, attempt), None
        if attempt.kind == "copy":
            self.copies_at = [count for count in self.copies_at if count != len(self.done)]
        elif level == "guided" and attempt.unaided and not attempt.right:
            self.asked = structs.replace(
                asked, number=number + 1, hinted=True, first_try=False, timed=False
            )
        else:
            self.done.append(FinishedSum(equation(attempt.terms), attempt.right))
        return attempt

    def view(self, level: HelpLevel, answered: tuple[int, int] | None = None) -> RoundView:
        """`answered` is a number and its answer. Sent twice, they are marked the same way twice."""
        last, marked = self.last, None
        if last and answered == (last.number, last.attempt.answer):
            tries_again = self.asked and not self.asked.first_try
            is_explained = not (last.attempt.right or last.attempt.kind == "copy" or tries_again)
            explanation = explain(last.attempt.problem) if is_explained else None
            marked = MarkedSum(last.attempt.right, explanation)
        question = _shown(self.asked, level) if self.asked else None
        return RoundView(question, marked, self.done, LENGTH)


def _largest(task: Question | int) -> int:
    return task if isinstance(task, int) else max(task.total, *task.addends)


def _may_hint(asked: Asked, level: HelpLevel) -> bool:
    return level != "none" and isinstance(asked.task, Question) and not asked.hinted


def _attempt(asked: Asked, answer: int, millis: int | None, level: HelpLevel) -> Attempt:
    if isinstance(asked.task, int):
        return Attempt("copy", (), asked.task, answer == asked.task, answer=answer, millis=millis)
    return structs.replace(
        asked.task.attempt(answer, millis),
        first_try=asked.first_try,
        hinted=asked.hinted,
        guided=asked.hinted and level == "guided",
    )


def _shown(asked: Asked, level: HelpLevel) -> Shown:
    task = asked.task
    if isinstance(task, int):
        return Shown(asked.number, "copy", (), task, None, False)
    total = task.total if task.kind == "missing" else None
    steps = structs.replace(explain(task), result="") if asked.hinted else None
    return Shown(asked.number, task.kind, task.addends, total, steps, _may_hint(asked, level))
