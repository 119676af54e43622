"""What an attempt is evidence of. Nothing else decides that.

The store keeps an attempt's `Evidence` beside it, and counts the attempts that share a `Topic`
without knowing what one means. So a change to `evidence_of` needs a migration, while a change to
what a topic counts toward applies to every stored attempt at once.
"""

from itertools import accumulate
from typing import Final, Literal, NamedTuple

from addends.learning.attempts import Attempt, AttemptKind
from addends.learning.skills import RANGES, Skill
from addends.learning.standards import Strand
from addends.sums.combinations import DIGITS, LONGEST, SHORTEST
from addends.sums.facts import Fact, fact, family
from addends.sums.problems import Operation, Problem

Form = Literal["add", "subtract", "missing"]
"""The ways to meet one fact: 8 + 5, 13 − 5 and 8 + ? = 13."""

_LONGEST_DISCUSSED: Final = 5
"""Addends. A longer slip is more likely a handful of guesses than a sum to learn from."""
_ASKED: Final = ("missing", "total")
_CHOSEN_WEIGHT: Final = 0.25
"""A child chooses which sums to claim, and so hides the ones that they don't know."""
_HOMEWORK_WEIGHT: Final = 0.25
"""Nobody at school saw what help the child had."""
_MISSED_WEIGHT: Final = 0.05
"""Not noticing a sum is seldom the same as not knowing it."""
_SIX_SIDED_TENS: Final = ((4, 6), (5, 5))
SUBTRACTING: Final = {
    10: Skill.SUBTRACT_TO_TEN,
    20: Skill.SUBTRACT_PAST_TEN,
    100: Skill.SUBTRACT_TWO_DIGIT,
}


class Topic(NamedTuple):
    """What a sum is about, whatever came of it."""

    kind: AttemptKind
    operation: Operation
    terms: int
    """How many numbers make the total, wild cards and a missing addend among them."""
    wild: bool
    within: int | None
    """10, 20 or 100. None for a sum that goes beyond 100, or below 0."""
    smaller: int | None
    larger: int | None
    """With `smaller`, the fact that it rests on: 5 and 8 for both 8 + 5 and 13 − 5."""

    @property
    def addition_fact(self) -> Fact | None:
        if self.smaller and self.larger and self.operation == "add":
            return self.smaller, self.larger
        return None

    @property
    def fact(self) -> Fact | None:
        return (self.smaller, self.larger) if self.smaller and self.larger else None

    @property
    def form(self) -> Form:
        return "missing" if (self.kind, self.operation) == ("missing", "add") else self.operation

    @property
    def is_asked(self) -> bool:
        """The sum was set, and is of a size that questions have."""
        return self.kind in _ASKED and self.terms <= 3

    @property
    def skill(self) -> Skill | None:
        """One at most, so that no evidence is counted twice."""
        if self.within is None or self.terms < 2:
            return None
        if self.operation == "subtract":
            return SUBTRACTING[self.within]
        if self.within > 20 and (self.terms == 2 or self.kind == "missing"):
            return Skill.ADD_TWO_DIGIT
        if self.kind == "missing":
            return Skill.MISSING_ADDENDS
        if self.terms > 2:
            return Skill.LONG_SUMS
        return self.fact and family_skill(self.fact)

    @property
    def strands(self) -> tuple[Strand, ...]:
        """The parts of the standards that it bears on. None of them knows of wild cards."""
        if self.wild or self.within is None:
            return ()
        adds, pair = self.operation == "add", self.addition_fact
        small = self.within <= 20
        of_two = small and self.terms == 2
        # Adding up a given 6 and 4 is not finding what 6 needs.
        finds_ten = pair and sum(pair) == 10 and self.kind not in ("total", "challenge")
        bears_on = {
            Strand.TENS_ON_DICE: finds_ten and pair in _SIX_SIDED_TENS,
            Strand.OTHER_TENS: finds_ten and pair not in _SIX_SIDED_TENS,
            Strand.THREE_NUMBERS: adds and small and self.terms == 3,
            Strand.ADD_WITHIN_20: adds and of_two and self.kind != "missing",
            Strand.SUBTRACT_WITHIN_20: not adds and of_two and self.kind != "missing",
            Strand.UNKNOWN_IN_SUM: adds and of_two and self.kind in _ASKED,
            Strand.UNKNOWN_IN_DIFFERENCE: not adds and of_two and self.kind in _ASKED,
            Strand.ADD_WITHIN_100: adds and not small,
            Strand.SUBTRACT_WITHIN_100: not adds and not small,
        }
        return tuple(strand for strand, applies in bears_on.items() if applies)


