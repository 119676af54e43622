"""KardKuro's presets."""

from typing import Final

from addends.engine.game import Presets
from addends.engine.options import OptionValues

_STARTER_HAND: Final = {2: 12, 3: 12, 4: 10, 5: 10, 6: 9, 7: 8, 8: 7, 9: 7, 10: 6, 11: 6, 12: 6}
_QUICK_HAND: Final = {3: 10, 4: 12, 5: 11, 6: 10, 7: 9, 8: 8, 9: 8, 10: 7, 11: 7, 12: 7}


def _starter(players: int) -> OptionValues:
    # With a lower top Number, 8s and 9s so seldom fit that some rounds hardly end.
    return {"rounds": 1, "hand": _STARTER_HAND[players], "highest": 20, "longest": 3}


def _quick(players: int) -> OptionValues:
    if players == 2:
        # One standard round is too short for two, and two rounds of any size are too long.
        return {"rounds": 1, "highest": 25}
    return {"rounds": 2, "hand": _QUICK_HAND[players]}


PRESETS: Final = Presets(
    _starter, _quick, forgiving=lambda options, players: {}, seconds_per_move=12
)
