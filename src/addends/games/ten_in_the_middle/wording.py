"""Ten in the Middle in a child's words. A take is told without its total, for others to check."""

from collections.abc import Sequence
from typing import Final

from addends.engine.contract import Wording
from addends.engine.errors import Refusal
from addends.engine.events import Claimed, Event, Opened
from addends.games.shared.making import fewest_dice, spelt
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
            return compare_total(facts["addends"], facts["target"])
        case "not_held":
            return tr("You can only take dice that are in the middle.")
        case "already_rolled":
            return tr(
                "You have rolled already. Make {target} if you can, or say Done.",
                target=spelt(facts["target"]),
            )
        case "roll_first":
            return tr("Roll a die first.")
        case "own_take":
            return tr("You can't challenge your own take.")
        case "nothing_to_challenge":
            return tr("There is no take for you to challenge now.")
        case "wrong_challenge":
            return _why_wrong(facts["total"], facts["takes"], facts["target"])
    return common_refusal(refusal, names)


def _why_wrong(total: int, takes: Sequence[Faces], target: int) -> str:
    """Never gives a wrong take's total away, or guessing would pay."""
    if total == target:
        return tr(
            "{target} is a fair take. Challenge dice that do not make {target}.", target=target
        )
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
                "Well spotted, {name}! {sum} is {total}, not {target}. "
                "{taker} hands over {count} die.",
                "Well spotted, {name}! {sum} is {total}, not {target}. "
                "{taker} hands over {count} dice.",
                event.dice,
                name=name,
                sum=added(event.faces),
                total=sum(event.faces),
                target=event.target,
                taker=names[event.taker],
            )
        case WentOut():
            return tr("{name} has no dice left.", name=name)
        case Opened():
            return tr("{name} rolled lowest, and starts.", name=name)
    return common_event(event, names)


def too_few_dice(view: TenInTheMiddleView) -> str | None:
    """It goes by how many dice there are, and never by their faces."""
    target = view.options.make
    fewest = fewest_dice(target, view.options.sides)
    if len(view.middle) >= fewest:
        return None
    if not view.middle:
        return tr("There are no dice in the middle.")
    if fewest == 2:
        return tr("It takes two dice or more to make {target}.", target=target)
    return trn(
        "It takes {count} die or more to make {target}.",
        "It takes {count} dice or more to make {target}.",
        fewest,
        target=target,
    )


def _prompt(view: TenInTheMiddleView, names: Names) -> str:
    target = view.options.make
    if "challenge" in view.can and view.taker is not None:
        check = tr("Do {name}'s dice make {target}?", name=names[view.taker], target=target)
        return " ".join([check, tr("Check, then roll.")]) if "roll" in view.can else check
    if not view.can:
        return waiting_prompt(view, names)
    if too_few := too_few_dice(view):
        return " ".join([too_few, tr("Say Done.")]) if view.phase == "rolled" else tr("Roll a die.")
    if view.phase == "rolled":
        return tr("Can you make {target}? Take those dice! If not, say Done.", target=target)
    return tr("Take any dice that make {target}, then roll.", target=target)


WORDING: Final = Wording(_refusal, _event, _prompt)
