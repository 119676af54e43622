"""Ten in the Middle in a child's words. A take is told without its total, for others to check."""

from collections.abc import Sequence
from typing import Final

from addends.engine.contract import Wording
from addends.engine.errors import Refusal
from addends.engine.events import Claimed, Event, Opened
from addends.games.shared.dice_tens import is_a_sum, looking_prompt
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
            return tr("You have rolled already.")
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


def _prompt(view: TenInTheMiddleView, names: Names) -> str:
    if "challenge" in view.can:
        return tr("Is it {target}?", target=view.options.make)
    if "done" in view.can and is_a_sum(len(view.middle), view.options.make, view.options.sides):
        return looking_prompt(view.options.make, took=view.took)
    return waiting_prompt(view, names)


WORDING: Final = Wording(_refusal, _event, _prompt)
