"""Dice Battle X in a child's words."""

from typing import Final

from addends.engine.contract import Wording
from addends.engine.errors import Refusal
from addends.engine.events import Claimed, Event, GameEnded, Opened
from addends.games.dice_battle_x.terms import Captured, DiceBattleView, Placed
from addends.games.shared.making import spelt
from addends.games.shared.words import (
    Names,
    common_event,
    common_refusal,
    compare_total,
    waiting_prompt,
    winners,
)
from addends.language import Phrase, tr, trn
from addends.sums.problems import added

_NEXT_STEP: Final = {
    "roll": Phrase("Roll a die first."),
    "place": Phrase("Put your die on a square first."),
    "placed": Phrase("You have placed your die. Take a line that makes {target}, or say Done."),
}
_ENDINGS: Final = {
    "pile_empty": Phrase("{name} has no dice left."),
    "board_full": Phrase("The board is full."),
}


def line_name(line: str) -> str:
    match line.split("-"):
        case "row", number:
            return tr("row {number}", number=number)
        case "col", letter:
            return tr("column {letter}", letter=letter.upper())
    return tr("the diagonal going up") if line == "diag-up" else tr("the diagonal going down")


def _refusal(refusal: Refusal, names: Names) -> str:
    facts = refusal.facts
    match refusal.code:
        case "not_ten" if facts["addends"]:
            return compare_total(facts["addends"], facts["target"])
        case "not_ten":
            return tr("There are no dice in {line}.", line=line_name(facts["line"]))
        case "wrong_step":
            return _NEXT_STEP[facts["phase"]].format(target=spelt(facts["target"]))
        case "square_taken":
            return tr("There is a die on that square. Choose an empty one.")
        case "off_board":
            return tr("That square is not on this board.")
        case "not_held":
            return tr("Choose lines that are on this board, each one once.")
    return common_refusal(refusal, names)


def _event(event: Event, names: Names) -> str | None:
    name = names[event.seat]
    match event:
        case Placed(square=square, face=face):
            return tr(
                "{name} puts the {face} on {square}.", name=name, face=face, square=square.upper()
            )
        case Claimed(addends=(face,)):
            return tr("The {face} is enough by itself!", face=face)
        case Claimed():
            return tr("{sum} = {total}!", sum=added(event.addends), total=event.total)
        case Captured():
            return trn(
                "{name} captures {count} die.",
                "{name} captures {count} dice.",
                len(event.squares),
                name=name,
            )
        case Opened():
            return tr("{name} rolled lowest, and starts.", name=name)
        case GameEnded() if event.reason in _ENDINGS:
            return f"{_ENDINGS[event.reason].format(name=name)} {winners(event.winners, names)}"
    return common_event(event, names)


def _prompt(view: DiceBattleView, names: Names) -> str:
    if not view.can:
        return waiting_prompt(view, names)
    if view.phase == "place":
        return tr("Put your {face} on an empty square.", face=view.rolled)
    target = view.options.make
    if view.phase == "placed":
        return tr("Does a line make {target}? Take it! If not, say Done.", target=target)
    if any(view.faces):
        return tr("Take any line that makes {target}, then roll.", target=target)
    return tr("Roll a die.")


WORDING: Final = Wording(_refusal, _event, _prompt)
