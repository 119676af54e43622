"""Rolling Frenzy's presets. More players end a race sooner, but make a calm round longer."""

from typing import Final

from addends.engine.game import Presets
from addends.engine.options import OptionValues

_STARTER_ROUNDS: Final = {2: 6, 3: 5, 4: 5, 5: 5, 6: 4, 7: 4, 8: 4}
_CALM_ROUNDS: Final = {2: 9, 3: 8, 4: 7, 5: 7, 6: 7, 7: 6, 8: 6}


def _forgiving(options: OptionValues, players: int) -> OptionValues:
    return {"all_score": True, "rounds": min(options["rounds"], _CALM_ROUNDS[players])}


PRESETS: Final = Presets(
    starter=lambda players: {"all_score": True, "rounds": _STARTER_ROUNDS[players]},
    quick=lambda players: {"rounds": 13 + players},
    forgiving=_forgiving,
    seconds_per_move=4,
)
