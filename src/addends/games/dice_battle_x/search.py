"""The hard bot: expectimax over where to place, three rolls deep."""

from typing import Final

from addends.games.dice_battle_x.board import board_of
from addends.games.dice_battle_x.view import DiceBattleView

_DEPTH: Final = 3
_WIN: Final = 8.0
"""What ending the game ahead is worth, in dice."""


class Lookahead:
    """A scratch board. Values are in dice: what the searching seat gains, less what rivals do."""

    def __init__(self, view: DiceBattleView) -> None:
        board = board_of(view.options.size)
        self._lines = list(board.lines.values())
        self._through = [
            [line for line, squares in enumerate(self._lines) if square in squares]
            for square in range(len(view.faces))
        ]
        self._size = board.size
        self._sides = view.options.sides
        self._me = view.waiting[0]
        self._piles = list(view.scores)
        limit = view.options.turns * len(view.scores)
        self._turns_left = limit - view.turns if limit else _DEPTH + 1
        self._faces = [0] * len(view.faces)
        self._totals = [0] * len(self._lines)
        self._counts = [0] * len(self._lines)
        for square, face in enumerate(view.faces):
            if face:
                self._put(square, face)

    def values(self, face: int) -> dict[int, float]:
        """The value of placing the rolled die on each empty square."""
        return {square: self._after_placing(square, face, 0) for square in self._empty()}

    def _empty(self) -> list[int]:
        return [square for square, face in enumerate(self._faces) if not face]

    def _put(self, square: int, face: int) -> None:
        """Set an empty square, or clear a full one with face 0."""
        change, count = face - self._faces[square], 1 if face else -1
        self._faces[square] = face
        for line in self._through[square]:
            self._totals[line] += change
            self._counts[line] += count

    def _capture(self) -> list[tuple[int, int]]:
        """Take every ten, and those that this uncovers. Returns the squares and their faces."""
        taken: list[tuple[int, int]] = []
        while 10 in self._totals:
            tens = [self._lines[line] for line, total in enumerate(self._totals) if total == 10]
            for square in (square for squares in tens for square in squares):
                if self._faces[square]:
                    taken.append((square, self._faces[square]))
                    self._put(square, 0)
        return taken

    def _after_placing(self, square: int, face: int, depth: int) -> float:
        seat = (self._me + depth) % len(self._piles)
        self._put(square, face)
        taken = self._capture()
        self._piles[seat] += len(taken)
        value = len(taken) * self._weight(seat)
        if not self._piles[seat] or 0 not in self._faces or depth + 1 == self._turns_left:
            value += _WIN * self._result()
        elif depth + 2 < _DEPTH:
            value += self._next_roll(depth + 1)
        else:
            value += self._quick_gain() * self._weight((seat + 1) % len(self._piles))
        self._piles[seat] -= len(taken)
        for taken_square, taken_face in taken:
            self._put(taken_square, taken_face)
        self._put(square, 0)
        return value

    def _next_roll(self, depth: int) -> float:
        seat = (self._me + depth) % len(self._piles)
        best = max if seat == self._me else min
        self._piles[seat] -= 1
        empty = self._empty()
        total = sum(
            best(self._after_placing(square, face, depth) for square in empty)
            for face in range(1, self._sides + 1)
        )
        self._piles[seat] += 1
        return total / self._sides

    def _quick_gain(self) -> float:
        """The dice that the next roll can be expected to capture, one line at a time."""
        most = [0] * 11
        for total, count in zip(self._totals, self._counts, strict=True):
            if total < 10 and most[10 - total] <= count < self._size:
                most[10 - total] = count + 1
        return sum(most[1 : self._sides + 1]) / self._sides

    def _weight(self, seat: int) -> float:
        return 1 if seat == self._me else -1 / (len(self._piles) - 1)

    def _result(self) -> int:
        mine = self._piles[self._me]
        rival = max(pile for seat, pile in enumerate(self._piles) if seat != self._me)
        return (mine > rival) - (mine < rival)
