"""Dice Battle X's rules for children, and its tutorial."""

from typing import Final

from addends.games.dice_battle_x.terms import DiceBattleOptions
from addends.language import Phrase, tr, trn
from addends.learning.rule_text import RuleText, Scene, ours, row, section
from addends.learning.tutorial import Cue, Tutorial

TIPS: Final = (
    Phrase("Check the board before you roll."),
    Phrase("Before you put your die down, look for a line that needs just that number."),
)


def _board(caption: str, size: int, *rows: str) -> Scene:
    """Three rows of three squares, at the top left of a board of any size."""
    padded = [*rows, *["_ _ _"] * (size - 3)]
    return Scene(caption, tuple(row("die", text + " _" * (size - 3)) for text in padded), True)


def rule_text(options: DiceBattleOptions) -> RuleText:
    size = options.size
    example = _board(
        tr("The top row is 6 + 4 = 10. Take it! Gaps don't matter."),
        size,
        "6* _ 4*",
        "_ 2 _",
        "1 _ _",
    )
    return RuleText(
        goal=tr("Put dice on the board. Take the lines that add up to ten. Get the most dice."),
        example=example,
        sections=(
            section(
                tr("Get ready"),
                trn(
                    "Everyone gets a pile of {count} die.",
                    "Everyone gets a pile of {count} dice.",
                    options.dice,
                ),
                trn("Use dice with {count} side.", "Use dice with {count} sides.", options.sides)
                if options.sides != 6
                else None,
                ours(
                    trn(
                        "The board is {count} square by {count}.",
                        "The board is {count} squares by {count}.",
                        size,
                    )
                ),
                tr("Everyone rolls one die. The lowest goes first."),
                ours(tr("Players who tie for lowest roll again.")),
            ),
            section(
                tr("Your turn"),
                tr("Roll one die from your pile."),
                tr("Put it on any empty square."),
                tr("Take any lines that add up to exactly 10."),
                tr('Say "done".'),
                steps=True,
                scene=example,
            ),
            section(
                tr("Taking a ten"),
                tr("A line is a row, a column, or a diagonal from corner to corner."),
                ours(tr("Count every die in the line. The line does not have to be full.")),
                ours(tr("You may take tens before you roll too. Did the last player miss one?")),
                ours(tr("If two tens share a die, take them both at the same time.")),
                ours(tr("The dice you take go in your pile, and you can roll them again.")),
                ours(tr("If your line is not ten, the dice just stay. You lose nothing.")),
                scene=_board(
                    tr(
                        "The 4 makes two tens: 4 + 6 across, and 4 + 5 + 1 down. Take both at once."
                    ),
                    size,
                    "4* _ 6*",
                    "5* _ _",
                    "1* _ _",
                ),
            ),
            section(
                tr("Who wins"),
                ours(
                    tr("The game stops when you end a turn with no dice, or with the board full.")
                ),
                trn(
                    "It also stops when everyone has had {count} turn.",
                    "It also stops when everyone has had {count} turns.",
                    options.turns,
                )
                if options.turns
                else None,
                ours(tr("The biggest pile wins. If it is a tie, you share the win.")),
            ),
        ),
    )


_SAM, _PIP = range(2)


def tutorial() -> Tutorial:
    return Tutorial(
        players=(tr("Sam"), tr("Pip")),
        learner=_SAM,
        options={"size": 4, "dice": 6, "turns": 3},
        draws={"die": "6 5 4 5 2 3"},
        steps=(
            Cue(
                _SAM,
                "roll",
                tr("You are Sam. Win dice by making lines that add up to 10. Roll a die!"),
            ),
            Cue(_SAM, "place a1", tr("A 6! Put it in the top corner.")),
            Cue(_SAM, "done", tr("No line makes 10 yet. Say Done.")),
            Cue(_PIP, "roll"),
            Cue(_PIP, "place b3"),
            Cue(_PIP, "done"),
            Cue(_SAM, "roll", tr("Your turn. Roll again.")),
            Cue(
                _SAM,
                "place c1",
                tr("A 4! 6 + 4 = 10. Put it in the same row as the 6. Gaps are fine."),
            ),
            Cue(_SAM, "take row-1", tr("The top row makes 10. Pick that row and take it!")),
            Cue(_SAM, "done", tr("Both dice go in your pile. Say Done.")),
            Cue(_PIP, "roll"),
            Cue(_PIP, "place b4"),
            Cue(_PIP, "done"),
            Cue(
                _SAM,
                "take col-b",
                tr("Pip missed a ten! You can take it before you roll. Which line makes 10?"),
                puzzle=True,
            ),
            Cue(_SAM, "roll", tr("Well spotted! Now roll.")),
            Cue(_SAM, "place d2", tr("Put your 2 here, at the side.")),
            Cue(_SAM, "done", tr("Say Done.")),
            Cue(_PIP, "roll"),
            Cue(_PIP, "place a4"),
            Cue(_PIP, "done"),
        ),
        farewell=tr("The biggest pile wins. Lines go across, down, or from corner to corner."),
    )
