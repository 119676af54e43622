"""Dice Battle X's presets. Each shares a number of turns among the players."""

from typing import Final

from addends.engine.game import Presets

PRESETS: Final = Presets(
    starter=lambda players: {"size": 4, "turns": 32 // players},
    quick=lambda players: {"turns": 46 // players},
    forgiving=lambda options, players: {"turns": options["turns"] or 84 // players},
    seconds_per_move=4,
)
