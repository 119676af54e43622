"""The coach of Ten in the Middle."""

from collections.abc import Sequence
from typing import Final

from addends.engine.dice import DONE, ROLL, Rolled
from addends.engine.errors import Refusal
from addends.engine.events import Claimed, Event
from addends.games.shared.coaching import dice_sum, no_ten
from addends.games.shared.offers import NINE_SIDED_DICE
from addends.games.shared.words import added, listed
from addends.games.ten_in_the_middle.terms import (
    Challenge,
    Challenged,
    Faces,
    Take,
    TenInTheMiddleView,
)
from addends.learning.attempts import Attempt
from addends.learning.coach import Coach, Guide, Hint
from addends.learning.skills import Offer, Skill, Skills
from addends.sums.explain import explain_missing, explain_sum
from addends.sums.subsets import ways_to_make

_NUDGE: Final = "Pick a big die in the middle. What does it need to make ten?"


class TenInTheMiddleCoach(Coach[TenInTheMiddleView]):
    def hint(self, view: TenInTheMiddleView) -> Hint:
        if "challenge" in view.can:
            wrong = [faces for faces in view.on_show if sum(faces) != 10]
            if wrong or "take" not in view.can:
                return _checking_hint((wrong or view.on_show)[0])
        if tens := ways_to_make(10, view.middle):
            return _taking_hint(tens[0])
        move, do = (ROLL, "Roll a die.") if view.phase == "roll" else (DONE, "Say Done.")
        if len(view.middle) < 2:
            return Hint(nudge="A ten needs at least two dice.", answer=do, move=str(move))
        return no_ten(_NUDGE, "middle", view.middle, f"There is no ten here. {do}", str(move))

    def guide(self, view: TenInTheMiddleView) -> Guide | None:
        if "take" not in view.can:
            return None
        fitting = {str(face) for ten in ways_to_make(10, view.middle) for face in ten}
        values = {str(face): (face,) for face in view.middle}
        return Guide(10, tuple(sorted(fitting)), values=values)

    def judge_move(self, before: TenInTheMiddleView, events: Sequence[Event]) -> list[Attempt]:
        first = events[0]
        if isinstance(first, Challenged):
            total = sum(first.faces)
            return [Attempt("challenge", first.faces, total, True, answer=total)]
        if isinstance(first, Claimed | Rolled):
            return super().judge_move(before, events)
        return [Attempt("missed", ten, 10, False) for ten in ways_to_make(10, before.middle)[:1]]

    def judge_refusal(self, view: TenInTheMiddleView, refusal: Refusal) -> list[Attempt]:
        facts = refusal.facts
        if refusal.code == "not_ten":
            return [Attempt("claim", facts["addends"], 10, False)]
        if refusal.code != "wrong_challenge":
            return []
        said = facts["total"]
        faces = min(facts["takes"], key=lambda faces: abs(sum(faces) - said))
        return [Attempt("challenge", faces, sum(faces), sum(faces) == said, answer=said)]


def _taking_hint(ten: Faces) -> Hint:
    return Hint(
        nudge=_NUDGE,
        zone="middle",
        lead=f"Start with {added(ten[:-1])}. Which die finishes it?",
        explanation=explain_missing(ten[:-1], 10),
        answer=f"Take {listed(ten)}. They make 10.",
        move=str(Take(ten)),
        sum=dice_sum(ten, 10),
    )


def _checking_hint(faces: Faces) -> Hint:
    total = sum(faces)
    fair = total == 10
    return Hint(
        nudge="Add up the dice that were just taken. Do they really make ten?",
        lead=f"What is {added(faces)}?",
        explanation=explain_sum(faces),
        answer="They make 10. That take was fair." if fair else f"They make {total}. Challenge!",
        move=None if fair else str(Challenge(total)),
    )


SKILLS = Skills(
    offers=(
        NINE_SIDED_DICE,
        Offer((Skill.LONG_SUMS,), "With six-sided dice, about half the tens take three or more."),
    )
)
