"""Three turns each of Dice Battle X, with a ten to make, one to find and one that was missed."""

from typing import Final

from addends.learning.tutorial import Step, Tutorial

_SAM, _PIP = range(2)

TUTORIAL: Final = Tutorial(
    players=("Sam", "Pip"),
    learner=_SAM,
    options={"size": 4, "dice": 6, "turns": 3},
    draws={"die": "6 5 4 5 2 3"},
    steps=(
        Step(_SAM, "roll", "You are Sam. Win dice by making lines that add up to 10. Roll a die!"),
        Step(_SAM, "place a1", "A 6! Put it in the top corner."),
        Step(_SAM, "done", "No line makes 10 yet. Say Done."),
        Step(_PIP, "roll"),
        Step(_PIP, "place b3"),
        Step(_PIP, "done"),
        Step(_SAM, "roll", "Your turn. Roll again."),
        Step(_SAM, "place c1", "A 4! 6 + 4 = 10. Put it in the same row as the 6. Gaps are fine."),
        Step(_SAM, "take row-1", "The top row makes 10. Pick that row and take it!"),
        Step(_SAM, "done", "Both dice go in your pile. Say Done."),
        Step(_PIP, "roll"),
        Step(_PIP, "place b4"),
        Step(_PIP, "done"),
        Step(
            _SAM,
            "take col-b",
            "Pip missed a ten! You can take it before you roll. Which line makes 10?",
            puzzle=True,
        ),
        Step(_SAM, "roll", "Well spotted! Now roll."),
        Step(_SAM, "place d2", "Put your 2 here, at the side."),
        Step(_SAM, "done", "Say Done."),
        Step(_PIP, "roll"),
        Step(_PIP, "place a4"),
        Step(_PIP, "done"),
    ),
    farewell="The biggest pile wins. Lines go across, down, or from corner to corner.",
)
