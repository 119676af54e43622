"""KardKuro's presets."""

from typing import Final

from addends.engine.game import Presets

PRESETS: Final = Presets(
    starter=lambda players: {"rounds": 1, "hand": 6, "highest": 12, "longest": 3},
    quick=lambda players: {"rounds": 1},
    kind=lambda options: {},
    seconds_per_move=12,
)
