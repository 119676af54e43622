"""Rolling Frenzy in a child's words."""

from typing import Final

from addends.engine.contract import Wording
from addends.engine.errors import Refusal
from addends.engine.events import Claimed, Event, Opened
from addends.games.rolling_frenzy import terms as ev
from addends.games.rolling_frenzy.terms import DICE, RollingFrenzyView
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
            return tr("You have finished this round. Wait for the next one.")
        case "roll_first":
            return tr("Roll a die first.")
        case "no_dice_left":
            return tr("You have kept all four dice.")
        case "clock_only":
            return tr("Only a running clock calls time, and it makes no other move.")
    return common_refusal(refusal, names)


def why_out(why: ev.Why, kept: tuple[int, ...], target: int) -> str:
    if why == "folded":
        return tr("You are sitting this round out.")
    if not kept:
        return tr("Keep some dice before you grab.")
    if why == "too_few" and len(kept) < DICE:
        out_of_reach = trn(
            "{count} die more can't reach {target}.",
            "{count} dice more can't reach {target}.",
            DICE - len(kept),
            target=target,
        )
        return f"{state_total(kept)} {out_of_reach}"
    return compare_total(kept, target)


def _event(event: Event, names: Names) -> str | None:
    name = names[event.seat]
    match event:
        case ev.TargetRolled():
            return tr("The target is {target}. Go!", target=event.target)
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
            return tr("{name} rolled highest, and holds the big die.", name=name)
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
        return tr("Keep dice that make {target}. Then grab the big die!", target=view.target)
    if mat.status == "grabbed":
        made = tr("You made {target}!", target=view.target)
        return f"{made} {waiting_prompt(view, names)}"
    return why_out(mat.status, mat.kept, view.target)


WORDING: Final = Wording(_refusal, _event, _prompt)
