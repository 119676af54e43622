"""Ten in the Middle in a child's words. A take is told without its total, for others to check."""

from collections.abc import Sequence
from typing import Final

from addends.engine.contract import Wording
from addends.engine.errors import Refusal
from addends.engine.events import Claimed, Event, Opened
from addends.games.shared.words import (
    Names,
    common_event,
    common_refusal,
    compare_total,
    waiting_prompt,
)
from addends.games.ten_in_the_middle.terms import Challenged, Faces, TenInTheMiddleView, WentOut
from addends.language import tr, trn
from addends.sums.problems import added


def _refusal(refusal: Refusal, names: Names) -> str:
    facts = refusal.facts
    match refusal.code:
        case "not_ten":
            return compare_total(facts["addends"], 10)
        case "not_held":
            return tr("You can only take dice that are in the middle.")
        case "already_rolled":
            return tr("You have rolled already. Take a ten if you see one, or say Done.")
        case "roll_first":
            return tr("Roll a die first.")
        case "own_take":
            return tr("You can't challenge your own take.")
        case "nothing_to_challenge":
            return tr("There is no take for you to challenge now.")
        case "wrong_challenge":
            return _why_wrong(facts["total"], facts["takes"])
    return common_refusal(refusal, names)


def _why_wrong(total: int, takes: Sequence[Faces]) -> str:
    """Never gives a wrong take's total away, or guessing would pay."""
    if total == 10:
        return tr("Ten is a fair take. Challenge dice that do not make 10.")
    if len(takes) == 1:
        return tr("{sum} is not {total}. Add them again.", sum=added(takes[0]), total=total)
    return tr("None of those takes makes {total}. Add them again.", total=total)


def _event(event: Event, names: Names) -> str | None:
    name = names[event.seat]
    match event:
        case Claimed():
            return tr("{name} takes {sum}.", name=name, sum=added(event.addends))
        case Challenged():
            return trn(
                "Well spotted, {name}! {sum} is {total}, not 10. {taker} hands over {count} die.",
                "Well spotted, {name}! {sum} is {total}, not 10. {taker} hands over {count} dice.",
                event.dice,
                name=name,
                sum=added(event.faces),
                total=sum(event.faces),
                taker=names[event.taker],
            )
        case WentOut():
            return tr("{name} has no dice left.", name=name)
        case Opened():
            return tr("{name} rolled lowest, and starts.", name=name)
    return common_event(event, names)


def _prompt(view: TenInTheMiddleView, names: Names) -> str:
    if "challenge" in view.can and view.taker is not None:
        check = tr("Do {name}'s dice make 10?", name=names[view.taker])
        return " ".join([check, tr("Check, then roll.")]) if "roll" in view.can else check
    if not view.can:
        return waiting_prompt(view, names)
    if view.phase == "rolled" and len(view.middle) < 2:
        return tr("It takes two dice or more to make 10. Say Done.")
    if view.phase == "rolled":
        return tr("Can you make 10? Take those dice! If not, say Done.")
    if len(view.middle) > 1:
        return tr("Take any dice that make 10, then roll.")
    return tr("Roll a die.")


WORDING: Final = Wording(_refusal, _event, _prompt)
