"""Dice Battle X's rules for children, and its tutorial."""

from typing import Final

from addends.games.dice_battle_x.terms import DiceBattleOptions
from addends.games.shared.words import counted
from addends.learning.rule_text import RuleText, Scene, ours, row, section
from addends.learning.tutorial import Step, Tutorial


def _board(caption: str, size: int, *rows: str) -> Scene:
    """Three rows of three squares, at the top left of a board of any size."""
    padded = [*rows, *["_ _ _"] * (size - 3)]
    return Scene(caption, tuple(row("die", text + " _" * (size - 3)) for text in padded), True)


def rule_text(options: DiceBattleOptions) -> RuleText:
    size = options.size
    example = _board(
        "The top row is 6 + 4 = 10. Take it! Gaps don't matter.", size, "6* _ 4*", "_ 2 _", "1 _ _"
    )
    return RuleText(
        goal="Put dice on the board. Take the lines that add up to ten. Get the most dice.",
        example=example,
        sections=(
            section(
                "Get ready",
                f"Everyone gets a pile of {options.dice} dice.",
                f"Use dice with {options.sides} sides." if options.sides != 6 else None,
                ours(f"The board is {size} squares by {size}."),
                "Everyone rolls one die. The lowest goes first.",
                ours("Players who tie for lowest roll again."),
            ),
            section(
                "Your turn",
                "Roll one die from your pile.",
                "Put it on any empty square.",
                "Take any lines that add up to exactly 10.",
                'Say "done".',
                steps=True,
                scene=example,
            ),
            section(
                "Taking a ten",
                "A line is a row, a column, or a diagonal from corner to corner.",
                ours("Count every die in the line. The line does not have to be full."),
                ours("You may take tens before you roll too. Did the last player miss one?"),
                ours("If two tens share a die, take them both at the same time."),
                ours("The dice you take go in your pile, and you can roll them again."),
                ours("If your line is not ten, the dice just stay. You lose nothing."),
                scene=_board(
                    "The 4 makes two tens: 4 + 6 across, and 4 + 5 + 1 down. Take both at once.",
                    size,
                    "4* _ 6*",
                    "5* _ _",
                    "1* _ _",
                ),
            ),
            section(
                "Who wins",
                ours("The game stops when you end a turn with no dice, or with the board full."),
                f"It also stops when everyone has had {counted(options.turns, 'turn')}."
                if options.turns
                else None,
                ours("The biggest pile wins. If it is a tie, you share the win."),
            ),
        ),
        tips=(
            "Check the board before you roll.",
            "Before you put your die down, look for a line that needs just that number.",
        ),
    )


_SAM, _PIP = range(2)

TUTORIAL: Final = Tutorial(
    players=("Sam", "Pip"),
    learner=_SAM,
    options={"size": 4, "dice": 6, "turns": 3},
    draws={"die": "6 5 4 5 2 3"},
    steps=(
        Step(_SAM, "roll", "You are Sam. Win dice by making lines that add up to 10. Roll a die!"),
        Step(_SAM, "place a1", "A 6! Put it in the top corner."),
        Step(_SAM, "done", "No line makes 10 yet. Say Done."),
        Step(_PIP, "roll"),
        Step(_PIP, "place b3"),
        Step(_PIP, "done"),
        Step(_SAM, "roll", "Your turn. Roll again."),
        Step(_SAM, "place c1", "A 4! 6 + 4 = 10. Put it in the same row as the 6. Gaps are fine."),
        Step(_SAM, "take row-1", "The top row makes 10. Pick that row and take it!"),
        Step(_SAM, "done", "Both dice go in your pile. Say Done."),
        Step(_PIP, "roll"),
        Step(_PIP, "place b4"),
        Step(_PIP, "done"),
        Step(
            _SAM,
            "take col-b",
            "Pip missed a ten! You can take it before you roll. Which line makes 10?",
            puzzle=True,
        ),
        Step(_SAM, "roll", "Well spotted! Now roll."),
        Step(_SAM, "place d2", "Put your 2 here, at the side."),
        Step(_SAM, "done", "Say Done."),
        Step(_PIP, "roll"),
        Step(_PIP, "place a4"),
        Step(_PIP, "done"),
    ),
    farewell="The biggest pile wins. Lines go across, down, or from corner to corner.",
)
