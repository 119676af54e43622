"""The rules of Rolling Frenzy. Everyone moves at once, and the order of moves decides the race."""

from collections.abc import Sequence
from copy import copy
from typing import Final

from addends.engine.chance import Chance
from addends.engine.contract import CLOCK, Move, Rules, State
from addends.engine.dice import ROLL, Roll, Rolled
from addends.engine.errors import Refusal
from addends.engine.events import Claimed, Event, GameEnded, Opened
from addends.engine.opening import roll_off
from addends.games.rolling_frenzy import terms as ev
from addends.games.rolling_frenzy.terms import (
    DICE,
    FOLD,
    GRAB,
    KEEP,
    MOVES,
    START,
    SUBTRACT,
    TIME,
    Fold,
    Grab,
    Keep,
    Mat,
    Phase,
    RollingFrenzyOptions,
    RollingFrenzyView,
    Start,
    Subtract,
    Time,
    parse,
)


def dead_end(options: RollingFrenzyOptions, needed: int, free: int) -> ev.Why | None:
    """Why `free` dice can never make what is `needed`, or None if they still can."""
    if needed >= 0:
        return "too_few" if needed > options.sides * free else None
    return None if options.minus and -needed <= options.sides * free else "too_many"


def step_toward(options: RollingFrenzyOptions, mat: Mat, target: int) -> int | None:
    """The rolled die, negative when past the target. None if it is of no use that way."""
    total = sum(mat.kept)
    if not mat.die or total == target:
        return None
    step = mat.die if total < target else -mat.die
    free = DICE - len(mat.kept) - 1
    return None if total + step < 0 or dead_end(options, target - total - step, free) else step


def keeping(step: int) -> Move:
    return KEEP if step > 0 else SUBTRACT


def ending(options: RollingFrenzyOptions, rounds_played: int, totals: Sequence[int]) -> str | None:
    """Why the game ends after this round, the clock apart. The most rounds won wins."""
    return "rounds" if not options.seconds and rounds_played >= options.rounds else None


