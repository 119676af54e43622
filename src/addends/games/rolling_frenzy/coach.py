"""Rolling Frenzy's coach."""

from collections.abc import Sequence
from typing import Final

from addends.engine.dice import ROLL, Rolled
from addends.engine.events import Event
from addends.games.rolling_frenzy.rules import dead_end
from addends.games.rolling_frenzy.terms import (
    DICE,
    GRAB,
    KEEP,
    SIDES,
    START,
    Kept,
    Mat,
    RollingFrenzyView,
    WentOut,
)
from addends.games.shared.coaching import dice_sum, how_much_more, pieces
from addends.language import Phrase, tr
from addends.learning.attempts import Attempt
from addends.learning.coach import Coach, CoachQuestion, Guide, Hint, Sum
from addends.learning.rule_text import Piece
from addends.learning.skills import Offer, Skill, Skills
from addends.learning.standards import Strand
from addends.sums.explain import explain_missing, explain_sum
from addends.sums.facts import FACTS
from addends.sums.problems import added

_HOW_FAR: Final = Phrase("Add up the dice you kept. How far is it to {target}?")


class RollingFrenzyCoach(Coach[RollingFrenzyView]):
    def hint(self, view: RollingFrenzyView) -> Hint:
        if not (building := _building(view)):
            return Hint(
                nudge=tr("Everyone needs a target."), answer=tr("Roll it!"), move=str(START)
            )
        mat, target = building
        return (_grabbing_hint if sum(mat.kept) == target else _building_hint)(mat, target)

    def hint_outlasts_move(self, before: RollingFrenzyView, after: RollingFrenzyView) -> bool:
        then, now = _building(before), _building(after)
        return then is not None and now is not None and then[0].kept == now[0].kept

    def guide(self, view: RollingFrenzyView) -> Guide | None:
        if not (building := _building(view)):
            return None
        mat, target = building
        fits = mat.die and not dead_end((*mat.kept, mat.die), target)
        return Guide(target, (str(KEEP),) if fits else (), mat.kept)

    def turn(self, view: RollingFrenzyView) -> int:
        return view.targets_rolled

    def judge_move(self, before: RollingFrenzyView, events: Sequence[Event]) -> list[Attempt]:
        first = events[0]
        if isinstance(first, Kept) and len(events) > 1 and isinstance(out := events[1], WentOut):
            return [Attempt("fit", out.kept, out.target, False, gaps=DICE - len(out.kept))]
        # In a race, rolling past the right die is a slip of the finger more often than of the sum.
        if isinstance(first, Rolled) and not before.options.is_race:
            mat, target = _building(before) or (Mat(), 0)
            if mat.kept and mat.die and sum(mat.kept) + mat.die == target:
                return [Attempt("missed", (*mat.kept, mat.die), target, False)]
        return super().judge_move(before, events)

    def how_much_more(self, view: RollingFrenzyView) -> CoachQuestion | None:
        if view.options.is_race or not (building := _building(view)):
            return None
        mat, target = building
        if not mat.kept or mat.die or sum(mat.kept) == target:
            return None
        return how_much_more(view.targets_rolled, "die", mat.kept, target)


def _building(view: RollingFrenzyView) -> tuple[Mat, int] | None:
    """This seat's dice and the target, while it is still in the round."""
    if view.seat is None or view.target is None or "grab" not in view.can:
        return None
    return view.mats[view.seat], view.target


def _grabbing_hint(mat: Mat, target: int) -> Hint:
    return Hint(
        nudge=_HOW_FAR.format(target=target),
        zone="target",
        lead=tr("What is {sum}?", sum=added(mat.kept)),
        explanation=explain_sum(mat.kept) if len(mat.kept) > 1 else None,
        answer=tr("You have made {target}. Grab!", target=target),
        move=str(GRAB),
        sum=dice_sum(mat.kept, target, len(mat.kept)),
    )


def _building_hint(mat: Mat, target: int) -> Hint:
    if mat.kept:
        nudge, lead = _HOW_FAR.format(target=target), tr("How much more do you need?")
        explanation = explain_missing(mat.kept, target)
    else:
        nudge = tr("Keep dice that add up to {target}, and no more.", target=target)
        lead = tr("Here is one way to make {target}.", target=target)
        explanation = explain_sum(_plan(target))
    needed, keep = target - sum(mat.kept), _worth_keeping(mat, target)
    if keep:
        answer = tr("You need {needed}. Keep the {face}.", needed=needed, face=mat.die)
    elif mat.die:
        answer = tr("You need {needed}. Roll again.", needed=needed)
    else:
        answer = tr("You need {needed}. Roll a die.", needed=needed)
    shown, down = (*pieces("die", mat.kept), Piece("slot")), len(mat.kept)
    return Hint(
        nudge=nudge,
        zone="target",
        lead=lead,
        explanation=explanation,
        answer=answer,
        move=str(KEEP if keep else ROLL),
        sum=Sum(shown, mat.kept, target, down, down),
    )


def _plan(target: int) -> tuple[int, ...]:
    """The fewest dice that make a target, as even as they can be."""
    count = -(-target // SIDES)
    share, extra = divmod(target, count)
    return (*[share + 1] * extra, *[share] * (count - extra))


def _worth_keeping(mat: Mat, target: int) -> bool:
    """Keep a die that finishes the sum, or that leaves one which needs no run of sixes."""
    if not mat.die or dead_end((*mat.kept, mat.die), target):
        return False
    left, spare = target - sum(mat.kept) - mat.die, DICE - len(mat.kept) - 1
    return mat.die == SIDES or left <= SIDES + (SIDES - 1) * (spare - 1)


SKILLS: Final = Skills(
    offers=(
        Offer(
            (Skill.COUNT_ON, Skill.MISSING_ADDENDS),
            Phrase(
                "Players build a target one die at a time, with any pair up to 6 + 6 and no race."
            ),
            facts=tuple(pair for pair in FACTS if max(pair) <= 6),
            options={"calm": True},
        ),
        Offer(
            (Skill.DOUBLES,),
            Phrase(
                "Doubles up to 6 + 6 come up now and then, so practise them off the screen too."
            ),
            facts=tuple((a, a) for a in range(1, 7)),
            options={"calm": True},
        ),
    ),
    strands=(Strand.THREE_NUMBERS, Strand.ADD_WITHIN_20, Strand.UNKNOWN_IN_SUM),
)
