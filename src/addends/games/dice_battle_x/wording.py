"""Dice Battle X in a child's words."""

from typing import Final

from addends.engine.contract import Wording
from addends.engine.errors import Refusal
from addends.engine.events import Claimed, Event, GameEnded, Opened
from addends.games.dice_battle_x.terms import Captured, DiceBattleView, Placed
from addends.games.shared.dice_tens import is_a_sum, looking_prompt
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
    "place": Phrase("Tap a square first."),
    "placed": Phrase("You have placed your die."),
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
            return str(_NEXT_STEP[facts["phase"]])
        case "square_taken":
            return tr("Choose an empty square.")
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
    if "place" in view.can:
        return tr("Place your {face}.", face=view.rolled)
    if "done" in view.can:
        longest = max(sum(view.faces[at] > 0 for at in line) for line in view.lines.values())
        if is_a_sum(longest, view.options.make, view.options.sides):
            return looking_prompt(view.options.make, took=view.took)
    return waiting_prompt(view, names)


WORDING: Final = Wording(_refusal, _event, _prompt)
