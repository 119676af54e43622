"""Dice Battle X's bots."""

from collections.abc import Sequence
from random import Random
from typing import Final

from addends.engine.contract import Move
from addends.engine.dice import DONE, ROLL
from addends.games.bots import Bot
from addends.games.dice_battle_x.terms import PLACE, Board, DiceBattleView, Take, board_of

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
        self._make = view.options.make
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
        make = self._make
        while make in self._totals:
            tens = [self._lines[line] for line, total in enumerate(self._totals) if total == make]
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
        make = self._make
        most = [0] * (make + 1)
        for total, count in zip(self._totals, self._counts, strict=True):
            if total < make and most[make - total] <= count < self._size:
                most[make - total] = count + 1
        return sum(most[1 : self._sides + 1]) / self._sides

    def _weight(self, seat: int) -> float:
        return 1 if seat == self._me else -1 / (len(self._piles) - 1)

    def _result(self) -> int:
        mine = self._piles[self._me]
        rival = max(pile for seat, pile in enumerate(self._piles) if seat != self._me)
        return (mine > rival) - (mine < rival)


_NOTICES: Final = {1: 0.8, 2: 0.8, 3: 0.55}
"""How often a beginner sees a ten of so many dice."""
_NOTICES_LONGER: Final = 0.3


def _dice_in(board: Board, faces: Sequence[int], lines: Sequence[str]) -> int:
    return len({index for line in lines for index in board.lines[line] if faces[index]})


def _tens(view: DiceBattleView) -> list[str]:
    faces, make = view.faces, view.options.make
    return [line for line, squares in view.lines.items() if sum(faces[i] for i in squares) == make]


def _captures(view: DiceBattleView) -> dict[str, int]:
    """For each empty square, how many dice the rolled die would capture from there."""
    board, captures = board_of(view.options.size), {}
    totals = {line: sum(view.faces[i] for i in squares) for line, squares in board.lines.items()}
    rest = view.options.make - (view.rolled or 0)
    for index, face in enumerate(view.faces):
        if not face:
            through = board.lines_through[index]
            tens = [line for line in through if totals[line] == rest]
            captures[board.squares[index]] = 1 + _dice_in(board, view.faces, tens) if tens else 0
    return captures


def _notices(dice: int, random: Random) -> bool:
    return random.random() < _NOTICES.get(dice, _NOTICES_LONGER)


def easy(view: DiceBattleView, random: Random) -> Move:
    """Overlooks tens, the long ones most, and so leaves them for the next player."""
    board = board_of(view.options.size)
    if view.phase == "place":
        captures = _captures(view)
        square = max(captures, key=lambda square: -captures[square] if captures[square] else -99)
        seen = captures[square] and _notices(captures[square], random)
        return PLACE[square if seen else random.choice(list(captures))]
    for line in _tens(view):
        if _notices(_dice_in(board, view.faces, [line]), random):
            return Take((line,))
    return ROLL if view.phase == "roll" else DONE


def medium(view: DiceBattleView, random: Random) -> Move:
    """Captures as many dice as it can, now."""
    if view.phase == "place":
        captures = _captures(view)
        most = max(captures.values())
        return PLACE[random.choice([square for square in captures if captures[square] == most])]
    if tens := _tens(view):
        return Take(tuple(sorted(tens)))
    return ROLL if view.phase == "roll" else DONE


def hard(view: DiceBattleView, random: Random) -> Move:
    """Also weighs what each square would offer the next player, and then itself."""
    if view.rolled is None:
        return medium(view, random)
    values = Lookahead(view).values(view.rolled)
    return PLACE[view.squares[max(values, key=values.__getitem__)]]


BOTS: Final = {
    "easy": Bot(easy),
    "medium": Bot(medium),
    "hard": Bot(hard, searches=True),
}
