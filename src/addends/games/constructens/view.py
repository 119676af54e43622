"""What one seat may know of a game of Constructens."""

from typing import Literal

from addends.engine.contract import View
from addends.games.constructens.events import RoundScored
from addends.games.constructens.options import ConstructensOptions

Phase = Literal["take", "bank", "over"]


class ConstructensView(View, kw_only=True):
    options: ConstructensOptions
    phase: Phase
    """`take`: draw, or take discards with a ten. `bank`: bank more tens, then discard."""
    round: int
    dealer: int
    direction: int
    """1 for clockwise, -1 for anticlockwise."""
    ending: bool
    """The round is ending, and these are its last turns."""
    had_turn: tuple[bool, ...]
    hand: tuple[str, ...]
    """Sorted. Empty for a watcher."""
    drawn: str | None
    """The card that this seat drew in this turn."""
    hand_sizes: tuple[int, ...]
    seen_taking: tuple[tuple[str, ...], ...]
    """By seat, the cards that everyone saw it pick up and that it still holds."""
    deck_size: int
    discards: tuple[str, ...]
    """The top card is last."""
    emptied_discards: bool
    """This turn took the last discard."""
    tens: tuple[tuple[tuple[str, ...], ...], ...]
    """By seat, the tens banked in this round."""
    sheet: tuple[tuple[int, ...], ...]
    """Each finished round's points, by seat."""
    last_round: RoundScored | None
    """The cards shown at the last scoring, until everyone has had a turn in the next round."""
