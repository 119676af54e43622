"""Dice Battle X's presets."""

from typing import Final

from addends.engine.game import Presets

PRESETS: Final = Presets(
    starter=lambda players: {"size": 4, "turns": 24 // players},
    quick=lambda players: {"turns": 36 // players},
    kind=lambda options: {"turns": options["turns"] or 30},
    seconds_per_move=4,
)
