"""Two rounds of Rolling Frenzy without the race, so that there is time to think."""

from typing import Final

from addends.learning.tutorial import Step, Tutorial

_SAM, _PIP = range(2)

TUTORIAL: Final = Tutorial(
    players=("Sam", "Pip"),
    learner=_SAM,
    options={"rounds": 2, "all_score": True},
    draws={"target": "9 12", "die": "5 6 4 6 3 6 5 4 4 1 4"},
    steps=(
        Step(_SAM, "start", "You are Sam. Roll the big die to get a target."),
        Step(_SAM, "roll", "The target is 9. Make 9 with your own dice. Roll one!"),
        Step(_SAM, "keep", "A 5 is a good start. Keep it."),
        Step(_SAM, "roll", "You have 5. You need 4 more. Roll your next die."),
        Step(_SAM, "roll", "5 + 6 is 11. Too many! Don't keep it. Roll again."),
        Step(_SAM, "keep", "A 4! Keep it."),
        Step(_SAM, "grab", "5 + 4 = 9. That is the target. Grab the big die!"),
        Step(_PIP, "roll"),
        Step(_PIP, "keep"),
        Step(_PIP, "roll"),
        Step(_PIP, "keep"),
        Step(_PIP, "grab"),
        Step(_SAM, "start", "You both made 9. Roll a new target."),
        Step(_PIP, "roll"),
        Step(_PIP, "keep"),
        Step(_PIP, "roll"),
        Step(_PIP, "keep"),
        Step(_PIP, "grab"),
        Step(_SAM, "roll", "Pip grabbed with 6 + 5. That is not 12, so Pip is out. Now you roll."),
        Step(_SAM, "keep", "Keep the 4."),
        Step(_SAM, "roll", "Roll your next die."),
        Step(_SAM, "keep", "Keep this 4 too."),
        Step(_SAM, "roll", "Double 4 is 8. Roll your next die."),
        Step(_SAM, "roll", "You need 4 more. Roll again to try for a 4."),
        Step(_SAM, "keep", "Does this one make 12? Keep it, or roll again?", puzzle=True),
        Step(_SAM, "grab", "You made 12. What now?", puzzle=True),
    ),
    farewell="Most rounds wins. In a race, only the first right grab counts, so be quick!",
)
