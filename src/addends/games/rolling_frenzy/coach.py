"""Rolling Frenzy's coach."""

from collections.abc import Sequence
from typing import Final

from addends.engine.dice import ROLL, Rolled
from addends.engine.events import Event
from addends.games.rolling_frenzy.rules import keeping, step_toward
from addends.games.rolling_frenzy.terms import (
    DICE,
    GRAB,
    START,
    Kept,
    Mat,
    RollingFrenzyOptions,
    RollingFrenzyView,
    WentOut,
)
from addends.games.shared.coaching import dice_sum, how_much_more, pieces
from addends.language import tr
from addends.learning.attempts import Attempt
from addends.learning.skills import Skills
from addends.learning.standards import Strand
from addends.learning.tutoring.coach import Coach, CoachQuestion, Guide, Hint, Sum
from addends.learning.tutoring.rule_text import Piece
from addends.sums.explain import explain_missing, explain_sum
from addends.sums.problems import added


class RollingFrenzyCoach(Coach[RollingFrenzyView]):
    def hint(self, view: RollingFrenzyView) -> Hint:
        if not (building := _building(view)):
            return Hint(
                nudge=tr("Everyone needs a target."), answer=tr("Roll it!"), move=str(START)
            )
        mat, target = building
        if sum(mat.kept) == target:
            return _grabbing_hint(mat, target)
        return _building_hint(view.options, mat, target)

    def hint_outlasts_move(self, before: RollingFrenzyView, after: RollingFrenzyView) -> bool:
        then, now = _building(before), _building(after)
        return then is not None and now is not None and then[0].kept == now[0].kept

    def guide(self, view: RollingFrenzyView) -> Guide | None:
        if not (building := _building(view)):
            return None
        mat, target = building
        step = _step_nearer(view.options, mat, target)
        return Guide(target, (str(keeping(step)),) if step else (), mat.kept)

    def turn(self, view: RollingFrenzyView) -> int:
        return view.targets_rolled

    def judge_move(self, before: RollingFrenzyView, events: Sequence[Event]) -> list[Attempt]:
        first = events[0]
        if isinstance(first, Kept) and len(events) > 1 and isinstance(out := events[1], WentOut):
            return [Attempt("fit", out.kept, out.target, False, gaps=DICE - len(out.kept))]
        # In a race, rolling past the right die is a slip of the finger more often than of the sum.
        if isinstance(first, Rolled) and not before.options.is_race:
            mat, target = _building(before) or (Mat(), 0)
            needed = target - sum(mat.kept)
            if mat.kept and mat.die == abs(needed):
                return [Attempt("missed", (*mat.kept, needed), target, False)]
        return super().judge_move(before, events)

    def how_much_more(self, view: RollingFrenzyView) -> CoachQuestion | None:
        if view.options.is_race or not (building := _building(view)):
            return None
        mat, target = building
        if not mat.kept or mat.die or sum(mat.kept) == target:
            return None
        # Passing the target raises a new question in the same round.
        occasion = view.targets_rolled if sum(mat.kept) < target else -view.targets_rolled
        return how_much_more(occasion, "die", mat.kept, target)


def _building(view: RollingFrenzyView) -> tuple[Mat, int] | None:
    """This seat's dice and the target, while it is still in the round."""
    if view.seat is None or view.target is None or "grab" not in view.can:
        return None
    return view.mats[view.seat], view.target


def _how_far(kept: Sequence[int], target: int) -> str:
    if min(kept) < 0:
        return tr("Work out what your dice make. How far is it to {target}?", target=target)
    return tr("Add up the dice you kept. How far is it to {target}?", target=target)


def _grabbing_hint(mat: Mat, target: int) -> Hint:
    return Hint(
        nudge=_how_far(mat.kept, target),
        zone="target",
        lead=tr("What is {sum}?", sum=added(mat.kept)),
        explanation=explain_sum(mat.kept) if len(mat.kept) > 1 else None,
        answer=tr("You have made {target}. Grab!", target=target),
        move=str(GRAB),
        sum=dice_sum(mat.kept, target, len(mat.kept)),
    )


def _building_hint(options: RollingFrenzyOptions, mat: Mat, target: int) -> Hint:
    needed, step = target - sum(mat.kept), _step_worth_taking(options, mat, target)
    if mat.kept:
        nudge, explanation = _how_far(mat.kept, target), explain_missing(mat.kept, target)
        lead = tr("How much more do you need?") if needed > 0 else tr("How many too many is that?")
    else:
        if options.minus:
            nudge = tr("Add dice, or take them away, to make {target}.", target=target)
        else:
            nudge = tr("Keep dice that add up to {target}, and no more.", target=target)
        lead = tr("Here is one way to make {target}.", target=target)
        explanation = explain_sum(_plan(target, options.sides))
    if needed > 0:
        gap = tr("You need {needed}.", needed=needed)
    else:
        gap = tr("You have {extra} too many.", extra=-needed)
    shown, down = (*pieces("die", map(abs, mat.kept)), Piece("slot")), len(mat.kept)
    return Hint(
        nudge=nudge,
        zone="target",
        lead=lead,
        explanation=explanation,
        answer=f"{gap} {_advice(options, mat, needed, step)}",
        move=str(keeping(step) if step else ROLL),
        sum=Sum(shown, mat.kept, target, down, down),
    )


def _advice(options: RollingFrenzyOptions, mat: Mat, needed: int, step: int | None) -> str:
    if not step:
        return tr("Roll again.") if mat.die else tr("Roll a die.")
    if step < 0:
        return tr("Take away the {face}.", face=mat.die)
    if step > needed:
        return tr("Add the {face}, and take {extra} away next.", face=step, extra=step - needed)
    return tr("Add the {face}.", face=step) if options.minus else tr("Keep the {face}.", face=step)


def _plan(target: int, sides: int) -> tuple[int, ...]:
    """The fewest dice that make a target, as even as they can be."""
    count = -(-target // sides)
    share, extra = divmod(target, count)
    return (*[share + 1] * extra, *[share] * (count - extra))


def _step_nearer(options: RollingFrenzyOptions, mat: Mat, target: int) -> int | None:
    step, needed = step_toward(options, mat, target), target - sum(mat.kept)
    return step if step and abs(needed - step) < abs(needed) else None


def _step_worth_taking(options: RollingFrenzyOptions, mat: Mat, target: int) -> int | None:
    """One that finishes the sum, or that leaves one which needs no run of highest faces."""
    step, sides = _step_nearer(options, mat, target), options.sides
    if not step:
        return None
    left, spare = abs(target - sum(mat.kept) - step), DICE - len(mat.kept) - 1
    return step if mat.die == sides or left <= sides + (sides - 1) * (spare - 1) else None


SKILLS: Final = Skills(
    strands=(Strand.THREE_NUMBERS, Strand.ADD_WITHIN_20, Strand.UNKNOWN_IN_SUM),
)
