"""Rolling Frenzy's rules for children, and its tutorial."""

from typing import Final

from addends.games.rolling_frenzy.terms import RollingFrenzyOptions
from addends.games.shared.words import counted
from addends.learning.rule_text import Rule, RuleText, Scene, ours, row, section
from addends.learning.tutorial import Step, Tutorial

_EXAMPLE: Final = Scene(
    "The target is 13. You have kept 6 and 4. Roll until you get a 3, keep it, and grab!",
    (row("die", "target:13 = 6 + 4 + _"), row("die", "target:13 = 6 + 4 + 3*")),
)


def rule_text(options: RollingFrenzyOptions) -> RuleText:
    pace = "Be first!" if options.is_race else "Take your time."
    return RuleText(
        goal=f"Roll dice that add up to the target. {pace}",
        example=_EXAMPLE,
        sections=(
            section(
                "Get ready",
                "Everyone gets four dice.",
                "Everyone rolls one. The highest holds the big twenty-sided die.",
                ours("Players who tie for highest roll again."),
            ),
            section(
                "A round",
                "The holder rolls the big die. That number is the target.",
                ours("Everyone plays at the same time."),
                "Roll one die as often as you like. Keep it, then go on to your next die.",
                "When the dice you kept add up to the target, grab the big die!",
                steps=True,
                scene=_EXAMPLE,
            ),
            section(
                "Careful!",
                "Once you keep a die, you can't roll it again.",
                ours("You can use one, two, three or four dice. Only kept dice count."),
                ours("You are out for the round if you grab too soon or go over the target."),
                ours("You are also out if even sixes can't get you there, or if you give up."),
                ours("If everyone is out, the round does not count. Roll a new target."),
                scene=Scene(
                    "The target is 8. Keeping the 5 would make 11, so roll it again.",
                    (row("die", "target:8 = 6 + _"), row("die", "6 + 5* =11")),
                ),
            ),
            section(
                "Who wins",
                *_round_winner(options),
                *_ending(options),
                "Whoever won the most rounds wins the game.",
                ours("If it is a tie, you share the win."),
            ),
        ),
        tips=("Work out how much more you need before you roll.",),
    )


def _round_winner(options: RollingFrenzyOptions) -> tuple[str, ...]:
    no_race = "There is no race. Wait until everyone has grabbed or is out."
    holder = "One of the winners holds the big die next."
    if options.all_score:
        return no_race, "Everyone who made the target wins the round.", holder
    if options.calm:
        return no_race, "Whoever made the target in the fewest rolls wins the round.", holder
    return ("The first right grab wins the round. That player holds the big die next.",)


def _ending(options: RollingFrenzyOptions) -> tuple[Rule | str, ...]:
    if not options.seconds:
        return (f"Play {counted(options.rounds, 'round')}.",)
    minutes, seconds = divmod(options.seconds, 60)
    length = f"{options.seconds} seconds" if seconds else counted(minutes, "minute")
    return f"Play for {length}.", ours("When time is up, finish the round that you are in.")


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
