"""Ten in the Middle at a live table: time for everyone to check a take."""

from collections.abc import Collection, Sequence
from typing import Final, cast

from addends.engine.contract import Move
from addends.engine.dice import Done
from addends.engine.errors import Refusal
from addends.engine.events import Event, TurnBegan, any_of
from addends.engine.grammar import require_pieces
from addends.engine.match import Match
from addends.games.live import SECONDS_FOR_A_SUM, Hold, Live
from addends.games.ten_in_the_middle.rules import TenInTheMiddle
from addends.games.ten_in_the_middle.terms import Challenged, Take

HOLD_SECONDS: Final = 3


class TenInTheMiddleLive(Live):
    ends_check = "roll"

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self._state = cast(TenInTheMiddle, match.state)
        self._shown_at = 0.0

    def saw(self, seat: int, move: Move, events: Sequence[Event], now: float) -> None:
        if isinstance(move, Done):
            self._shown_at = now

    def bot_pause(self, racing: float, events: Sequence[Event], people: Collection[int]) -> float:
        if any_of(Challenged, events):
            return SECONDS_FOR_A_SUM
        return super().bot_pause(racing, events, people)

    def checkers(self) -> tuple[int, ...]:
        return tuple(filter(self._state.may_challenge, range(self._state.players)))

    def is_unchecked(self, seat: int, people: Collection[int]) -> bool:
        return not any(other != seat and self._state.piles[other] for other in people)

    def judge(self, seat: int, move: Move) -> None:
        state = self._state
        if isinstance(move, Take) and seat in state.waiting() and sum(move.faces) != state.make:
            require_pieces(move.faces, state.middle, "die")
            raise Refusal("not_ten", addends=move.faces, target=state.make)

    def holds(self, now: float) -> tuple[Hold, ...]:
        left = self._shown_at + HOLD_SECONDS - now
        if left > 0 and self._state.players >= 3 and self.checkers():
            return (Hold(self._state.active, self.ends_check, left),)
        return ()

    def turns_away(self, seat: int) -> int:
        state = self._state
        following = [(state.active + step) % state.players for step in range(1, state.players)]
        order = [state.active, *(other for other in following if state.piles[other])]
        return order.index(seat) if seat in order else state.players

    def ends_round(self, events: Sequence[Event]) -> bool:
        state = self._state
        still_in = {turns for turns, pile in zip(state.turns_had, state.piles, strict=True) if pile}
        turn_began = any_of(TurnBegan, events)
        # A take that nobody has had the chance to challenge must not decide the game.
        all_fair = all(sum(take) == state.make for take in state.on_show)
        return turn_began and len(still_in) == 1 and all_fair
