"""A game of Ten in the Middle as every seat sees it. `scores` are the piles."""

from typing import Literal

from addends.engine.contract import View
from addends.games.ten_in_the_middle.options import TenInTheMiddleOptions

Phase = Literal["roll", "rolled", "over"]
Faces = tuple[int, ...]


class TenInTheMiddleView(View, kw_only=True):
    options: TenInTheMiddleOptions
    phase: Phase
    middle: Faces
    """In the order in which they were rolled. A take removes the oldest of equal dice."""
    taken: tuple[Faces, ...]
    """The takes of the turn in progress."""
    on_show: tuple[Faces, ...]
    """The last turn's takes, right and wrong alike, until the next roll or their challenge."""
    taker: int | None
    """Whose takes are on show."""
    gentle: bool
    """A wrong take would be refused in this turn."""
    out: tuple[bool, ...]
    turns_had: tuple[int, ...]
