"""Most of a game's parts are optional, so a test of one runs on the games that have it."""

from addends.games import GAMES


def games_with(part):
    return {name: game for name, game in GAMES.items() if game.part(part)}
