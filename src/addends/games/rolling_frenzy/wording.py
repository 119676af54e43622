"""Rolling Frenzy in a child's words."""

from typing import Final

from addends.engine.contract import Wording
from addends.engine.errors import Refusal
from addends.engine.events import Claimed, Event, Opened
from addends.games.rolling_frenzy import terms as ev
from addends.games.rolling_frenzy.terms import DICE, Mat, RollingFrenzyView
from addends.games.shared.words import (
    Names,
    common_event,
    common_refusal,
    compare_total,
    named,
    state_total,
    waiting_prompt,
)
from addends.language import tr, trn
from addends.sums.problems import added


def _refusal(refusal: Refusal, names: Names) -> str:
    match refusal.code:
        case "not_started":
            return tr("Wait for {name} to roll the big die.", name=names[refusal.facts["holder"]])
        case "already_started":
            return tr("This round has started already.")
        case "finished_round":
            return tr("Wait for the next round.")
        case "roll_first":
            return tr("Roll a die first.")
        case "no_minus":
            return tr("In this game, dice are only added.")
        case "below_zero" if not refusal.facts["have"]:
            return tr("Add a die first.")
        case "below_zero":
            return tr("You only have {have}, so you can't take away {face}.", **refusal.facts)
        case "no_dice_left":
            return tr("You have kept all four dice.")
        case "clock_only":
            return tr("Only a running clock calls time, and it makes no other move.")
    return common_refusal(refusal, names)


def _why_out(mat: Mat, target: int, *, minus: bool) -> str:
    kept, free = mat.kept, DICE - len(mat.kept)
    if mat.status == "folded":
        return tr("You are sitting this round out.")
    if not kept:
        return tr("Keep some dice before you grab.")
    if free and (mat.status == "too_few" or (minus and mat.status == "too_many")):
        out_of_reach = trn(
            "{count} die more can't reach {target}.",
            "{count} dice more can't reach {target}.",
            free,
            target=target,
        )
        return f"{state_total(kept)} {out_of_reach}"
    return compare_total(kept, target)


def _event(event: Event, names: Names) -> str | None:
    name = names[event.seat]
    match event:
        case ev.TargetRolled():
            return tr("The target is {target}. Go!", target=event.target)
        case ev.Kept(face=face) if face < 0:
            return tr("{name} takes away {face}.", name=name, face=-face)
        case ev.Kept(face=8):
            return tr("{name} keeps an 8.", name=name)
        case ev.Kept():
            return tr("{name} keeps a {face}.", name=name, face=event.face)
        case Claimed(addends=(die,), total=total) if die == total:
            return tr("{name} makes {total}!", name=name, total=total)
        case Claimed(addends=dice, total=total) if sum(dice) == total:
            return tr("{name} makes {total} with {sum}!", name=name, total=total, sum=added(dice))
        case ev.WentOut():
            return tr("{name} is out for this round.", name=name)
        case ev.RoundEnded(winners=()):
            return tr("Nobody made {target}, so that round does not count.", target=event.target)
        case ev.RoundEnded():
            return trn(
                "{names} wins the round!",
                "{names} win the round!",
                len(event.winners),
                names=named(event.winners, names),
            )
        case ev.TimeCalled():
            return tr("Time is up!")
        case Opened():
            return tr("{name} starts.", name=name)
    return common_event(event, names)


def _prompt(view: RollingFrenzyView, names: Names) -> str:
    if view.phase == "start" and view.can:
        return tr("Roll the big die!")
    if view.phase == "start":
        return tr("{name} rolls the big die.", name=names[view.holder])
    if view.outcome or view.target is None:
        return waiting_prompt(view, names)
    if view.seat is None:
        return tr("Who can make {target}?", target=view.target)
    mat = view.mats[view.seat]
    if mat.status == "building":
        return tr("Make {target}, then grab!", target=view.target)
    if mat.status == "grabbed":
        made = tr("You made {target}!", target=view.target)
        return f"{made} {waiting_prompt(view, names)}"
    return _why_out(mat, view.target, minus=view.options.minus)


WORDING: Final = Wording(_refusal, _event, _prompt)
