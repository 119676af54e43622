"""Rolling Frenzy's presets."""

from typing import Final

from addends.engine.game import Presets

PRESETS: Final = Presets(
    starter=lambda players: {"all_score": True, "rounds": 6},
    quick=lambda players: {"rounds": 10},
    kind=lambda options: {"all_score": True},
    seconds_per_move=3,
)
