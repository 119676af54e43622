"""The coach of Ten in the Middle."""

from collections.abc import Sequence
from typing import Final

from addends.engine.dice import DONE, ROLL, Rolled
from addends.engine.errors import Refusal
from addends.engine.events import Claimed, Event
from addends.games.shared.coaching import dice_sum
from addends.games.shared.making import TEN, spelt
from addends.games.ten_in_the_middle.terms import (
    Challenge,
    Challenged,
    Faces,
    Take,
    TenInTheMiddleView,
)
from addends.games.ten_in_the_middle.wording import too_few_dice
from addends.language import Phrase, listed, tr
from addends.learning.attempts import Attempt
from addends.learning.coach import Coach, Guide, Hint
from addends.learning.skills import Skills
from addends.learning.standards import Strand
from addends.sums.explain import explain_missing, explain_sum
from addends.sums.problems import added
from addends.sums.subsets import ways_to_make

_NUDGE: Final = Phrase("Look at the dice in the middle. Do any of them make {target}?")


class TenInTheMiddleCoach(Coach[TenInTheMiddleView]):
    def hint(self, view: TenInTheMiddleView) -> Hint:
        make = view.options.make
        if "challenge" in view.can:
            wrong = [faces for faces in view.on_show if sum(faces) != make]
            if wrong or "take" not in view.can:
                return _checking_hint((wrong or view.on_show)[0], make)
        if tens := ways_to_make(make, view.middle):
            return _taking_hint(tens[0])
        move, do = (ROLL, tr("Roll a die.")) if view.phase == "roll" else (DONE, tr("Say Done."))
        if too_few := too_few_dice(view):
            return Hint(nudge=too_few, answer=do, move=str(move))
        answer = tr("There is no {target} here.", target=spelt(make)) + " " + do
        return Hint(
            nudge=_NUDGE.format(target=spelt(make)), zone="middle", answer=answer, move=str(move)
        )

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
        if isinstance(first, Claimed | Rolled):
            return super().judge_move(before, events)
        easiest = ways_to_make(before.options.make, before.middle)[:1]
        return [Attempt("missed", ten, sum(ten), False) for ten in easiest]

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


def _taking_hint(ten: Faces) -> Hint:
    make = sum(ten)
    if len(ten) == 1:
        lead, explanation = tr("One die can be enough by itself."), explain_sum(ten)
        answer = tr("Take the {face}.", face=make)
    else:
        lead = tr("Start with {sum}. Which die finishes it?", sum=added(ten[:-1]))
        explanation = explain_missing(ten[:-1], make, by_tens=make == TEN)
        answer = tr("Take {dice}. They make {target}.", dice=listed(ten), target=make)
    return Hint(
        nudge=_NUDGE.format(target=spelt(make)),
        zone="middle",
        lead=lead,
        explanation=explanation,
        answer=answer,
        move=str(Take(ten)),
        sum=dice_sum(ten, make),
    )


def _checking_hint(faces: Faces, make: int) -> Hint:
    total = sum(faces)
    if total == make:
        answer, move = tr("They make {total}. That take was fair.", total=total), None
    else:
        answer, move = tr("They make {total}. Challenge!", total=total), str(Challenge(total))
    return Hint(
        nudge=tr(
            "Add up the dice that were just taken. Do they really make {target}?",
            target=spelt(make),
        ),
        lead=tr("What is {sum}?", sum=added(faces)) if len(faces) > 1 else tr("Is one die enough?"),
        explanation=explain_sum(faces, by_tens=make == TEN),
        answer=answer,
        move=move,
    )


SKILLS: Final = Skills(
    strands=(Strand.TENS_ON_DICE, Strand.THREE_NUMBERS, Strand.REGROUPING, Strand.ADD_WITHIN_20),
)
