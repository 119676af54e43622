"""The rules of Dice Battle X, for children."""

from typing import Final

from addends.games.dice_battle_x.options import DiceBattleOptions
from addends.games.shared.words import counted
from addends.learning.rule_text import RuleText, Scene, ours, row, section


def _board(caption: str, size: int, *rows: str) -> Scene:
    """Three rows of three squares, at the top left of a board of any size."""
    padded = [*rows, *["_ _ _"] * (size - 3)]
    return Scene(caption, tuple(row("die", text + " _" * (size - 3)) for text in padded), True)


def _write(options: DiceBattleOptions) -> RuleText:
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


RULE_TEXT: Final = _write
