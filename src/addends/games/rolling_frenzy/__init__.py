"""Rolling Frenzy."""

from addends.engine.game import Game

GAME = Game(
    package=__name__,
    name="rolling-frenzy",
    title="Rolling Frenzy",
    blurb="Roll and keep dice to build the target, then grab the big die first.",
    ages=(6, 12),
    players=range(2, 9),
    standards=("1.OA.A.2", "1.OA.C.6", "1.OA.D.8", "2.OA.B.2"),
)
