"""The coach of Ten in the Middle."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from addends.engine.dice import DONE, ROLL, Rolled
from addends.engine.errors import Refusal
from addends.engine.events import Claimed, Event
from addends.games.shared.coaching import dice_sum
from addends.games.shared.dice_tens import none_here
from addends.games.shared.making import TEN, spelt
from addends.games.ten_in_the_middle.terms import (
    Challenge,
    Challenged,
    Faces,
    Take,
    TenInTheMiddleView,
)
from addends.language import Phrase, listed, tr
from addends.learning.attempts import Attempt
from addends.learning.skills import Skills
from addends.learning.standards import Strand
from addends.learning.tutoring.coach import Coach, Guide, Hint
from addends.sums.explain import explain_missing, explain_sum
from addends.sums.problems import added
from addends.sums.subsets import ways_to_make

_NUDGE: Final = Phrase("Do any dice make {target}?")


class TenInTheMiddleCoach(Coach[TenInTheMiddleView]):
    def hint(self, view: TenInTheMiddleView) -> Hint:
        make = view.options.make
        if "challenge" in view.can:
            wrong = [faces for faces in view.on_show if sum(faces) != make]
            return _checking_hint((wrong or view.on_show)[0], make, may_roll="roll" in view.can)
        if tens := ways_to_make(make, view.middle):
            return _taking_hint(_from_newest(tens, view.middle[-1]))
        move = ROLL if view.phase == "roll" else DONE
        nudge = _NUDGE.format(target=spelt(make))
        return Hint(nudge=nudge, zone="middle", answer=none_here(make), move=str(move))

    def guide(self, view: TenInTheMiddleView) -> Guide | None:
        if "take" not in view.can:
            return None
        make = view.options.make
        fitting = {str(face) for ten in ways_to_make(make, view.middle) for face in ten}
        values = {str(face): (face,) for face in view.middle}
        return Guide(make, tuple(sorted(fitting)), values=values)

    def by_tens(self, view: TenInTheMiddleView) -> bool:
        return view.options.make == TEN

    def judge_move(self, before: TenInTheMiddleView, events: Sequence[Event]) -> list[Attempt]:
        first = events[0]
        if isinstance(first, Challenged):
            total = sum(first.faces)
            return [Attempt("challenge", first.faces, total, True, answer=total)]
        if isinstance(first, Claimed | Rolled) or before.took:
            return super().judge_move(before, events)
        easiest = ways_to_make(before.options.make, before.middle)[:1]
        return [Attempt("missed", ten, sum(ten), False) for ten in easiest]

    def is_gone(self, view: TenInTheMiddleView, addends: Sequence[int]) -> bool:
        return not Counter(addends) <= Counter(view.middle)

    def judge_refusal(self, view: TenInTheMiddleView, refusal: Refusal) -> list[Attempt]:
        facts = refusal.facts
        if refusal.code == "not_ten":
            return [Attempt("claim", facts["addends"], facts["target"], False)]
        if refusal.code != "wrong_challenge":
            return []
        said = facts["total"]
        faces = min(facts["takes"], key=lambda faces: abs(sum(faces) - said))
        return [Attempt("challenge", faces, sum(faces), sum(faces) == said, answer=said)]

    def stood_though_wrong(
        self, before: TenInTheMiddleView, after: TenInTheMiddleView, events: Sequence[Event]
    ) -> list[Claimed]:
        settled = [(before.taker, before.on_show)] if isinstance(events[0], Rolled) else []
        if after.outcome and before.waiting:
            settled += [(after.taker, after.on_show), (before.waiting[0], after.taken)]
        return [
            Claimed(seat, faces, after.options.make)
            for seat, takes in settled
            for faces in takes
            if seat is not None and sum(faces) != after.options.make
        ]


def _from_newest(tens: Sequence[Faces], newest: int) -> Faces:
    """The easiest ten, starting with the die that the table has put in the sum if it can."""
    ten = next((ten for ten in tens if newest in ten), tens[0])
    return tuple(sorted(ten, key=lambda face: face != newest))


def _taking_hint(ten: Faces) -> Hint:
    make = sum(ten)
    if len(ten) == 1:
        lead, explanation = tr("One die can be enough by itself."), explain_sum(ten)
        answer = tr("Take the {face}.", face=make)
    else:
        lead = tr("{sum} and which die?", sum=added(ten[:-1]))
        explanation = explain_missing(ten[:-1], make, by_tens=make == TEN)
        answer = tr("Take {dice}.", dice=listed(ten))
    return Hint(
        nudge=_NUDGE.format(target=spelt(make)),
        zone="middle",
        lead=lead,
        explanation=explanation,
        answer=answer,
        move=str(Take(tuple(sorted(ten, reverse=True)))),
        sum=dice_sum(ten, make),
    )


def _checking_hint(faces: Faces, make: int, *, may_roll: bool) -> Hint:
    total = sum(faces)
    if total == make:
        answer, move = tr("Yes, it's {target}.", target=total), str(ROLL) if may_roll else None
    else:
        answer, move = tr("They make {total}. Challenge!", total=total), str(Challenge(total))
    return Hint(
        nudge=tr("Add up the dice that were taken."),
        lead=tr("What is {sum}?", sum=added(faces)) if len(faces) > 1 else tr("Is one die enough?"),
        explanation=explain_sum(faces, by_tens=make == TEN),
        answer=answer,
        move=move,
    )


SKILLS: Final = Skills(
    strands=(Strand.TENS_ON_DICE, Strand.THREE_NUMBERS, Strand.REGROUPING, Strand.ADD_WITHIN_20),
)
