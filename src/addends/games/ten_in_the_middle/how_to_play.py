"""Ten in the Middle's rules for children, and its tutorial."""

from typing import Final

from addends.games.shared.words import counted
from addends.games.ten_in_the_middle.terms import TenInTheMiddleOptions
from addends.learning.rule_text import RuleText, Scene, Section, ours, row, section
from addends.learning.tutorial import Step, Tutorial

_EXAMPLE: Final = Scene(
    "There is a ten in the middle: 6 + 4. Take those two dice.",
    (row("die", "6* 1 4* 2"), row("die", "6 + 4 =10")),
)


def rule_text(options: TenInTheMiddleOptions) -> RuleText:
    return RuleText(
        goal="Roll dice into the middle. Take the ones that add up to ten. Don't run out!",
        example=_EXAMPLE,
        sections=(
            section(
                "Get ready",
                f"Everyone gets a pile of {options.dice} dice.",
                f"Use dice with {options.sides} sides." if options.sides != 6 else None,
                "Everyone rolls one die. The lowest goes first.",
                ours("Players who tie for lowest roll again."),
            ),
            section(
                "Your turn",
                "Roll one die from your pile into the middle.",
                "Take any dice that add up to 10.",
                'Say "done".',
                steps=True,
                scene=_EXAMPLE,
            ),
            section(
                "Taking a ten",
                ours("Take as many tens as you can find, before you roll or after."),
                ours("The dice you take go in your pile, and you can roll them again."),
                "If you miss a ten, the next player can have it.",
                "If your dice don't make ten, they go back and you try again. You lose nothing."
                if options.gentle
                else None,
                scene=Scene("A ten can have more than two dice.", (row("die", "5 + 3 + 2 =10"),)),
            ),
            *([] if options.gentle else [_challenges(options)]),
            section(
                "Who wins",
                ours("If you have no dice after your turn or after a challenge, you are out."),
                "The last player with dice wins.",
                f"Or stop when everyone has had {counted(options.turns, 'turn')}. "
                "Then the biggest pile wins."
                if options.turns
                else None,
                ours("If it is a tie, you share the win.") if options.turns else None,
            ),
        ),
        tips=("Check the middle before you roll.", "A ten with more dice makes your pile bigger."),
    )


def _challenges(options: TenInTheMiddleOptions) -> Section:
    return section(
        "Check each other",
        ours("The dice that a player took stay on show until the next roll. Add them up!"),
        ours("Not ten? If you are still in, you can challenge. Say what they really make."),
        "If you are right, that player gives you as many dice as they took, and one more.",
        ours("If they don't have that many, they give you all they have."),
        ours("A wrong challenge costs nothing. Each mistake can be challenged only once."),
        "On the very last turn, dice that don't make ten just go back." if options.turns else None,
        scene=Scene(
            'Someone took 6 and 5. Say "11!" and they give you three dice.',
            (row("die", "6 + 5 =11"),),
        ),
    )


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
