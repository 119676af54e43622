"""What a tutor shows its seat. A step or an answer that has not been reached is left out."""

from typing import Final

import msgspec
from msgspec.structs import replace

from addends.learning.support import Support
from addends.learning.tutoring.coach import CoachQuestion, Guide, Hint, Sum
from addends.learning.tutoring.recap import Recap
from addends.learning.tutoring.rule_text import Piece, joined
from addends.sums.explain import Explanation, explain

NUDGE: Final = 1
PICTURE: Final = 2
ANSWER: Final = 3


class HintStep(msgspec.Struct, frozen=True, omit_defaults=True):
    step: int
    text: str
    pieces: tuple[Piece, ...] = ()
    zone: str | None = None
    explanation: Explanation | None = None
    move: str | None = None
    tip: str | None = None


class Asking(msgspec.Struct, frozen=True, omit_defaults=True):
    key: str
    scoring: bool
    """The answer is the seat's points, which the table must not show yet."""
    text: str
    pieces: tuple[Piece, ...]
    signed: bool
    tries: int
    help: Explanation | None = None


class Marked(msgspec.Struct, frozen=True):
    """How the question with this key ended."""

    key: str
    right: bool
    answer: int
    explanation: Explanation


class Panel(msgspec.Struct, omit_defaults=True):
    support: Support
    hint: HintStep | None = None
    review: Explanation | None = None
    """A picture of the seat's own slip, or of a wrong sum that nobody caught."""
    missed: tuple[int, ...] = ()
    """A sum that the seat passed by, once it is no longer there to take."""
    guide: Guide | None = None
    question: Asking | None = None
    marked: Marked | None = None
    recap: Recap | None = None


def hint_step(hint: Hint, step: int) -> HintStep:
    shown = _uncovered(hint.sum, step) if hint.sum else ()
    if step == NUDGE:
        return HintStep(step, hint.nudge, shown, hint.zone, tip=hint.tip)
    if step == PICTURE and hint.explanation:
        return HintStep(step, hint.lead, shown, explanation=_unanswered(hint.explanation))
    return HintStep(ANSWER, hint.answer, shown, move=hint.move, tip=hint.tip)


def marked(question: CoachQuestion, *, right: bool) -> Marked:
    return Marked(question.key, right, question.answer, explain(question))


def asking(question: CoachQuestion, tries: int, *, helped: bool) -> Asking:
    return Asking(
        question.key,
        question.kind != "missing",
        question.text,
        question.pieces,
        question.signed,
        tries,
        _unanswered(explain(question)) if helped else None,
    )


def _unanswered(explanation: Explanation) -> Explanation:
    return replace(explanation, result="")


def _uncovered(wanted: Sum, step: int) -> tuple[Piece, ...]:
    count = {NUDGE: wanted.given, PICTURE: wanted.pictured}.get(step, len(wanted.pieces))
    shown = [piece if at < count else Piece("slot") for at, piece in enumerate(wanted.pieces)]
    terms = (*wanted.addends, wanted.total - sum(wanted.addends))
    return (*joined(shown, terms), Piece("sign", f"= {wanted.total}"))
