"""KardKuro."""

from addends.engine.game import Game

GAME = Game(
    package=__name__,
    name="kardkuro",
    title="KardKuro",
    blurb="Play different digits that add up to the Number, and be first to empty your hand.",
    ages=(7, 12),
    players=range(2, 13),
    standards=("1.OA.A.2", "1.OA.B.3", "1.OA.D.8", "2.OA.B.2", "2.NBT.B.5"),
    hidden_hands=True,
)
