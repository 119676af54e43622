"""KardKuro's bots."""

from random import Random
from typing import Final

from addends.engine.contract import Bot, Move
from addends.games.kardkuro.habits import by_the_tips, options_in, rivals, without_a_play
from addends.games.kardkuro.moves import Give
from addends.games.kardkuro.search import hard
from addends.games.kardkuro.view import KardKuroView


def easy(view: KardKuroView, random: Random) -> Move:
    """Plays the first card or two that it notices, and gives away any two."""
    if view.phase == "give":
        cards = random.sample(view.hand, min(2, len(view.hand)))
        return Give(random.choice(rivals(view)), tuple(sorted(cards)))
    plays = [play for play in options_in(view) if len(play.cards) <= 2]
    return random.choice(plays) if plays else without_a_play(view)


def medium(view: KardKuroView, random: Random) -> Move:
    return by_the_tips(view)


BOTS: Final = {
    "easy": Bot(easy, 1.8),
    "medium": Bot(medium, 1.8),
    "hard": Bot(hard, 1.8, searches=True),
}
