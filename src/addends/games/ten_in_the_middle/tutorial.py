"""A short game of Ten in the Middle, with a pair, a longer ten and a challenge."""

from typing import Final

from addends.learning.tutorial import Step, Tutorial

_SAM, _PIP = range(2)

TUTORIAL: Final = Tutorial(
    players=("Sam", "Pip"),
    learner=_SAM,
    options={"dice": 4},
    draws={"die": "6 3 4 2 5 6 5 1"},
    steps=(
        Step(_SAM, "roll", "You are Sam. Win dice by finding tens. Roll a die into the middle!"),
        Step(_SAM, "done", "A 6 is not 10. Say Done."),
        Step(_PIP, "roll"),
        Step(_PIP, "done"),
        Step(_SAM, "roll", "Your turn. Roll again."),
        Step(_SAM, "take 6 4", "6 + 4 = 10! Pick those two dice, and take them."),
        Step(_SAM, "done", "They go in your pile. Say Done."),
        Step(_PIP, "roll"),
        Step(_PIP, "done"),
        Step(_SAM, "roll", "Roll again."),
        Step(
            _SAM, "take 5 3 2", "A ten can have more than two dice. Can you see one?", puzzle=True
        ),
        Step(_SAM, "done", "Three dice for you! Say Done."),
        Step(_PIP, "roll"),
        Step(_PIP, "done"),
        Step(_SAM, "roll", "Roll again."),
        Step(_SAM, "done", "6 and 5 don't make 10. Say Done."),
        Step(_PIP, "take 6 5", "Watch Pip carefully. Anyone can make a mistake!"),
        Step(_PIP, "roll"),
        Step(_PIP, "done"),
        Step(
            _SAM,
            "challenge 11",
            "Pip took 6 and 5. That is not 10! Say so, and say what they really make.",
            puzzle=True,
        ),
    ),
    farewell="Pip had to hand you the last of the dice. The last player with dice wins!",
)
