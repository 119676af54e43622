"""Rolling Frenzy in a child's words."""

from typing import Final

from addends.engine.contract import Wording
from addends.engine.errors import Refusal
from addends.engine.events import Claimed, Event, Opened
from addends.games.rolling_frenzy import terms as ev
from addends.games.rolling_frenzy.terms import DICE, RollingFrenzyView
from addends.games.shared.words import (
    Names,
    a,
    added,
    common_event,
    common_refusal,
    compare_total,
    dice,
    listed,
    state_total,
    waiting_prompt,
)


def _refusal(refusal: Refusal, names: Names) -> str:
    match refusal.code:
        case "not_started":
            return f"Wait for {names[refusal.facts['holder']]} to roll the big die."
        case "already_started":
            return "This round has started already."
        case "finished_round":
            return "You have finished this round. Wait for the next one."
        case "roll_first":
            return "Roll a die first."
        case "no_dice_left":
            return "You have kept all four dice."
        case "clock_only":
            return "Only a running clock calls time, and it makes no other move."
    return common_refusal(refusal, names)


def why_out(why: ev.Why, kept: tuple[int, ...], target: int) -> str:
    if why == "folded":
        return "You are sitting this round out."
    if not kept:
        return "Keep some dice before you grab."
    if why == "too_few" and len(kept) < DICE:
        return f"{state_total(kept)} {dice(DICE - len(kept))} more can't reach {target}."
    return compare_total(kept, target)


def _event(event: Event, names: Names) -> str | None:
    who = names[event.seat]
    match event:
        case ev.TargetRolled():
            return f"The target is {event.target}. Go!"
        case ev.Kept():
            return f"{who} keeps {a(event.face)}."
        case Claimed() if sum(event.addends) == event.total:
            built = f" with {added(event.addends)}" if len(event.addends) > 1 else ""
            return f"{who} makes {event.total}{built}!"
        case ev.WentOut():
            return f"{who} is out for this round."
        case ev.RoundEnded(winners=()):
            return f"Nobody made {event.target}, so that round does not count."
        case ev.RoundEnded():
            verb = "wins" if len(event.winners) == 1 else "win"
            return f"{listed(names[seat] for seat in event.winners)} {verb} the round!"
        case ev.TimeCalled():
            return "Time is up!"
        case Opened():
            return f"{who} rolled highest, and holds the big die."
    return common_event(event, names)


def _prompt(view: RollingFrenzyView, names: Names) -> str:
    if view.phase == "start":
        return "Roll the big die!" if view.can else f"{names[view.holder]} rolls the big die."
    if view.outcome or view.target is None:
        return waiting_prompt(view, names)
    if view.seat is None:
        return f"Who can make {view.target}?"
    mat = view.mats[view.seat]
    if mat.status == "building":
        return f"Keep dice that make {view.target}. Then grab the big die!"
    if mat.status == "grabbed":
        return f"You made {view.target}! {waiting_prompt(view, names)}"
    return why_out(mat.status, mat.kept, view.target)


WORDING: Final = Wording(_refusal, _event, _prompt)
