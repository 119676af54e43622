"""Constructens' bots."""

from collections.abc import Sequence
from random import Random
from typing import Final

from addends.engine.contract import Bot, Move
from addends.games.constructens.cards import JACK, KING, RANK, VALUE, value_of
from addends.games.constructens.moves import DISCARD, DRAW, Pile, Ten, Top
from addends.games.constructens.planning import Cards, best_tens
from addends.games.constructens.tens import Tens, tens_under
from addends.games.constructens.view import ConstructensView

_NOTICES: Final = {1: 0.95, 2: 0.8, 3: 0.3}
"""How often a beginner sees a ten of so many cards."""


def easy(view: ConstructensView, random: Random) -> Move:
    """Sees short tens, most of the time. It never takes the whole pile, and discards any card."""
    judge = tens_under(view.options)
    top = view.discards[-1:] if view.phase == "take" else ()
    cards = top + view.hand
    ways = judge.among(cards) & (judge.using(top) if view.phase == "take" else -1)
    for ten in judge.pick(ways, cards, 3):
        if random.random() < _NOTICES.get(len(ten), 0):
            return Top(ten) if top else Ten(ten)
    return DRAW if view.phase == "take" else DISCARD[random.choice(view.hand)]


def medium(view: ConstructensView, random: Random) -> Move:
    """Takes whatever scores most at once, banks every ten and discards its dearest card."""
    judge = tens_under(view.options)
    if view.phase == "take":
        return greedy_take(judge, view.hand, view.discards)
    return greedy_bank(judge, view.hand)


def greedy_take(judge: Tens, hand: Sequence[str], discards: Sequence[str]) -> Move:
    best: Move = DRAW
    most = _score(best_tens(judge, hand), hand)
    for verb, taken in ((Top, discards[-1:]), (Pile, discards if len(discards) > 1 else ())):
        cards = (*taken, *hand)
        if taken and (tens := best_tens(judge, cards, taken)) and _score(tens, cards) > most:
            best, most = verb(tens[0]), _score(tens, cards)
    return best


def greedy_bank(judge: Tens, hand: Sequence[str]) -> Move:
    if tens := best_tens(judge, hand):
        return Ten(tens[0])
    return DISCARD[max(hand, key=_burden)]


def _score(tens: list[Cards], cards: Sequence[str]) -> int:
    return 2 * sum(map(value_of, tens)) - value_of(cards)


def _burden(card: str) -> tuple[bool, int, bool]:
    """A King is worth waiting for a partner. A Jack goes before a Queen, as it skips a rival."""
    return RANK[card] != KING, VALUE[card], RANK[card] == JACK


BOTS: Final = {"easy": Bot(easy, 1.6), "medium": Bot(medium, 1.6), "hard": Bot(medium, 1.6)}
