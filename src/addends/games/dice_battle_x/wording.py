"""Dice Battle X in a child's words."""

from typing import Final

from addends.engine.contract import Wording
from addends.engine.errors import Refusal
from addends.engine.events import Claimed, Event, GameEnded, Opened
from addends.games.dice_battle_x.terms import Captured, DiceBattleView, Placed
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

_NEXT_STEP: Final = {
    "roll": "Roll a die first.",
    "place": "Put your die on a square first.",
    "placed": "You have placed your die. Take a ten if you see one, or say Done.",
}
_ENDINGS: Final = {
    "pile_empty": "{who} has no dice left.",
    "board_full": "The board is full.",
    "turns": "That was the last turn.",
}


def line_name(line: str) -> str:
    kind, which = line.split("-")
    if kind == "diag":
        return f"the diagonal going {which}"
    return f"row {which}" if kind == "row" else f"column {which.upper()}"


def _refusal(refusal: Refusal, names: Names) -> str:
    facts = refusal.facts
    match refusal.code:
        case "not_ten" if facts["addends"]:
            return compare_total(facts["addends"], 10)
        case "not_ten":
            return f"There are no dice in {line_name(facts['line'])}."
        case "wrong_step":
            return _NEXT_STEP[facts["phase"]]
        case "square_taken":
            return "There is a die on that square. Choose an empty one."
        case "off_board":
            return "That square is not on this board."
        case "not_held":
            return "Choose lines that are on this board, each one once."
    return common_refusal(refusal, names)


def _event(event: Event, names: Names) -> str | None:
    who = names[event.seat]
    match event:
        case Placed():
            return f"{who} puts the {event.face} on {event.square.upper()}."
        case Claimed():
            return f"{added(event.addends)} = 10!"
        case Captured():
            return f"{who} captures {dice(len(event.squares))}."
        case Opened():
            return f"{who} rolled lowest, and starts."
        case GameEnded() if event.reason in _ENDINGS:
            return f"{_ENDINGS[event.reason].format(who=who)} {winners(event.winners, names)}"
    return common_event(event, names)


def _prompt(view: DiceBattleView, names: Names) -> str:
    if not view.can:
        return waiting_prompt(view, names)
    if view.phase == "place":
        return f"Put your {view.rolled} on an empty square."
    if view.phase == "placed":
        return "Does a line make 10? Take it! If not, say Done."
    return "Take any line that makes 10, then roll." if any(view.faces) else "Roll a die."


WORDING: Final = Wording(_refusal, _event, _prompt)
