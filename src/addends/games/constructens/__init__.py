"""Constructens."""

from addends.engine.game import Game

GAME = Game(
    package=__name__,
    name="constructens",
    title="Constructens",
    blurb="Find cards that make ten and bank them, before the round runs out.",
    ages=(6, 11),
    players=range(2, 7),
    standards=("K.OA.A.4", "1.OA.A.2", "1.OA.C.6", "2.NBT.B.5"),
    hidden_hands=True,
)
