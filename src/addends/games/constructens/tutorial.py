"""One short round of Constructens, with each way of taking cards and a King."""

from typing import Final

from addends.learning.tutorial import Step, Tutorial

_SAM, _PIP = range(2)

TUTORIAL: Final = Tutorial(
    players=("Sam", "Pip"),
    learner=_SAM,
    options={"target": 40},
    draws={"cards": "2C 6D 7S 9H KH 5C 5D 8S QD 3H JC 4S 8D AC AS 2H"},
    steps=(
        Step(_SAM, "draw", "You are Sam. Find cards that make 10! First, draw a card."),
        Step(_SAM, "ten 4S 6D", "You drew a 4. 4 + 6 = 10! Pick them both, and bank them."),
        Step(_SAM, "discard 2C", "End your turn by throwing one card away. Discard the 2."),
        Step(_PIP, "draw"),
        Step(_PIP, "ten 5C 5D"),
        Step(_PIP, "discard 3H"),
        Step(
            _SAM,
            "top 3H 7S",
            "Pip threw away a 3. You may take it if you make 10 with it. "
            "Pick the 3 and the card that goes with it.",
            puzzle=True,
        ),
        Step(
            _SAM,
            "ten 9H KH",
            "A King can be any number from 1 to 9, and it scores 20! Bank it with your 9.",
        ),
    ),
    farewell="No cards left! You score what you banked, take away what you still hold.",
)
