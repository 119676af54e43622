"""The game's published example round, card for card. The learner sits in Barb's seat."""

from typing import Final

from addends.learning.tutorial import Step, Tutorial

_ANDY, _BARB, _COCO, _DINA, _EDDY = range(5)
_DIGITS: Final = (
    "1 2 2 3 3 5 5 5 7 7 8 9",
    "1 1 1 2 3 4 5 6 6 7 8 W",
    "2 2 2 3 3 5 6 6 7 8 9 W",
    "1 1 1 2 4 4 6 7 7 9 9 9",
    "1 2 2 4 4 5 5 7 8 8 W W",
    "9 8",
)

TUTORIAL: Final = Tutorial(
    players=("Andy", "Barb", "Coco", "Dina", "Eddy"),
    learner=_BARB,
    options={"rounds": 1, "action_resets_length": True},
    draws={"digits": " ".join(_DIGITS), "numbers": "30 14 36 9 give2 41 draw1 25 14"},
    steps=(
        Step(
            _ANDY,
            "play 7 8 9",
            "You are Barb. Four different cards must add up to 30. Watch Andy start.",
        ),
        Step(_BARB, "play 6", "7 + 8 + 9 is 24. Six more makes 30. Pick a 6, then Play."),
        Step(
            _BARB,
            "play 1 2 5 6",
            "You finished it, so you get a Bonus! Make 14: play 1, 2, 5 and 6.",
        ),
        Step(
            _COCO,
            "play 2 6 7 8 9 W",
            "36 is too big for four cards, so now there are six spaces. "
            "Coco has a Wild. It can be any digit.",
        ),
        Step(
            _COCO,
            "play 2 6",
            "Coco's Bonus is 9. You don't have to finish a Number. Watch Coco leave it one short.",
        ),
        Step(_DINA, "play 1"),
        Step(
            _DINA,
            "give 2 9 9",
            "Dina finished it with a 1. Her Bonus is an action card: she gives two cards away.",
        ),
        Step(_EDDY, "play 2 4 5 7 8 W"),
        Step(_ANDY, "draw", "Eddy left one space. None of Andy's cards fits, so he must draw."),
        Step(_ANDY, "play 9"),
        Step(
            _BARB,
            "play 1 7 8 W",
            "Your turn! Make 25. 1 + 7 + 8 is 16, and your Wild can be the 9.",
        ),
        Step(
            _BARB,
            "play 1 3 4",
            "Be first to run out of cards! A 6 could finish 14, so your last three all fit.",
            puzzle=True,
        ),
    ),
    farewell="You went out! The others add up the cards they still hold. The lowest total wins.",
)
