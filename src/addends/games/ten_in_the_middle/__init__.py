"""Ten in the Middle."""

from addends.engine.game import Game

GAME = Game(
    package=__name__,
    name="ten-in-the-middle",
    title="Ten in the Middle",
    blurb="Roll dice into the circle and take the ones that make ten.",
    ages=(6, 9),
    players=range(2, 9),
    standards=("K.OA.A.4", "1.OA.A.2", "1.OA.B.3", "1.OA.C.6"),
)
