"""Dice Battle X on paper: its printed kit, and scoring with real pieces."""

from pathlib import Path
from typing import Final

from addends.games.dice_battle_x.terms import DiceBattleOptions, board_of
from addends.games.shared.making import example, spelt
from addends.language import Phrase
from addends.paper.kit import Kit, Part, dice


def _board(options: DiceBattleOptions, _players: int) -> dict[str, object]:
    board = board_of(options.size)
    return {
        "size": board.size,
        "make": options.make,
        "spelt": spelt(options.make),
        "example": example(options.make, options.sides),
        "squares": board.squares,
        "diagonals": [board.lines["diag-down"], board.lines["diag-up"]],
    }


KIT: Final = Kit[DiceBattleOptions](
    parts=[
        Part("board", Phrase("Board"), Path(__file__).with_name("printed") / "board.typ", _board)
    ],
    gather=lambda options, players: [dice(options.dice * players, options.sides)],
    colour="blue",
)
