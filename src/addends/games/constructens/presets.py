"""Constructens' presets."""

from typing import Final

from addends.engine.game import Presets

PRESETS: Final = Presets(
    starter=lambda players: {"target": 60, "no_negatives": True, "faces_are_tens": True},
    quick=lambda players: {"target": 100},
    kind=lambda options: {"no_negatives": True},
    seconds_per_move=8,
)
