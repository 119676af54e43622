"""What one seat may know of a game of KardKuro."""

from typing import Literal

from addends.engine.contract import View
from addends.games.kardkuro.events import RoundScored
from addends.games.kardkuro.options import KardKuroOptions

Phase = Literal["play", "drawn", "give", "over"]


class KardKuroView(View, kw_only=True):
    options: KardKuroOptions
    phase: Phase
    """`play`: play or draw. `drawn`: play the drawn card or pass. `give`: Pass 2 Cards is up."""
    round: int
    dealer: int
    turner: int
    stacker: int
    hand: tuple[str, ...]
    """Sorted. Empty for a watcher."""
    drawn: str | None
    """The card in `hand` that this seat has just drawn."""
    hand_sizes: tuple[int, ...]
    number: int | None
    """None while an action card is up, which is then the last of `used_numbers`."""
    lengths: tuple[int, ...]
    """The lengths printed on the Number card."""
    length: int
    """Where the pointer stands, and so how many slots there are."""
    field: tuple[str, ...]
    bonus: bool
    digits_left: int
    numbers_left: int
    used_digits: str
    """One character a card, oldest first."""
    used_numbers: tuple[str, ...]
    sheet: tuple[tuple[int, ...], ...]
    """Each finished round's points, by seat."""
    last_round: RoundScored | None
    """The hands shown at the last scoring, until everyone has had a turn in the next round."""
