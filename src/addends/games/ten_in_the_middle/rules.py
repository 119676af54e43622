"""The rules of Ten in the Middle. Takes are checked by the other players, not by these rules."""

from collections.abc import Sequence
from typing import Final

from addends.engine.chance import Chance
from addends.engine.contract import Move, Rules, TakingTurns
from addends.engine.dice import DONE, ROLL, Done, Roll, Rolled
from addends.engine.errors import Refusal
from addends.engine.events import Claimed, Event, Opened, TurnBegan
from addends.engine.grammar import require_pieces
from addends.engine.opening import roll_off
from addends.games.ten_in_the_middle.terms import (
    Challenge,
    Challenged,
    Faces,
    Phase,
    Take,
    TenInTheMiddleOptions,
    TenInTheMiddleView,
    WentOut,
    parse,
)
from addends.sums.subsets import ways_to_make

_VERBS: Final = {"roll": ("roll", "take"), "rolled": ("take", "done"), "over": ()}


class TenInTheMiddle(TakingTurns):
    def __init__(self, players: int, options: TenInTheMiddleOptions, chance: Chance) -> None:
        super().__init__(players, chance)
        self.options = options
        self.make = options.make
        self.piles = [options.dice] * players
        self.middle: list[int] = []
        self.phase: Phase = "roll"
        self.taker = 0
        self.taken: tuple[Faces, ...] = ()
        self.took = False
        self.on_show: tuple[Faces, ...] = ()
        self.turns_had = [0] * players

    def cut_or_roll(self) -> Opened:
        return roll_off(self.chance, self.players, self.options.sides, min)

    def onlookers(self) -> tuple[int, ...]:
        if not self.on_show:
            return ()
        following = [(self.active + step) % self.players for step in range(1, self.players)]
        return tuple(filter(self.may_challenge, following))

    def can(self, seat: int) -> tuple[str, ...]:
        verbs = _VERBS[self.phase] if seat == self.active else ()
        return (*verbs, "challenge") if self.may_challenge(seat) else verbs

    def scores(self) -> tuple[int, ...]:
        return tuple(self.piles)

    def may_challenge(self, seat: int) -> bool:
        """Whether `seat` may challenge the takes on show, should one be wrong."""
        if not self.on_show or self.outcome or self.options.gentle:
            return False
        return seat != self.taker and seat >= 0 and self.piles[seat] > 0

    def is_gentle_turn(self) -> bool:
        """Nobody could challenge the last turn, so its takes are checked."""
        limit = self.options.turns
        return self.options.gentle or (
            self.turns_had[self.active] + 1 == limit and self._others_have_had(limit)
        )

    def _others_have_had(self, turns: int) -> bool:
        return all(
            self.turns_had[seat] >= turns
            for seat, pile in enumerate(self.piles)
            if pile and seat != self.active
        )

    def legal_moves(self, seat: int) -> Sequence[Move]:
        moves: list[Move] = []
        if seat == self.active and not self.outcome:
            moves.append(ROLL if self.phase == "roll" else DONE)
            if sum(self.middle) >= self.make:
                moves += map(Take, ways_to_make(self.make, self.middle))
        if self.on_show and self.may_challenge(seat):
            moves += map(Challenge, {sum(faces) for faces in self.on_show} - {self.make})
        return moves

    def apply(self, seat: int, move: Move) -> list[Event]:
        if isinstance(move, Challenge) and not self.outcome:
            return self._challenge(seat, move.total)
        if seat != self.active or self.outcome:
            raise self.out_of_turn()
        if isinstance(move, Roll):
            return self._roll(seat)
        if isinstance(move, Done):
            return self._end_turn(seat)
        if isinstance(move, Take):
            return self._take(seat, move.faces)
        raise Refusal("foreign_move")

    def _roll(self, seat: int) -> list[Event]:
        if self.phase != "roll":
            raise Refusal("already_rolled", target=self.make)
        face = self.chance.roll("die", self.options.sides)
        self.piles[seat] -= 1
        self.middle.append(face)
        self.phase, self.on_show, self.took = "rolled", (), False
        return [Rolled(seat, face)]

    def _take(self, seat: int, faces: Faces) -> list[Event]:
        require_pieces(faces, self.middle, "die")
        if sum(faces) != self.make and self.is_gentle_turn():
            raise Refusal("not_ten", addends=faces, target=self.make)
        for face in faces:
            self.middle.remove(face)
        self.piles[seat] += len(faces)
        self.taken += (faces,)
        self.took = True
        return [Claimed(seat, faces, self.make)]

    def _challenge(self, seat: int, total: int) -> list[Event]:
        if not self.may_challenge(seat):
            own = bool(self.on_show) and seat == self.taker
            raise Refusal("own_take" if own else "nothing_to_challenge")
        totals = [sum(faces) for faces in self.on_show]
        if total == self.make or total not in totals:
            raise Refusal("wrong_challenge", total=total, takes=self.on_show, target=self.make)
        index = totals.index(total)
        faces = self.on_show[index]
        self.on_show = self.on_show[:index] + self.on_show[index + 1 :]
        forfeit = min(len(faces) + 1, self.piles[self.taker])
        self.piles[self.taker] -= forfeit
        self.piles[seat] += forfeit
        events: list[Event] = [Challenged(seat, self.taker, faces, forfeit, self.make)]
        if forfeit and not self.piles[self.taker]:
            events.append(WentOut(self.taker))
            self._end_if_one_is_left(seat, events)
        return events

    def _end_turn(self, seat: int) -> list[Event]:
        if self.phase != "rolled":
            raise Refusal("roll_first")
        self.turns += 1
        self.turns_had[seat] += 1
        self.on_show, self.taken, self.taker = self.taken, (), seat
        events: list[Event] = []
        if not self.piles[seat]:
            events.append(WentOut(seat))
            self._end_if_one_is_left(seat, events)
            if self.outcome:
                return events
        following = (seat + 1) % self.players
        while not self.piles[following]:
            following = (following + 1) % self.players
        # Turns go round in order, so whoever is next has had the fewest.
        if 0 < self.options.turns <= self.turns_had[following]:
            return [*events, self.finish(seat, "turns")]
        self.active, self.phase = following, "roll"
        events.append(TurnBegan(following))
        return events

    def _end_if_one_is_left(self, seat: int, events: list[Event]) -> None:
        if self.piles.count(0) == self.players - 1:
            events.append(self.finish(seat, "last_with_dice"))

    def view(self, seat: int | None) -> TenInTheMiddleView:
        # Someone who has just rolled their last die can still win it back.
        mid_turn = self.active if self.phase == "rolled" else None
        return TenInTheMiddleView(
            **self.common_view(seat),
            options=self.options,
            phase=self.phase,
            middle=tuple(self.middle),
            taken=self.taken,
            took=self.took and self.phase == "rolled",
            on_show=self.on_show,
            taker=self.taker if self.on_show else None,
            gentle=self.is_gentle_turn(),
            out=tuple(not pile and other != mid_turn for other, pile in enumerate(self.piles)),
            turns_had=tuple(self.turns_had),
        )

    def pieces(self) -> list[str]:
        return ["die"] * (sum(self.piles) + len(self.middle))


RULES: Final = Rules(TenInTheMiddleOptions, TenInTheMiddle, parse)
