"""Sound, greedy Constructens: how `medium` plays, and how `hard` expects everyone to."""

from collections.abc import Sequence

from addends.engine.contract import Move
from addends.games.constructens.cards import JACK, KING, RANK, VALUE, value_of
from addends.games.constructens.moves import DISCARD, DRAW, Pile, Ten, Top
from addends.games.constructens.planning import Cards, best_tens
from addends.games.constructens.tens import Tens
from addends.games.constructens.view import Phase


def greedy(judge: Tens, phase: Phase, hand: Sequence[str], discards: Sequence[str]) -> Move:
    """Take whatever scores most at once, bank every ten, and discard the dearest card."""
    tens = best_tens(judge, hand)
    if phase == "bank":
        return Ten(tens[0]) if tens else DISCARD[max(hand, key=_burden)]
    best: Move = DRAW
    most = _score(tens, hand)
    for move, score in takes(judge, hand, discards):
        if score > most:
            best, most = move, score
    return best


def takes(judge: Tens, hand: Sequence[str], discards: Sequence[str]) -> list[tuple[Move, int]]:
    """The best way to take the top discard, and the whole pile, with what each would score."""
    found: list[tuple[Move, int]] = []
    for verb, taken in ((Top, discards[-1:]), (Pile, discards if len(discards) > 1 else ())):
        cards = (*taken, *hand)
        if taken and (tens := best_tens(judge, cards, taken)):
            found.append((verb(tens[0]), _score(tens, cards)))
    return found


def _score(tens: list[Cards], cards: Sequence[str]) -> int:
    return 2 * sum(map(value_of, tens)) - value_of(cards)


def _burden(card: str) -> tuple[bool, int, bool]:
    """A King is worth waiting for a partner. A Jack goes before a Queen, as it skips a rival."""
    return RANK[card] != KING, VALUE[card], RANK[card] == JACK
