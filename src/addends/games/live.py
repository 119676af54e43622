"""What a game needs at a live table that its rules know nothing of: clocks, holds and pacing.

A game with such needs subclasses `Live`. Times are seconds of play,
which stand still while the table is paused or no player is there.
"""

from collections.abc import Collection, Sequence
from typing import Final

from msgspec import Struct

from addends.engine.contract import Move
from addends.engine.events import Claimed, Event, Secret, TurnBegan, any_of
from addends.engine.match import Match

SECONDS_FOR_A_SUM: Final = 1.8
"""To see pieces join, and read what they make."""
_SECONDS_FOR_A_PIECE: Final = 0.9
_BEAT_SECONDS: Final = 0.3


class Countdown(Struct, frozen=True):
    seconds: float
    """Left when the message was sent."""
    overtime: bool = False
    running: bool = True


class Hold(Struct, frozen=True):
    """`seat` cannot make a move with this `verb` for another `seconds`."""

    seat: int
    verb: str
    seconds: float


class Due(Struct, frozen=True):
    """A move that the table makes by itself at time `at`."""

    at: float
    seat: int
    move: str


class Live:
    """Follows one match. It is rebuilt by showing it the saved moves, so it saves nothing."""

    ends_check = ""
    """In a game whose players check each other's sums, the verb that ends their chance."""
    play_before_interval = 60
    """A child who did a round of sums within these seconds plays straight through an interval."""

    def __init__(self, match: Match) -> None:
        self.match = match

    def saw(self, seat: int, move: Move, events: Sequence[Event], now: float) -> None:
        """Called after every move."""

    def outdates_all(self, move: Move) -> bool:
        """Whether every seat's move is stale if it was chosen before this one was seen."""
        return False

    def is_too_late(self, seat: int, move: Move) -> bool:
        """Whether the game has just moved on under the player's finger, which is no mistake."""
        return False

    def is_blind(self, move: Move) -> bool:
        """Whether a move makes sense without having seen the same seat's last one."""
        return False

    def holds(self, now: float) -> tuple[Hold, ...]:
        return ()

    def bot_pause(self, racing: float, events: Sequence[Event], people: Collection[int]) -> float:
        """Time for the `people` to follow the last move's `events`. Only a race has `racing`."""
        if any_of(Claimed, events):
            return SECONDS_FOR_A_SUM
        shown = sum(not isinstance(event, TurnBegan | Secret) for event in events)
        if not shown:
            return _BEAT_SECONDS
        return min(SECONDS_FOR_A_SUM, _SECONDS_FOR_A_PIECE + (shown - 1) * _BEAT_SECONDS)

    def checkers(self) -> tuple[int, ...]:
        """The seats that may want to check what is on show before a bot moves on."""
        return ()

    def is_unchecked(self, seat: int, people: Collection[int]) -> bool:
        """Whether none of the people who are there could check this seat's sums."""
        return False

    def judge(self, seat: int, move: Move) -> None:
        """For an unchecked seat: raise `Refusal` for a wrong sum that the rules would let by."""

    def countdown(self, now: float) -> Countdown | None:
        return None

    def due(self) -> Due | None:
        return None

    def is_interval(self, events: Sequence[Event]) -> bool:
        """Whether a round is yet to begin, and nobody would lose by being slow to start on it."""
        return not self.match.moves

    def turns_away(self, seat: int) -> int:
        """As play stands. 0 for a seat that may be needed at any moment."""
        return (seat - self.match.waiting[0]) % self.match.state.players

    def ends_round(self, events: Sequence[Event]) -> bool:
        """Whether the move just made is a fair place to stop the game early."""
        state = self.match.state
        turn_began = any_of(TurnBegan, events)
        return turn_began and state.turns % state.players == 0
