"""The private word after a game: what went well, and one thing to try."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

import msgspec

from addends.learning.attempts import Attempt
from addends.sums.explain import Explanation, explain_difference, explain_missing, explain_sum

_SLIPS_KEPT: Final = 6
_LONGEST_DISCUSSED: Final = 7
"""Addends. A longer slip is more likely a handful of guesses than a sum to learn from."""


class Slip(msgspec.Struct, frozen=True, array_like=True):
    kind: str
    addends: tuple[int, ...]
    total: int


class Tally(msgspec.Struct, omit_defaults=True):
    """As much of one player's game as the recap needs. It stays small however long the game."""

    sums: int = 0
    unaided: int = 0
    fits: int = 0
    comebacks: int = 0
    challenges: int = 0
    answers: int = 0
    best: tuple[int, ...] = ()
    slips: tuple[Slip, ...] = ()

    def add(self, attempt: Attempt) -> None:
        if not attempt.right:
            if _is_worth_discussing(attempt):
                slip = Slip(attempt.kind, attempt.addends, attempt.total)
                self.slips = (*self.slips, slip)[-_SLIPS_KEPT:]
            return
        self.comebacks += not attempt.first_try
        if attempt.kind == "claim":
            self.sums += 1
            self.unaided += attempt.unaided
            if not attempt.wilds and len(attempt.addends) > max(1, len(self.best)):
                self.best = attempt.addends
        elif attempt.kind == "fit":
            self.fits += 1
        elif attempt.kind == "challenge":
            self.challenges += attempt.total != 10
        else:
            self.answers += 1


class Recap(msgspec.Struct, frozen=True):
    stars: int
    """One for each sum made."""
    well: tuple[str, ...]
    best: tuple[int, ...]
    """The longest sum made."""
    try_next: str
    explanation: Explanation | None


def recap(tally: Tally, tips: Sequence[str]) -> Recap:
    """Praises only what happened, and never counts mistakes."""
    if tally.slips:
        # Of slips made equally often, the latest is the one that the child will remember.
        advice, explanation = _advice(Counter(reversed(tally.slips)).most_common(1)[0][0])
    else:
        advice = tips[tally.sums % len(tips)] if tips else "Try a sum with more numbers in it."
        explanation = None
    return Recap(tally.sums, _praise(tally), tally.best, advice, explanation)


def _is_worth_discussing(attempt: Attempt) -> bool:
    if attempt.kind == "hint" or attempt.wilds or len(attempt.addends) > _LONGEST_DISCUSSED:
        return False
    if attempt.kind == "fit":
        return len(attempt.addends) > 1 and sum(attempt.addends) > attempt.total
    return len(attempt.addends) > 1 or attempt.kind == "missing"


def _praise(tally: Tally) -> tuple[str, ...]:
    praise = []
    if tally.sums:
        alone = f", {tally.unaided} with no help" if 0 < tally.unaided < tally.sums else ""
        alone = ", all by yourself" if tally.unaided == tally.sums else alone
        praise.append(f"You made {_times(tally.sums, 'sum')}{alone}.")
    if tally.challenges:
        praise.append(f"You spotted {_times(tally.challenges, 'mistake')}.")
    if tally.comebacks:
        praise.append("You tried again when it was tricky, and you got it.")
    if tally.answers:
        praise.append(f"You worked out {_times(tally.answers, 'answer')} on the number pad.")
    if tally.fits:
        praise.append(f"You found cards that fit in {_times(tally.fits, 'more turn')}.")
    return tuple(praise[:3]) or ("You played to the end.",)


def _advice(slip: Slip) -> tuple[str, Explanation]:
    added = " + ".join(map(str, slip.addends))
    if slip.kind == "missed":
        return f"Look out for {added}. It makes {slip.total}.", explain_sum(slip.addends)
    if slip.kind == "missing":
        advice = f"Practise getting from {sum(slip.addends)} to {slip.total}."
        return advice, explain_missing(slip.addends, slip.total)
    if slip.kind == "difference":
        whole, part = slip.addends
        return f"Try a number line for {whole} − {part}.", explain_difference(whole, part)
    return f"Here is a good way to add {added}.", explain_sum(slip.addends)


def _times(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
