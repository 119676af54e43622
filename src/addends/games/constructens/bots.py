"""Constructens' bots."""

from random import Random
from typing import Final

from addends.engine.contract import Bot, Move
from addends.games.constructens.habits import greedy
from addends.games.constructens.moves import DISCARD, DRAW, Ten, Top
from addends.games.constructens.search import hard
from addends.games.constructens.tens import tens_under
from addends.games.constructens.view import ConstructensView

_NOTICES: Final = {1: 0.95, 2: 0.8, 3: 0.3}
"""How often a beginner sees a ten of so many cards."""


def easy(view: ConstructensView, random: Random) -> Move:
    """Sees short tens, most of the time. It never takes the whole pile, and discards any card."""
    top = view.discards[-1:] if view.phase == "take" else ()
    can_bank = view.phase == "bank" or top
    for ten in tens_under(view.options).find(view.hand, top, 3) if can_bank else ():
        if random.random() < _NOTICES.get(len(ten), 0):
            return Top(ten) if top else Ten(ten)
    return DRAW if view.phase == "take" else DISCARD[random.choice(view.hand)]


def medium(view: ConstructensView, random: Random) -> Move:
    return greedy(tens_under(view.options), view.phase, view.hand, view.discards)


BOTS: Final = {
    "easy": Bot(easy, 1.6),
    "medium": Bot(medium, 1.6),
    "hard": Bot(hard, 1.6, searches=True),
}
