"""Constructens' presets. More players make a round longer, so the target falls."""

from typing import Final

from addends.engine.game import Presets

_STARTER_TARGET: Final = {2: 200, 3: 140, 4: 100, 5: 90, 6: 70}
_QUICK_TARGET: Final = {2: 200, 3: 150, 4: 130, 5: 110, 6: 100}

PRESETS: Final = Presets(
    starter=lambda players: {
        "target": _STARTER_TARGET[players],
        "no_negatives": True,
        "faces_are_tens": True,
    },
    quick=lambda players: {"target": _QUICK_TARGET[players]},
    forgiving=lambda options, players: {"no_negatives": True},
    seconds_per_move=8,
)
