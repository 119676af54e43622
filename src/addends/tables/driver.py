"""The moves that nobody taps for: the bots' and the clock's."""

import asyncio
import logging
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any, Final

from addends.engine.contract import Bot, Move, View
from addends.engine.errors import Refusal
from addends.tables.clock import Timer
from addends.tables.seats import STAND_IN_LEVEL
from addends.tables.sitting import Sitting

if TYPE_CHECKING:
    from addends.tables.table import Table

_CLOCK_KEY: Final = -1
_EAGERNESS: Final = 0.7
"""A bot that could challenge goes before a bot whose roll would end its chance."""
_SOON: Final = 0.005

_random: Final = Random()
_log: Final = logging.getLogger(__name__)


def _search(bot: Bot[Any], view: View) -> Move | None:
    return bot.choose(view, Random())


class Driver:
    """Runs only in the process that holds the table's lease, and only while somebody looks on."""

    __slots__ = ("_declined", "_pending", "_table")

    def __init__(self, table: "Table") -> None:
        self._table = table
        self._pending: dict[int, Timer] = {}
        """By seat. Each bot has its own timer, so that in a race no move delays another's."""
        self._declined: dict[int, int] = {}
        """The turn in which a bot last let a chance go by."""

    def reset(self) -> None:
        for timer in self._pending.values():
            timer.cancel()
        self._pending.clear()
        self._declined.clear()

    def plan(self) -> None:
        """Call after anything that may give a bot or the clock something to do."""
        sitting = self._running()
        if sitting is None:
            return self.reset()
        if _CLOCK_KEY not in self._pending and (due := sitting.live.due()):
            self._after(due.at - self._table.play_clock.read(), _CLOCK_KEY)
        for seat, holder in enumerate(sitting.seats):
            if (holder.bot or holder.stand_in) and seat not in self._pending:
                if self._may_move(sitting, seat):
                    eagerness = 1 if seat in sitting.match.waiting else _EAGERNESS
                    pause = self._bot(sitting, seat).pause * self._table.house.pace.bots
                    self._after(pause * eagerness * _random.uniform(0.9, 1.1), seat)
        return None

    def _running(self) -> Sitting | None:
        table = self._table
        attended = table.presence.first and table.presence.here
        playing = table.setup.phase == "playing" and not table.setup.paused
        return table.sitting if attended and playing else None

    def _may_move(self, sitting: Sitting, seat: int) -> bool:
        state = sitting.match.state
        if not (sitting.seats[seat].automatic and state.can(seat)) or sitting.checking():
            return False
        return seat in state.waiting() or self._declined.get(seat) != state.turns

    def _bot(self, sitting: Sitting, seat: int) -> Bot[Any]:
        return sitting.match.game.bots[sitting.seats[seat].level or STAND_IN_LEVEL]

    def _after(self, seconds: float, key: int) -> None:
        table = self._table
        action = self._tick if key == _CLOCK_KEY else partial(self._take_turn, key)

        def when_free() -> None:
            if self._pending.get(key) is timer:
                del self._pending[key]
                action()

        timer = self._pending[key] = table.house.clock.call_later(
            max(seconds, 0), lambda: table.submit(when_free, partial(self._give_up, key))
        )

    def _give_up(self, key: int, error: Exception) -> None:
        self._pending.pop(key, None)

    def _tick(self) -> None:
        if (sitting := self._running()) and (due := sitting.live.due()):
            if due.at <= self._table.play_clock.read() + _SOON:
                return self._table.move(sitting, due.seat, due.move)
        return self.plan()

    def _take_turn(self, seat: int) -> None:
        sitting = self._running()
        if sitting is None or not self._may_move(sitting, seat):
            return
        if self._kept_waiting(sitting, seat):
            return
        bot, view = self._bot(sitting, seat), sitting.view(seat)
        if not bot.searches:
            self._make(sitting, seat, bot.choose(view, _random))
            return
        search = asyncio.ensure_future(self._table.house.in_process(_search, bot, view))
        self._pending[seat] = search  # type: ignore[assignment]
        moves = len(sitting.match.moves)

        def when_free() -> None:
            if self._pending.get(seat) is not search:
                return
            del self._pending[seat]
            if self._running() is not sitting or len(sitting.match.moves) != moves:
                self.plan()
            elif self._may_move(sitting, seat) and not self._kept_waiting(sitting, seat):
                self._make(sitting, seat, self._found(search, sitting, seat))

        search.add_done_callback(
            lambda _: self._table.submit(when_free, partial(self._give_up, seat))
        )

    def _found(
        self, search: "asyncio.Future[Move | None]", sitting: Sitting, seat: int
    ) -> Move | None:
        if error := search.exception():
            _log.warning("A bot's search failed, so it plays greedily: %s", type(error).__name__)
            return sitting.match.game.bots[STAND_IN_LEVEL].choose(sitting.view(seat), _random)
        return search.result()

    def _kept_waiting(self, sitting: Sitting, seat: int) -> bool:
        left = max(sitting.waits.values(), default=0) - self._table.play_clock.read()
        if left > 0:
            self._after(left + _SOON, seat)
        return left > 0

    def _make(self, sitting: Sitting, seat: int, move: Move | None) -> None:
        table = self._table
        if move is None:
            self._declined[seat] = sitting.match.state.turns
        elif table.house.pace.holds and (
            held := sitting.held_for(seat, move, table.play_clock.read())
        ):
            self._after(held + _SOON, seat)
        else:
            try:
                table.move(sitting, seat, move)
            except Refusal:
                # A beginner's wrong challenge, or a slip: the table must go on all the same.
                if seat in sitting.match.waiting:
                    table.move(sitting, seat, sitting.match.legal_moves(seat)[0])
                else:
                    self._declined[seat] = sitting.match.state.turns
