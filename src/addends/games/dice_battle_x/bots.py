"""Dice Battle X's bots."""

from collections.abc import Sequence
from random import Random
from typing import Final

from addends.engine.contract import Bot, Move
from addends.engine.dice import DONE, ROLL
from addends.games.dice_battle_x.board import Board, board_of
from addends.games.dice_battle_x.moves import PLACE, Take
from addends.games.dice_battle_x.search import Lookahead
from addends.games.dice_battle_x.view import DiceBattleView

_NOTICES: Final = {2: 0.8, 3: 0.55}
"""How often a beginner sees a ten of so many dice."""
_NOTICES_LONGER: Final = 0.3


def _dice_in(board: Board, faces: Sequence[int], lines: Sequence[str]) -> int:
    return len({index for line in lines for index in board.lines[line] if faces[index]})


def _tens(board: Board, faces: Sequence[int]) -> list[str]:
    return [line for line, squares in board.lines.items() if sum(faces[i] for i in squares) == 10]


def _captures(view: DiceBattleView) -> dict[str, int]:
    """For each empty square, how many dice the rolled die would capture from there."""
    board, captures = board_of(view.options.size), {}
    totals = {line: sum(view.faces[i] for i in squares) for line, squares in board.lines.items()}
    for index, face in enumerate(view.faces):
        if not face:
            through = board.lines_through[index]
            tens = [line for line in through if totals[line] + (view.rolled or 0) == 10]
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
    for line in _tens(board, view.faces):
        if _notices(_dice_in(board, view.faces, [line]), random):
            return Take((line,))
    return ROLL if view.phase == "roll" else DONE


def medium(view: DiceBattleView, random: Random) -> Move:
    """Captures as many dice as it can, now."""
    if view.phase == "place":
        captures = _captures(view)
        most = max(captures.values())
        return PLACE[random.choice([square for square in captures if captures[square] == most])]
    if tens := _tens(board_of(view.options.size), view.faces):
        return Take(tuple(sorted(tens)))
    return ROLL if view.phase == "roll" else DONE


def hard(view: DiceBattleView, random: Random) -> Move:
    """Also weighs what each square would offer the next player, and then itself."""
    if view.rolled is None:
        return medium(view, random)
    values = Lookahead(view).values(view.rolled)
    return PLACE[view.squares[max(values, key=values.__getitem__)]]


BOTS: Final = {
    "easy": Bot(easy, 1.2),
    "medium": Bot(medium, 1.2),
    "hard": Bot(hard, 1.2, searches=True),
}
