"""Ten in the Middle in a child's words. A take is told without its total, for others to check."""

from collections.abc import Sequence
from typing import Final

from addends.engine.contract import Wording
from addends.engine.errors import Refusal
from addends.engine.events import Claimed, Event, GameEnded, Opened
from addends.games.shared.words import (
    Names,
    added,
    common_event,
    common_refusal,
    compare_total,
    dice,
    waiting_prompt,
    winners,
)
from addends.games.ten_in_the_middle.terms import Challenged, Faces, TenInTheMiddleView, WentOut


def _refusal(refusal: Refusal, names: Names) -> str:
    facts = refusal.facts
    match refusal.code:
        case "not_ten":
            return compare_total(facts["addends"], 10)
        case "not_held":
            return "You can only take dice that are in the middle."
        case "already_rolled":
            return "You have rolled already. Take a ten if you see one, or say Done."
        case "roll_first":
            return "Roll a die first."
        case "own_take":
            return "You can't challenge your own take."
        case "nothing_to_challenge":
            return "There is no take for you to challenge now."
        case "wrong_challenge":
            return _why_wrong(facts["total"], facts["takes"])
    return common_refusal(refusal, names)


def _why_wrong(total: int, takes: Sequence[Faces]) -> str:
    """Never gives a wrong take's total away, or guessing would pay."""
    if total == 10:
        return "Ten is a fair take. Challenge dice that do not make 10."
    if len(takes) == 1:
        return f"{added(takes[0])} is not {total}. Add them again."
    return f"None of those takes makes {total}. Add them again."


def _event(event: Event, names: Names) -> str | None:
    who = names[event.seat]
    match event:
        case Claimed():
            return f"{who} takes {added(event.addends)}."
        case Challenged():
            return (
                f"Well spotted, {who}! {added(event.faces)} is {sum(event.faces)}, not 10. "
                f"{names[event.taker]} hands over {dice(event.dice)}."
            )
        case WentOut():
            return f"{who} has no dice left."
        case Opened():
            return f"{who} rolled lowest, and starts."
        case GameEnded(reason="turns"):
            return f"That was the last turn. {winners(event.winners, names)}"
    return common_event(event, names)


def _prompt(view: TenInTheMiddleView, names: Names) -> str:
    if "challenge" in view.can and view.taker is not None:
        check = f"Do {names[view.taker]}'s dice make 10?"
        return f"{check} Check, then roll." if "roll" in view.can else check
    if not view.can:
        return waiting_prompt(view, names)
    if view.phase == "rolled" and len(view.middle) < 2:
        return "It takes two dice or more to make 10. Say Done."
    if view.phase == "rolled":
        return "Can you make 10? Take those dice! If not, say Done."
    return "Take any dice that make 10, then roll." if len(view.middle) > 1 else "Roll a die."


WORDING: Final = Wording(_refusal, _event, _prompt)
