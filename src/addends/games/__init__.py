"""The registry. A new game is one folder beside this file and one line in `_FOLDERS`."""

from importlib import import_module
from typing import Final

from addends.engine.errors import InvalidSetup, excerpt
from addends.engine.game import Game

_FOLDERS: Final = (
    "kardkuro",
    "constructens",
    "dice_battle_x",
    "ten_in_the_middle",
    "rolling_frenzy",
)

GAMES: Final[dict[str, Game]] = {
    game.name: game for game in (import_module(f"{__name__}.{name}").GAME for name in _FOLDERS)
}


def find_game(name: str) -> Game:
    try:
        return GAMES[name]
    except KeyError:
        raise InvalidSetup(
            f"unknown game {excerpt(name)}; choose from {', '.join(GAMES)}"
        ) from None
