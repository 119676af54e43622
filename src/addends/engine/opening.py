"""The opening cut or roll, which finds who starts."""

from collections.abc import Callable, Mapping, Sequence

from addends.engine.chance import Chance
from addends.engine.events import Opened

Best = Callable[[Sequence[int]], int]


def roll_off(chance: Chance, players: int, sides: int, best: Best) -> Opened:
    """Everyone rolls a die. Those tied for best roll again."""
    return _contest(
        players, lambda seats: [str(chance.roll("cut", sides)) for _ in seats], int, best, False
    )


def cut(
    chance: Chance,
    players: int,
    deck: Sequence[str],
    rank: Mapping[str, int],
    best: Best,
    *,
    all_cut_again: bool = False,
) -> Opened:
    """Everyone draws a card. Each try uses a whole deck."""

    def draw(seats: Sequence[int]) -> list[str]:
        bag = list(deck)
        return [chance.draw("cut", bag) for _ in seats]

    return _contest(players, draw, rank.__getitem__, best, all_cut_again)


def _contest(
    players: int,
    draw: Callable[[Sequence[int]], list[str]],
    rank: Callable[[str], int],
    best: Best,
    all_again: bool,
) -> Opened:
    seats = list(range(players))
    tries = []
    while True:
        shown = tuple(zip(seats, draw(seats), strict=True))
        tries.append(shown)
        winning = best([rank(piece) for _, piece in shown])
        tied = [seat for seat, piece in shown if rank(piece) == winning]
        if len(tied) == 1:
            return Opened(tied[0], tuple(tries))
        if not all_again:
            seats = tied
