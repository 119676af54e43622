"""A game of Dice Battle X as every seat sees it. `scores` are the piles."""

from typing import Literal

from addends.engine.contract import View
from addends.games.dice_battle_x.options import DiceBattleOptions

Phase = Literal["roll", "place", "placed", "over"]


class DiceBattleView(View, kw_only=True):
    options: DiceBattleOptions
    phase: Phase
    squares: tuple[str, ...]
    """Their names, row by row from the top left."""
    faces: tuple[int, ...]
    """The die on each square, or 0."""
    lines: dict[str, tuple[int, ...]]
    """Each line's squares, as positions in `squares`."""
    rolled: int | None
    """The die that is waiting to be placed."""
    last_placed: str | None
