"""Ten in the Middle's presets. Each shares a number of turns among the players."""

from typing import Final

from addends.engine.game import Presets

PRESETS: Final = Presets(
    starter=lambda players: {"gentle": True, "turns": 44 // players},
    quick=lambda players: {"turns": 66 // players},
    forgiving=lambda options, players: {
        "gentle": True,
        "turns": options["turns"] or 120 // players,
    },
    seconds_per_move=4,
)
