"""A game of Rolling Frenzy as every seat sees it. `scores` are rounds won."""

from typing import Final, Literal

import msgspec

from addends.engine.contract import View
from addends.games.rolling_frenzy.events import RoundEnded, Why
from addends.games.rolling_frenzy.options import RollingFrenzyOptions

DICE: Final = 4
SIDES: Final = 6
TARGET_SIDES: Final = 20

Phase = Literal["start", "build", "over"]
Status = Literal["building", "grabbed"] | Why


class Mat(msgspec.Struct, gc=False):
    """One player's dice in a round."""

    kept: tuple[int, ...] = ()
    die: int | None = None
    """Rolled, and not kept yet."""
    rolls: int = 0
    status: Status = "building"
    """Anything but `building` or `grabbed` says why the player is out."""


class RollingFrenzyView(View, kw_only=True):
    options: RollingFrenzyOptions
    phase: Phase
    """Between rounds (`start`), `target` and `mats` still show the round that has just ended."""
    holder: int
    target: int | None
    mats: tuple[Mat, ...]
    targets_rolled: int
    """Tells rounds apart. Unlike `turns`, it includes those that did not count."""
    time_is_up: bool
    history: tuple[RoundEnded, ...]
    """The rounds that counted."""
