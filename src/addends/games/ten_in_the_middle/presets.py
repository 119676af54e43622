"""Ten in the Middle's presets."""

from typing import Final

from addends.engine.game import Presets

PRESETS: Final = Presets(
    starter=lambda players: {"gentle": True, "turns": 32 // players},
    quick=lambda players: {"turns": 48 // players},
    kind=lambda options: {"gentle": True, "turns": options["turns"] or 30},
    seconds_per_move=4,
)
