"""Dice Battle X's printed kit."""

from pathlib import Path
from typing import Final

from addends.games.dice_battle_x.board import board_of
from addends.games.dice_battle_x.options import DiceBattleOptions
from addends.paper.kit import Kit, Part, dice


def _board(options: DiceBattleOptions, _players: int) -> dict[str, object]:
    board = board_of(options.size)
    return {
        "size": board.size,
        "squares": board.squares,
        "diagonals": [board.lines["diag-down"], board.lines["diag-up"]],
    }


KIT: Final = Kit[DiceBattleOptions](
    parts=[Part("board", "Board", Path(__file__).with_name("printed") / "board.typ", _board)],
    gather=lambda options, players: [dice(options.dice * players, options.sides)],
    colour="blue",
)
