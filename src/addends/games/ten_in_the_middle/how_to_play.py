"""Ten in the Middle's rules for children, and its tutorial."""

from typing import Final

from addends.games.ten_in_the_middle.terms import TenInTheMiddleOptions
from addends.language import Phrase, tr, trn
from addends.learning.rule_text import RuleText, Scene, Section, ours, row, section
from addends.learning.tutorial import Cue, Tutorial

TIPS: Final = (
    Phrase("Check the middle before you roll."),
    Phrase("A ten with more dice makes your pile bigger."),
)


def rule_text(options: TenInTheMiddleOptions) -> RuleText:
    example = Scene(
        tr("There is a ten in the middle: 6 + 4. Take those two dice."),
        (row("die", "6* 1 4* 2"), row("die", "6 + 4 =10")),
    )
    return RuleText(
        goal=tr("Roll dice into the middle. Take the ones that add up to ten. Don't run out!"),
        example=example,
        sections=(
            section(
                tr("Get ready"),
                trn(
                    "Everyone gets a pile of {count} die.",
                    "Everyone gets a pile of {count} dice.",
                    options.dice,
                ),
                trn("Use dice with {count} side.", "Use dice with {count} sides.", options.sides)
                if options.sides != 6
                else None,
                tr("Everyone rolls one die. The lowest goes first."),
                ours(tr("Players who tie for lowest roll again.")),
            ),
            section(
                tr("Your turn"),
                tr("Roll one die from your pile into the middle."),
                tr("Take any dice that add up to 10."),
                tr('Say "done".'),
                steps=True,
                scene=example,
            ),
            section(
                tr("Taking a ten"),
                ours(tr("Take as many tens as you can find, before you roll or after.")),
                ours(tr("The dice you take go in your pile, and you can roll them again.")),
                tr("If you miss a ten, the next player can have it."),
                tr("If your dice don't make ten, they go back and you try again. You lose nothing.")
                if options.gentle
                else None,
                scene=Scene(
                    tr("A ten can have more than two dice."), (row("die", "5 + 3 + 2 =10"),)
                ),
            ),
            *([] if options.gentle else [_challenges(options)]),
            section(
                tr("Who wins"),
                ours(tr("If you have no dice after your turn or after a challenge, you are out.")),
                tr("The last player with dice wins."),
                trn(
                    "Or stop when everyone has had {count} turn. Then the biggest pile wins.",
                    "Or stop when everyone has had {count} turns. Then the biggest pile wins.",
                    options.turns,
                )
                if options.turns
                else None,
                ours(tr("If it is a tie, you share the win.")) if options.turns else None,
            ),
        ),
    )


def _challenges(options: TenInTheMiddleOptions) -> Section:
    return section(
        tr("Check each other"),
        ours(tr("The dice that a player took stay on show until the next roll. Add them up!")),
        ours(tr("Not ten? If you are still in, you can challenge. Say what they really make.")),
        tr("If you are right, that player gives you as many dice as they took, and one more."),
        ours(tr("If they don't have that many, they give you all they have.")),
        ours(tr("A wrong challenge costs nothing. Each mistake can be challenged only once.")),
        ours(
            tr("On a screen with nobody else to check them, your dice are checked at once."),
            on_screen=True,
        ),
        tr("On the very last turn, dice that don't make ten just go back.")
        if options.turns
        else None,
        scene=Scene(
            tr('Someone took 6 and 5. Say "11!" and they give you three dice.'),
            (row("die", "6 + 5 =11"),),
        ),
    )


_SAM, _PIP = range(2)


def tutorial() -> Tutorial:
    return Tutorial(
        players=(tr("Sam"), tr("Pip")),
        learner=_SAM,
        options={"dice": 4},
        draws={"die": "6 3 4 2 5 6 5 1"},
        steps=(
            Cue(
                _SAM,
                "roll",
                tr("You are Sam. Win dice by finding tens. Roll a die into the middle!"),
            ),
            Cue(_SAM, "done", tr("A 6 is not 10. Say Done.")),
            Cue(_PIP, "roll"),
            Cue(_PIP, "done"),
            Cue(_SAM, "roll", tr("Your turn. Roll again.")),
            Cue(_SAM, "take 6 4", tr("6 + 4 = 10! Pick those two dice, and take them.")),
            Cue(_SAM, "done", tr("They go in your pile. Say Done.")),
            Cue(_PIP, "roll"),
            Cue(_PIP, "done"),
            Cue(_SAM, "roll", tr("Roll again.")),
            Cue(
                _SAM,
                "take 5 3 2",
                tr("A ten can have more than two dice. Can you see one?"),
                puzzle=True,
            ),
            Cue(_SAM, "done", tr("Three dice for you! Say Done.")),
            Cue(_PIP, "roll"),
            Cue(_PIP, "done"),
            Cue(_SAM, "roll", tr("Roll again.")),
            Cue(_SAM, "done", tr("6 and 5 don't make 10. Say Done.")),
            Cue(_PIP, "take 6 5", tr("Watch Pip carefully. Anyone can make a mistake!")),
            Cue(_PIP, "roll"),
            Cue(_PIP, "done"),
            Cue(
                _SAM,
                "challenge 11",
                tr("Pip took 6 and 5. That is not 10! Say so, and say what they really make."),
                puzzle=True,
            ),
        ),
        farewell=tr("Pip had to hand you the last of the dice. The last player with dice wins!"),
    )
