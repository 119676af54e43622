"""From counts to words, saying no more than the counts support."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Final, TypeVar

from addends.language import Phrase

Key = TypeVar("Key")

BAR: Final = 0.8
"""The share of unaided first tries that a pupil who knows something gets right, at the least."""
FALSE_ALARMS: Final = 0.025
"""The most chance of flagging anything in one list, for a pupil who is at the bar throughout."""
FALSE_PRAISE: Final = 0.1
FEWEST_TO_FLAG: Final = 5
FEWEST_TO_JUDGE: Final = 11
"""The shortest run of right answers that can show a pupil to be above the bar."""


class Verdict(StrEnum):
    SECURE = "secure"
    UNCLEAR = "unclear"
    NEEDS_PRACTICE = "needs-practice"
    TOO_FEW = "too-few"
    NOT_MET = "not-met"

    @property
    def label(self) -> str:
        return str(_LABELS[self])


_LABELS: Final = {
    Verdict.SECURE: Phrase("Secure"),
    # 14 of 15 is here too, so the words must not suggest a weakness.
    Verdict.UNCLEAR: Phrase("Not clear yet"),
    Verdict.NEEDS_PRACTICE: Phrase("Needs practice"),
    Verdict.TOO_FEW: Phrase("Not enough evidence"),
    Verdict.NOT_MET: Phrase("Not met yet"),
}


@dataclass(slots=True)
class Tally:
    right: int = 0
    tries: int = 0
    """First tries with no help. Only these are judged."""
    helped: int = 0
    """Second tries, and tries with a hint, guidance or Summing Help."""
    helped_right: int = 0
    missed: int = 0
    """Chances let go by. Not noticing is not the same as adding wrongly."""

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.right + other.right,
            self.tries + other.tries,
            self.helped + other.helped,
            self.helped_right + other.helped_right,
            self.missed + other.missed,
        )


@dataclass(frozen=True, slots=True)
class Finding:
    tally: Tally
    verdict: Verdict

    @property
    def percent(self) -> int | None:
        """Rounded down, so that 100 means all. None when so few tries would mislead."""
        tally = self.tally
        return 100 * tally.right // tally.tries if tally.tries >= FEWEST_TO_JUDGE else None


def judge(tallies: Mapping[Key, Tally]) -> dict[Key, Finding]:
    """Judges a list together, since the more things are tested the likelier a fluke (Holm)."""
    chances = {
        key: at_most(tally.right, tally.tries)
        for key, tally in tallies.items()
        if tally.tries >= FEWEST_TO_FLAG
    }
    weak = set()
    for rank, key in enumerate(sorted(chances, key=chances.__getitem__)):
        if chances[key] > FALSE_ALARMS / (len(chances) - rank):
            break
        weak.add(key)
    return {
        key: Finding(tally, Verdict.NEEDS_PRACTICE if key in weak else _otherwise(tally))
        for key, tally in tallies.items()
    }


def weakest_link(parts: Sequence[Finding]) -> Finding:
    """A whole is secure only if each part is, and needs practice if any part does."""
    verdicts = {part.verdict for part in parts}
    if len(verdicts) > 1 and Verdict.NOT_MET in verdicts:
        verdicts.add(Verdict.TOO_FEW)
    order = (Verdict.NEEDS_PRACTICE, Verdict.TOO_FEW, Verdict.UNCLEAR, *Verdict)
    return Finding(sum((part.tally for part in parts), Tally()), min(verdicts, key=order.index))


def _otherwise(tally: Tally) -> Verdict:
    if tally.tries < FEWEST_TO_JUDGE:
        return Verdict.TOO_FEW if tally.tries or tally.helped or tally.missed else Verdict.NOT_MET
    luck = 1 - at_most(tally.right - 1, tally.tries)
    return Verdict.SECURE if luck <= FALSE_PRAISE else Verdict.UNCLEAR


@lru_cache(maxsize=8192)
def at_most(right: int, tries: int) -> float:
    """The chance that a pupil exactly at the bar gets no more than this many right."""
    spread = 8 * math.isqrt(tries) + 8  # Terms further from the mean than this are nil.
    middle = round(BAR * tries)
    total = 0.0
    for count in range(max(0, min(right, middle) - spread), min(right, middle + spread) + 1):
        ways = math.lgamma(tries + 1) - math.lgamma(count + 1) - math.lgamma(tries - count + 1)
        total += math.exp(ways + count * math.log(BAR) + (tries - count) * math.log(1 - BAR))
    return min(total, 1.0)
