"""The registry. A new game is a folder beside this file, and its place in `GAMES`."""

from typing import Final

from addends.engine.errors import InvalidSetup, excerpt
from addends.games.constructens import GAME as CONSTRUCTENS
from addends.games.dice_battle_x import GAME as DICE_BATTLE_X
from addends.games.game import Game
from addends.games.kardkuro import GAME as KARDKURO
from addends.games.rolling_frenzy import GAME as ROLLING_FRENZY
from addends.games.ten_in_the_middle import GAME as TEN_IN_THE_MIDDLE
from addends.language import tr

GAMES: Final = {
    game.name: game
    for game in (KARDKURO, CONSTRUCTENS, DICE_BATTLE_X, TEN_IN_THE_MIDDLE, ROLLING_FRENZY)
}


def find_game(name: str) -> Game:
    if name not in GAMES:
        raise InvalidSetup(
            tr(
                "unknown game {name}; choose from {names}",
                name=excerpt(name),
                names=", ".join(GAMES),
            )
        )
    return GAMES[name]
