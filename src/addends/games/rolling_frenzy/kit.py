"""Rolling Frenzy's printed kit."""

from pathlib import Path
from typing import Final

from addends.games.rolling_frenzy.options import RollingFrenzyOptions
from addends.games.rolling_frenzy.score_keeping import SCORE_KEEPING
from addends.games.rolling_frenzy.view import DICE, SIDES, TARGET_SIDES
from addends.paper.kit import PENCIL, Kit, Part, Thing, dice

_PRINTED: Final = Path(__file__).with_name("printed")
_ROUNDS_AGAINST_THE_CLOCK: Final = 40


def _mats(_options: RollingFrenzyOptions, players: int) -> dict[str, object]:
    return {"players": players, "dice": DICE, "highest": TARGET_SIDES}


def _tally(options: RollingFrenzyOptions, players: int) -> dict[str, object]:
    return {
        "players": players,
        "rounds": _ROUNDS_AGAINST_THE_CLOCK if options.seconds else options.rounds,
        "goal": SCORE_KEEPING(options, players).goal,
    }


def _gather(options: RollingFrenzyOptions, players: int) -> list[Thing]:
    timer = [Thing(1, "timer", "timers")] if options.seconds else []
    return [dice(DICE * players, SIDES), dice(1, TARGET_SIDES), *timer, PENCIL]


KIT: Final = Kit[RollingFrenzyOptions](
    parts=(
        Part("mats", "Set of player mats", _PRINTED / "mats.typ", _mats),
        Part("tally", "Round tally", _PRINTED / "tally.typ", _tally),
    ),
    gather=_gather,
    colour="red",
)
