"""What one child did with some numbers, and with how much help. `evidence` says what it shows."""

from typing import Literal

import msgspec

from addends.sums.problems import Operation, Problem

AttemptKind = Literal["claim", "fit", "missed", "challenge", "hint", "missing", "total", "copy"]
"""
claim       Said that `addends` and `wilds` make `total`. A wrong try is a claim that is not right.
fit         Laid cards toward `total` that leave `gaps` slots, or that repeat a digit.
missed      Let a chance go by in which `addends` made `total`. Never right.
challenge   Said that another player's `addends`, truly `total`, make `answer`.
hint        Was shown step `answer` (1 to 3) of a hint about `addends` and `total`. Never right.
missing     Asked how much more `addends` need to make `total`, said `answer`.
total       Asked to work out `addends`, truly `total`, said `answer`.
copy        Was shown `total` and tapped `answer`, which times their tapping.
"""

MarkedAs = Literal["spoken", "homework"]
"""How an answer that a teacher marked was given."""


class Attempt(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """Whoever stores an attempt adds who made it, in which game, and when."""

    kind: AttemptKind
    addends: tuple[int, ...]
    """A negative one is taken away: 13 − 5 is (13, -5)."""
    total: int
    right: bool
    wilds: int = 0
    """Wild cards beside `addends`. They stand for whatever is missing."""
    given: int = 0
    """How many of the first `addends` were on the table already."""
    gaps: int = 0
    answer: int | None = None
    first_try: bool = True
    hinted: bool = False
    guided: bool = False
    summing_help: bool = False
    millis: int | None = None
    """Time since the choice or question came up. None where that is not known."""
    marked: MarkedAs | None = None

    @property
    def terms(self) -> tuple[int, ...]:
        """The addends, with the one that was asked for."""
        if self.kind == "missing":
            return (*self.addends, self.total - sum(self.addends))
        return self.addends

    @property
    def problem(self) -> Problem:
        """What was asked."""
        return Problem("missing" if self.kind == "missing" else "total", self.addends, self.total)

    @property
    def operation(self) -> Operation:
        return "subtract" if min(self.terms, default=0) < 0 else "add"

    @property
    def unaided(self) -> bool:
        return self.first_try and not (self.hinted or self.guided or self.summing_help)
