"""Dice Battle X."""

from addends.engine.game import Game

GAME = Game(
    package=__name__,
    name="dice-battle-x",
    title="Dice Battle X",
    blurb="Place dice on the grid and capture the lines that add up to ten.",
    ages=(6, 10),
    players=range(2, 5),
    standards=("K.OA.A.4", "1.OA.A.2", "1.OA.B.3", "1.OA.C.6"),
)