class RollingFrenzy(State):
    def __init__(self, players: int, options: RollingFrenzyOptions, chance: Chance) -> None:
        super().__init__(players, chance)
        self.options = options
        self.phase: Phase = "start"
        self.holder = 0
        self.target = 0
        self.targets_rolled = 0
        self.mats = [Mat() for _ in range(players)]
        self.building: tuple[int, ...] = ()
        self.wins = [0] * players
        self.time_is_up = False
        self.history: list[ev.RoundEnded] = []

    def cut_or_roll(self) -> Opened:
        return roll_off(self.chance, self.players, self.options.sides, max)

    def set_out(self, first: int) -> list[Event]:
        self.holder = first
        return []

    def waiting(self) -> tuple[int, ...]:
        return (self.holder,) if self.phase == "start" else self.building

    def can(self, seat: int) -> tuple[str, ...]:
        if seat not in self.waiting():
            return ()
        if self.phase == "start":
            return ("start",)
        mat = self.mats[seat]
        if mat.die and self.options.minus:
            return ("roll", "keep", "subtract", "grab", "fold")
        if mat.die:
            return ("roll", "keep", "grab", "fold")
        return ("roll", "grab", "fold") if len(mat.kept) < DICE else ("grab", "fold")

    def scores(self) -> tuple[int, ...]:
        return tuple(self.wins)

    def legal_moves(self, seat: int) -> Sequence[Move]:
        if seat not in self.building:
            return (START,) if self.phase == "start" and seat == self.holder else ()
        mat, options = self.mats[seat], self.options
        total = sum(mat.kept)
        needed, die = self.target - total, mat.die
        if not needed:
            return (GRAB,)
        if not die:
            return (ROLL, FOLD)
        free = DICE - len(mat.kept) - 1
        moves = (ROLL, FOLD) if dead_end(options, needed - die, free) else (ROLL, KEEP, FOLD)
        if options.minus and die <= total and not dead_end(options, needed + die, free):
            return (*moves, SUBTRACT)
        return moves

    def apply(self, seat: int, move: Move) -> list[Event]:
        if seat in self.building:
            mat = self.mats[seat]
            if isinstance(move, Roll):
                return self._roll(seat, mat)
            if isinstance(move, Keep):
                return self._keep(seat, mat, 1)
            if isinstance(move, Grab):
                return self._grab(seat, mat)
            if isinstance(move, Fold):
                return self._go_out(seat, "folded")
            if isinstance(move, Subtract) and self.options.minus:
                return self._keep(seat, mat, -1)
        elif isinstance(move, Start) and self.phase == "start" and seat == self.holder:
            return self._start(seat)
        elif isinstance(move, Time) and seat == CLOCK and self._clock_is_running():
            return self._call_time()
        raise self._why_not(seat, move)

    def _clock_is_running(self) -> bool:
        return bool(self.options.seconds) and not self.time_is_up and not self.outcome

    def _why_not(self, seat: int, move: Move) -> Refusal:
        if self.outcome:
            return Refusal("game_over")
        if move not in MOVES:
            return Refusal("foreign_move")
        if seat == CLOCK or isinstance(move, Time):
            return Refusal("clock_only")
        if isinstance(move, Subtract) and not self.options.minus:
            return Refusal("no_minus")
        if self.phase == "start":
            return Refusal("not_started", holder=self.holder)
        return Refusal("already_started" if isinstance(move, Start) else "finished_round")

    def _start(self, seat: int) -> list[Event]:
        self.target = self.chance.roll("target", self.options.highest)
        self.targets_rolled += 1
        self.mats = [Mat() for _ in range(self.players)]
        self.building = tuple(range(self.players))
        self.phase = "build"
        return [ev.TargetRolled(seat, self.target)]

    def _roll(self, seat: int, mat: Mat) -> list[Event]:
        if len(mat.kept) == DICE:
            raise Refusal("no_dice_left")
        mat.die = self.chance.roll("die", self.options.sides)
        mat.rolls += 1
        return [Rolled(seat, mat.die)]

    def _keep(self, seat: int, mat: Mat, sign: int) -> list[Event]:
        if mat.die is None:
            raise Refusal("roll_first")
        step = sign * mat.die
        total = sum(mat.kept) + step
        if total < 0:
            raise Refusal("below_zero", have=total - step, face=mat.die)
        events: list[Event] = [ev.Kept(seat, step)]
        mat.kept, mat.die = (*mat.kept, step), None
        if why := dead_end(self.options, self.target - total, DICE - len(mat.kept)):
            events += self._go_out(seat, why)
        return events

    def _grab(self, seat: int, mat: Mat) -> list[Event]:
        events: list[Event] = [Claimed(seat, mat.kept, self.target)] if mat.kept else []
        if sum(mat.kept) != self.target:
            return events + self._go_out(seat, "wrong_grab")
        mat.status = "grabbed"
        return events + (self._end_round(seat) if self.options.is_race else self._leave(seat))

    def _go_out(self, seat: int, why: ev.Why) -> list[Event]:
        self.mats[seat].status = why
        return [ev.WentOut(seat, why, self.mats[seat].kept, self.target), *self._leave(seat)]

    def _leave(self, seat: int) -> list[Event]:
        self.building = tuple([other for other in self.building if other != seat])
        return [] if self.building else self._end_round(seat)

    def _round_winners(self) -> tuple[int, ...]:
        rolls = {seat: mat.rolls for seat, mat in enumerate(self.mats) if mat.status == "grabbed"}
        if self.options.all_score or not rolls:
            return tuple(rolls)
        fewest = min(rolls.values())
        return tuple(seat for seat in rolls if rolls[seat] == fewest)

    def _end_round(self, last_to_move: int) -> list[Event]:
        winners = self._round_winners()
        self.building, self.phase = (), "start"
        self.holder = winners[0] if winners else self.holder
        ended = ev.RoundEnded(self.holder, self.target, winners)
        if winners:
            self.turns += 1
            self.history.append(ended)
            for winner in winners:
                self.wins[winner] += 1
        if reason := "time" if self.time_is_up else ending(self.options, self.turns, self.wins):
            return [ended, self.finish(last_to_move, reason)]
        return [ended]

    def _call_time(self) -> list[Event]:
        self.time_is_up = True
        if self.phase == "build":
            return [ev.TimeCalled(CLOCK)]
        return [ev.TimeCalled(CLOCK), self.finish(CLOCK, "time")]

    def finish(self, seat: int, reason: str) -> GameEnded:
        self.building = ()
        return super().finish(seat, reason)

    def view(self, seat: int | None) -> RollingFrenzyView:
        return RollingFrenzyView(
            **self.common_view(seat),
            options=self.options,
            phase=self.phase,
            holder=self.holder,
            target=self.target or None,
            mats=tuple(map(copy, self.mats)),
            targets_rolled=self.targets_rolled,
            time_is_up=self.time_is_up,
            history=tuple(self.history),
        )

    def pieces(self) -> list[str]:
        # Dice that are not in use wait beside the mat, so only a fifth die could change this.
        in_use = [len(mat.kept) + bool(mat.die) for mat in self.mats]
        return ["die"] * sum(max(count, DICE) for count in in_use)


RULES: Final = Rules(
    RollingFrenzyOptions,
    RollingFrenzy,
    parse,
    time_limit=lambda options: (options.seconds, TIME) if options.seconds else None,
)
