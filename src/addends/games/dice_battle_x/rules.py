"""The rules of Dice Battle X."""

from collections.abc import Sequence
from typing import Final

from addends.engine.chance import Chance
from addends.engine.contract import Move, Rules, TakingTurns
from addends.engine.dice import DONE, ROLL, Done, Roll, Rolled
from addends.engine.errors import Refusal
from addends.engine.events import Claimed, Event, Opened, TurnBegan
from addends.engine.grammar import require_pieces
from addends.engine.opening import roll_off
from addends.games.dice_battle_x.terms import (
    PLACE,
    Captured,
    DiceBattleOptions,
    DiceBattleView,
    Phase,
    Place,
    Placed,
    Take,
    board_of,
    parse,
)

_VERBS: Final = {
    "roll": ("roll", "take"),
    "place": ("place",),
    "placed": ("take", "done"),
    "over": (),
}


class DiceBattle(TakingTurns):
    def __init__(self, players: int, options: DiceBattleOptions, chance: Chance) -> None:
        super().__init__(players, chance)
        self.options = options
        self.make = options.make
        self.board = board_of(options.size)
        self.faces = [0] * len(self.board.squares)
        self.line_totals = dict.fromkeys(self.board.lines, 0)
        self.piles = [options.dice] * players
        self.phase: Phase = "roll"
        self.rolled = 0
        self.last_placed: str | None = None
        self.took = False

    def cut_or_roll(self) -> Opened:
        return roll_off(self.chance, self.players, self.options.sides, min)

    def can(self, seat: int) -> tuple[str, ...]:
        return _VERBS[self.phase] if seat == self.active else ()

    def scores(self) -> tuple[int, ...]:
        return tuple(self.piles)

    def legal_moves(self, seat: int) -> Sequence[Move]:
        if seat != self.active or self.outcome:
            return ()
        if self.phase == "place":
            squares = self.board.squares
            return [PLACE[squares[index]] for index, face in enumerate(self.faces) if not face]
        carry_on = ROLL if self.phase == "roll" else DONE
        make = self.make
        if make not in self.line_totals.values():
            return (carry_on,)
        tens = tuple(sorted(line for line, total in self.line_totals.items() if total == make))
        together = [Take(tens)] if len(tens) > 1 else []
        return [carry_on, *together, *(Take((line,)) for line in tens)]

    def apply(self, seat: int, move: Move) -> list[Event]:
        if seat != self.active or self.outcome:
            raise self.out_of_turn()
        phase = self.phase
        if phase == "roll" and isinstance(move, Roll):
            self.rolled = self.chance.roll("die", self.options.sides)
            self.piles[seat] -= 1
            self.phase, self.took = "place", False
            return [Rolled(seat, self.rolled)]
        if phase == "place" and isinstance(move, Place):
            return self._place(seat, move.square)
        if phase == "placed" and isinstance(move, Done):
            return self._end_turn(seat)
        if phase != "place" and isinstance(move, Take):
            return self._take(seat, move.lines)
        known = isinstance(move, Roll | Place | Done | Take)
        raise Refusal("wrong_step" if known else "foreign_move", phase=phase, target=self.make)

    def _place(self, seat: int, square: str) -> list[Event]:
        index = self.board.index.get(square)
        if index is None:
            raise Refusal("off_board")
        if self.faces[index]:
            raise Refusal("square_taken")
        face, self.rolled = self.rolled, 0
        self.set_square(index, face)
        self.phase, self.last_placed = "placed", square
        return [Placed(seat, square, face)]

    def _take(self, seat: int, lines: tuple[str, ...]) -> list[Event]:
        require_pieces(lines, list(self.board.lines), "line")
        claims = [Claimed(seat, self._dice_in(line), self.make) for line in lines]
        for line, claim in zip(lines, claims, strict=True):
            if self.line_totals[line] != self.make:
                raise Refusal("not_ten", line=line, addends=claim.addends, target=self.make)
        won = sorted({i for line in lines for i in self.board.lines[line] if self.faces[i]})
        for index in won:
            self.set_square(index, 0)
        self.piles[seat] += len(won)
        self.took = True
        return [*claims, Captured(seat, lines, tuple(self.board.squares[i] for i in won))]

    def _dice_in(self, line: str) -> tuple[int, ...]:
        return tuple([self.faces[index] for index in self.board.lines[line] if self.faces[index]])

    def set_square(self, index: int, face: int) -> None:
        change = face - self.faces[index]
        self.faces[index] = face
        for line in self.board.lines_through[index]:
            self.line_totals[line] += change

    def _end_turn(self, seat: int) -> list[Event]:
        self.turns += 1
        if not self.piles[seat]:
            reason = "pile_empty"
        elif 0 not in self.faces:
            reason = "board_full"
        elif self.turns == self.options.turns * self.players:
            reason = "turns"
        else:
            self.active = (seat + 1) % self.players
            self.phase = "roll"
            return [TurnBegan(self.active)]
        return [self.finish(seat, reason)]

    def view(self, seat: int | None) -> DiceBattleView:
        return DiceBattleView(
            **self.common_view(seat),
            options=self.options,
            phase=self.phase,
            squares=self.board.squares,
            faces=tuple(self.faces),
            lines=dict(self.board.lines),
            rolled=self.rolled or None,
            last_placed=self.last_placed,
            took=self.took and self.phase == "placed",
        )

    def pieces(self) -> list[str]:
        return ["die"] * (sum(self.piles) + sum(map(bool, [*self.faces, self.rolled])))


RULES: Final = Rules(DiceBattleOptions, DiceBattle, parse)
