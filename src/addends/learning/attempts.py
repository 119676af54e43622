"""Evidence of learning: what one child did with some numbers, and with how much help."""

from typing import Literal

import msgspec

from addends.sums.facts import Fact, fact

Kind = Literal["claim", "fit", "missed", "challenge", "hint", "missing", "total", "difference"]
"""
claim       Said that `addends` and `wilds` make `total`. A wrong try is a claim that is not right.
fit         Laid cards toward `total` that leave `gaps` slots, or that repeat a digit. This tests
            planning and the rules, so it says nothing about any one fact.
missed      Let a chance go by in which `addends` made `total`. Never right.
challenge   Said that another player's `addends`, truly `total`, make `answer`.
hint        Was shown step `answer` (1 to 3) of a hint about `addends` and `total`. Never right.
missing     Asked how much more `addends` need to make `total`, said `answer`.
total       Asked to add up `addends`, truly `total`, said `answer`.
difference  Asked for `addends[0]` minus `addends[1]`, truly `total`, said `answer`.
"""


class Attempt(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """Whoever stores an attempt adds who made it, in which game, and when."""

    kind: Kind
    addends: tuple[int, ...]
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

    @property
    def unaided(self) -> bool:
        return self.first_try and not (self.hinted or self.guided or self.summing_help)

    @property
    def fact(self) -> Fact | None:
        """The one addition fact that this tests. A longer sum, or one with a wild, tests none."""
        if self.wilds or self.kind in ("fit", "hint", "difference"):
            return None
        pair = (*self.addends, self.total - sum(self.addends))
        pair = pair if self.kind == "missing" else self.addends
        return fact(*pair) if len(pair) == 2 and min(pair) >= 1 and max(pair) <= 10 else None
