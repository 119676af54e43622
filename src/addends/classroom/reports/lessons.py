"""What a lesson needs from the evidence: whom to seat together, and what to talk about."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import Final, Literal

from sqlalchemy import Connection

from addends.learning.attempts import Attempt
from addends.learning.skills import fact_tested
from addends.store import tallies

_RECENT: Final = 60 * 86400
_PRIOR_RIGHT, _PRIOR_TRIES = 8, 10
_MOST_ADDENDS: Final = 5


def levels(connection: Connection, learners: Collection[str], now: float) -> dict[str, float]:
    """Recent unaided accuracy from 0 to 1, for seating only. Little evidence leaves it near 0.8."""
    sums = tallies.unaided_sums(connection, tallies.Scope(learners, start=now - _RECENT))
    counts = {learner: sums.get(learner, (0, 0)) for learner in learners}
    return {
        learner: (right + _PRIOR_RIGHT) / (tries + _PRIOR_TRIES)
        for learner, (right, tries) in counts.items()
    }


def times_together(connection: Connection, learners: Collection[str]) -> Counter[frozenset[str]]:
    pairs = tallies.meetings(connection, tallies.Scope(learners))
    return Counter({frozenset((one, other)): games for one, other, games, _ in pairs})


@dataclass(frozen=True)
class Talking:
    """A sum to put to the class. It carries nobody's name and nobody's wrong answer."""

    kind: Literal["total", "missing", "difference"]
    addends: tuple[int, ...]
    """For "missing", those that are known. For "difference", the first minus the second."""
    total: int
    pupils: int = 0
    """How many slipped on it, for the teacher's preview."""

    @property
    def question(self) -> str:
        terms = (" − " if self.kind == "difference" else " + ").join(map(str, self.addends))
        return f"{terms} + ? = {self.total}" if self.kind == "missing" else f"{terms} = ?"

    @property
    def answer(self) -> int:
        return self.total - sum(self.addends) if self.kind == "missing" else self.total


def sums_to_discuss(connection: Connection, lesson: str, count: int = 3) -> list[Talking]:
    """The sums that most pupils slipped on. There are fewer if the class made few mistakes."""
    slips: dict[Talking, list[str]] = defaultdict(list)
    for learner, attempt in tallies.lesson_mistakes(connection, lesson):
        if talking := _as_question(attempt):
            slips[talking].append(learner)
    ranked = sorted(slips, key=lambda t: (-len(set(slips[t])), -len(slips[t]), len(t.addends)))
    chosen: dict[tuple[int, ...], Talking] = {}
    for talking in ranked:
        # 7 + ? = 10 and 3 + ? = 10 are one conversation.
        numbers = tuple(sorted({*talking.addends, talking.total, talking.answer}))
        pupils = len(set(slips[talking]))
        chosen.setdefault(numbers, Talking(talking.kind, talking.addends, talking.total, pupils))
    return list(chosen.values())[:count]


def _as_question(attempt: Attempt) -> Talking | None:
    addends = tuple(sorted(attempt.addends, reverse=True))
    if attempt.wilds or not 0 < len(addends) <= _MOST_ADDENDS:
        return None
    if attempt.kind == "difference":
        return Talking("difference", attempt.addends, attempt.total)
    if attempt.kind == "missing":
        return Talking("missing", addends, attempt.total)
    if attempt.kind in ("claim", "missed") and (fact := fact_tested(attempt)):
        return Talking("missing", (fact[1],), sum(fact))
    return Talking("total", addends, sum(addends)) if len(addends) > 1 else None