class Evidence(NamedTuple):
    topic: Topic
    judged: bool
    """The child gave a sum or an answer. A lone 10 is a ten but no sum, and laying cards toward
    a Number tests planning and the rules."""
    combination: str | None
    """Different digits that were rightly claimed with no wild card, in order: `1247`."""


def evidence_of(attempt: Attempt) -> Evidence:
    terms = len(attempt.terms) + attempt.wilds
    # 9 + 8 − 9 is a sum within 20.
    on_the_way = accumulate(attempt.addends) if attempt.operation == "subtract" else ()
    largest = max(map(abs, (attempt.total, *attempt.addends, *on_the_way)))
    within = next((top for top in RANGES if attempt.total >= 0 and largest <= top), None)
    smaller, larger = fact_tested(attempt) or (None, None)
    topic = Topic(
        attempt.kind, attempt.operation, terms, attempt.wilds > 0, within, smaller, larger
    )
    judged = terms > 1 and attempt.kind in ("claim", "challenge", *_ASKED)
    return Evidence(topic, judged, _combination(attempt))


def weight_of(attempt: Attempt, evidence: Evidence) -> float:
    """How much it counts in the child's model. A sum that was asked counts 1, and help none."""
    if is_chance_missed(evidence.topic):
        return _MISSED_WEIGHT
    if not (evidence.judged and attempt.unaided) or attempt.wilds:
        return 0
    if attempt.marked == "homework":
        return _HOMEWORK_WEIGHT
    return 1 if evidence.topic.is_asked else _CHOSEN_WEIGHT


def skill_of_fact(form: Form, pair: Fact) -> Skill | None:
    if form == "subtract":
        return SUBTRACTING[10 if sum(pair) <= 10 else 20]
    return Skill.MISSING_ADDENDS if form == "missing" else family_skill(pair)


def is_chance_missed(topic: Topic) -> bool:
    """Counted apart, since not noticing a sum is not the same as adding it wrongly."""
    return topic.kind == "missed" and topic.terms > 1


def family_skill(pair: Fact) -> Skill | None:
    return Skill(found) if (found := family(*pair)) else None


def fact_tested(attempt: Attempt) -> Fact | None:
    """A longer sum, or one with a wild card, tests no one fact.

    A wrong claim counts against the fact that was needed: 7 and 4 offered as ten is a slip on
    7 + 3. Were it filed under 7 + 4, a game of tens would show that fact only when it went wrong.
    """
    if attempt.wilds or attempt.kind in ("fit", "hint", "copy") or len(attempt.terms) != 2:
        return None
    first, second = attempt.terms
    is_slip = attempt.kind == "claim" and not attempt.right
    if second < 0:
        left = attempt.total if is_slip else first + second
        pair = fact(left, first - left)
    else:
        pair = fact(first, second)
    if pair[0] < 1 or pair[1] > 10:
        return None
    if second < 0 or not is_slip:
        return pair
    usable = [addend for addend in attempt.addends if 1 <= attempt.total - addend <= 10]
    if not usable:
        return None
    held = usable[0] if attempt.given else max(usable)
    return fact(held, attempt.total - held)


def problem_behind(slip: Attempt) -> Problem | None:
    """What to put to a class about a slip, without the wrong answer in it."""
    if slip.wilds or not 0 < len(slip.addends) <= _LONGEST_DISCUSSED:
        return None
    addends = tuple(sorted(slip.addends, reverse=True))
    if slip.kind == "missing":
        return Problem("missing", addends, slip.total)
    if slip.kind in ("claim", "missed") and (pair := fact_tested(slip)):
        if slip.operation == "subtract":
            return Problem("missing", (sum(pair),), slip.total)
        return Problem("missing", pair[1:], sum(pair))
    return Problem("total", addends, sum(addends)) if len(addends) > 1 else None


def _combination(attempt: Attempt) -> str | None:
    digits = sorted(set(attempt.addends).intersection(DIGITS))
    made = attempt.kind == "claim" and attempt.right and not attempt.wilds
    if made and SHORTEST <= len(digits) == len(attempt.addends) <= LONGEST:
        return "".join(map(str, digits))
    return None
