"""The moves that nobody taps for: the bots' and the clock's."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any, Final

from addends.engine.contract import CLOCK, Move, View
from addends.engine.errors import Refusal
from addends.games.bots import Bot
from addends.tables.clock import Timer
from addends.tables.moving import make_move
from addends.tables.seats import STAND_IN_LEVEL
from addends.tables.sitting import Sitting

if TYPE_CHECKING:
    from addends.tables.table import Table

_OPENING_SECONDS: Final = 3
"""For everyone to see the opening cut or roll."""
_EAGERNESS: Final = 0.7
"""A bot that could challenge goes before a bot whose roll would end its chance."""
_SOON: Final = 0.005

_random: Final = Random()
_log: Final = logging.getLogger(__name__)


class Driver:
    """Runs only in the process that holds the table's lease, and only while somebody looks on."""

    __slots__ = ("_declined", "_pending", "_table")

    def __init__(self, table: "Table") -> None:
        self._table = table
        self._pending: dict[int, Timer] = {}
        """By seat, a pause or a search. Each bot has its own, so that no move delays another's."""
        self._declined: dict[int, int] = {}
        """The turn in which a bot last let a chance go by."""

    def reset(self) -> None:
        for timer in self._pending.values():
            timer.cancel()
        self._pending.clear()

    def plan(self) -> None:
        """Call after anything that may give a bot or the clock something to do."""
        sitting = self._running()
        if sitting is None:
            self.reset()
            self._declined.clear()
            return
        if CLOCK not in self._pending and (due := sitting.live.due()):
            self._after(due.at - self._table.play_clock.read(), CLOCK)
        for seat, holder in enumerate(sitting.seats):
            if holder.automatic and seat not in self._pending and self._may_move(sitting, seat):
                self._after(self._pause(sitting, seat), seat)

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
        return sitting.game.bots[sitting.seats[seat].level or STAND_IN_LEVEL]

    def _pause(self, sitting: Sitting, seat: int) -> float:
        seconds = self._bot(sitting, seat).pause * _random.uniform(0.9, 1.1)
        if seat not in sitting.match.waiting:
            seconds *= _EAGERNESS
        if not sitting.match.moves:
            seconds += _OPENING_SECONDS
        return seconds * self._table.house.pace.bots

    def _after(self, seconds: float, seat: int) -> None:
        action = self._tick if seat == CLOCK else partial(self._take_turn, seat)
        timer = self._pending[seat] = self._table.house.clock.call_later(
            max(seconds, 0), lambda: self._when_free(seat, timer, action)
        )

    def _when_free(self, seat: int, pending: Timer, action: Callable[[], None]) -> None:
        def unless_called_off() -> None:
            if self._pending.get(seat) is pending:
                del self._pending[seat]
                action()

        def give_up(error: Exception) -> None:
            """The next plan tries again."""
            if self._pending.get(seat) is pending:
                del self._pending[seat]

        self._table.jobs.submit(unless_called_off, give_up)

    def _tick(self) -> None:
        sitting = self._running()
        due = sitting.live.due() if sitting else None
        if sitting and due and due.at <= self._table.play_clock.read() + _SOON:
            make_move(self._table, sitting, due.seat, due.move)
        else:
            self.plan()

    def _take_turn(self, seat: int) -> None:
        sitting = self._running()
        if sitting is None or not self._is_ready(sitting, seat):
            return
        bot, view = self._bot(sitting, seat), sitting.view(seat)
        if not bot.searches:
            self._make(sitting, seat, bot.choose(view, _random))
            return
        search = asyncio.ensure_future(self._think(sitting, bot, view))

        def play_what_it_found() -> None:
            if self._running() is not sitting or sitting.view(seat) is not view:
                self.plan()
            elif self._is_ready(sitting, seat):
                self._make(sitting, seat, search.result())

        self._pending[seat] = search
        search.add_done_callback(lambda _: self._when_free(seat, search, play_what_it_found))

    async def _think(self, sitting: Sitting, bot: Bot[Any], view: View) -> Move | None:
        try:
            found: Move | None = await self._table.house.in_process(bot.choose, view, Random())
        except Exception:
            _log.warning("A bot's search failed, so it plays the greedy move", exc_info=True)
            return sitting.game.bots[STAND_IN_LEVEL].choose(view, _random)
        return found

    def _is_ready(self, sitting: Sitting, seat: int) -> bool:
        """If only a person's `Wait` is in the way, tries again at its end."""
        if not self._may_move(sitting, seat):
            return False
        left = max(sitting.waits.values(), default=0) - self._table.play_clock.read()
        if left > 0:
            self._after(left + _SOON, seat)
        return left <= 0

    def _make(self, sitting: Sitting, seat: int, move: Move | None) -> None:
        table, match = self._table, sitting.match
        held = sitting.held_for(seat, move, table.play_clock.read()) if move else 0
        if held and table.house.pace.holds:
            self._after(held + _SOON, seat)
            return
        with suppress(Refusal):  # Such as a beginner's wrong challenge.
            if move:
                make_move(table, sitting, seat, move)
                return
        if seat in match.waiting:
            make_move(table, sitting, seat, match.legal_moves(seat)[0])
        else:
            self._declined[seat] = match.state.turns
