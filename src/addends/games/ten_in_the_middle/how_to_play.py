"""Ten in the Middle's rules for children, and its tutorial."""

from typing import Final

from addends.games.shared.dice_tens import getting_ready, passing, taking
from addends.games.shared.making import TEN, example, fewest_dice, group, spelt
from addends.games.ten_in_the_middle.terms import Take, TenInTheMiddleOptions
from addends.language import Phrase, listed, tr, trn
from addends.learning.tutoring.rule_text import RuleText, Scene, Section, ours, row, section
from addends.learning.tutoring.tutorial import Cue, Tutorial
from addends.sums.problems import added, equation

TIPS: Final = (
    Phrase("Check all the dice. The last player may have missed some."),
    Phrase("The more dice you take at once, the bigger your pile."),
)


def in_the_middle(make: int, sides: int) -> Scene:
    first, *rest = faces = example(make, sides)
    if make == TEN:
        caption = tr("There is a ten in the middle: 6 + 4. Take those two dice.")
    else:
        caption = tr("{sum} makes {target}. Take those dice.", sum=added(faces), target=make)
    middle = " ".join([f"{first}* 1", *(f"{face}*" for face in rest), "2"])
    return Scene(caption, (row("die", middle), row("die", group(faces, make))))


def rule_text(options: TenInTheMiddleOptions) -> RuleText:
    make, target = options.make, spelt(options.make)
    scene = in_the_middle(make, options.sides)
    longer = example(make, options.sides, count=len(example(make, options.sides)) + 1)
    return RuleText(
        goal=tr(
            "Roll dice into the middle. Take the ones that add up to {target}. Don't run out!",
            target=target,
        ),
        example=scene,
        sections=(
            getting_ready(options.dice, options.sides),
            section(
                tr("Your turn"),
                tr("Roll one die from your pile into the middle."),
                tr("Take any dice that add up to {target}.", target=make),
                tr('Say "done".'),
                steps=True,
                scene=scene,
            ),
            section(
                tr("Making {target}", target=target),
                ours(
                    tr(
                        "Make {target} as often as you can, before you roll or after.",
                        target=target,
                    )
                ),
                *taking(make, options.sides),
                ours(
                    tr(
                        "On a screen, drag your last die onto the big {target} to take at once.",
                        target=make,
                    ),
                    on_screen=True,
                ),
                tr("If you miss a chance, the next player can have it."),
                tr(
                    "If your dice don't make {target}, they go back and you try again. "
                    "You lose nothing.",
                    target=target,
                )
                if options.gentle
                else None,
                scene=Scene(
                    tr("You can use more dice to make {target}.", target=target),
                    (row("die", group(longer, make)),),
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
    target, total = spelt(options.make), options.make + 1
    wrong = example(total, 6)
    return section(
        tr("Check each other"),
        ours(tr("The dice that a player took stay on show until the next roll. Add them up!")),
        ours(
            tr(
                "Not {target}? If you are still in, you can challenge. Say what they really make.",
                target=target,
            )
        ),
        tr("If you are right, that player gives you as many dice as they took, and one more."),
        ours(tr("If they don't have that many, they give you all they have.")),
        ours(tr("A wrong challenge costs nothing. Each mistake can be challenged only once.")),
        ours(
            tr("On a screen with nobody else to check them, your dice are checked at once."),
            on_screen=True,
        ),
        tr("On the very last turn, dice that don't make {target} just go back.", target=target)
        if options.turns
        else None,
        scene=Scene(
            trn(
                'Someone took {dice}. Say "{total}!" and they give you {count} die.',
                'Someone took {dice}. Say "{total}!" and they give you {count} dice.',
                len(wrong) + 1,
                dice=listed(wrong),
                total=total,
            ),
            (row("die", group(wrong, total)),),
        ),
    )


_SAM, _PIP = range(2)


def tutorial(options: TenInTheMiddleOptions) -> Tutorial:
    """Sam takes a short sum, then finds a longer one, and then catches Pip's mistake."""
    make = options.make
    short = example(make, 6)
    longer = example(make, 6, count=len(short) + 1)
    # The two take turns, so each count of dice is chosen for Sam to roll the last.
    wrong = example(make + 1, 6, count=2 if fewest_dice(make + 1, 6) <= 2 else 4)
    spare = [face for face in longer[1:] if face != short[-1]][: len(longer) % 2]
    later = sorted(longer)
    for face in spare:
        later.remove(face)
    to_short = (*short[:-1], *spare, short[-1])
    done = Cue(_SAM, "done")
    steps = (
        Cue(_SAM, "roll"),
        passing(_SAM, make, dice=1),
        *_rolling(len(to_short) - 1, make),
        Cue(_SAM, str(Take(short)), tr("{equation}. Take it!", equation=equation(short))),
        done,
        *_rolling(len(later), make),
        Cue(_SAM, str(Take(longer)), tr("Now use more dice!"), puzzle=True),
        done,
        *_rolling(len(wrong), make),
        passing(_SAM, make),
        Cue(_PIP, str(Take(wrong)), tr("Watch Pip!")),
        Cue(_PIP, "roll"),
        Cue(_PIP, "done"),
        Cue(_SAM, f"challenge {make + 1}", tr("Is it {target}?", target=make), puzzle=True),
    )
    return Tutorial(
        players=(tr("Sam"), tr("Pip")),
        learner=_SAM,
        options={"dice": steps.count(Cue(_PIP, "roll")), "make": make},
        draws={"die": " ".join(map(str, [*to_short, *later, *wrong, 1]))},
        steps=steps,
        farewell=tr("The last player with dice wins!"),
    )


def _rolling(dice: int, make: int) -> list[Cue]:
    """Pip and Sam roll an even number of dice, and Sam's last turn is left open."""
    both = [Cue(_PIP, "roll"), Cue(_PIP, "done"), Cue(_SAM, "roll")]
    return ([*both, passing(_SAM, make)] * (dice // 2))[:-1]
