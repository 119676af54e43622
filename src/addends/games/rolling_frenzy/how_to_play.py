"""Rolling Frenzy's rules for children, and its tutorial."""

from typing import Final

from addends.games.rolling_frenzy.terms import TARGET_SIDES, RollingFrenzyOptions
from addends.language import Phrase, tr, trn
from addends.learning.tutoring.rule_text import Rule, RuleText, Scene, ours, row, section
from addends.learning.tutoring.tutorial import Cue, Tutorial

TIPS: Final = (Phrase("Work out how much more you need before you roll."),)


def rule_text(options: RollingFrenzyOptions) -> RuleText:
    example = _example(options)
    return RuleText(
        goal=_goal(options),
        example=example,
        sections=(
            section(
                tr("Get ready"),
                tr("Everyone gets four dice.")
                if options.sides == 6
                else tr("Everyone gets four nine-sided dice."),
                tr("Everyone rolls one. The highest holds the big twenty-sided die."),
                ours(tr("Players who tie for highest roll again.")),
            ),
            section(
                tr("A round"),
                tr("The holder rolls the big die. That number is the target."),
                ours(tr("If it is more than {highest}, roll again.", highest=options.highest))
                if options.highest < TARGET_SIDES
                else None,
                ours(tr("Everyone plays at the same time.")),
                tr("Roll one die as often as you like. Keep it, then go on to your next die."),
                tr("When you keep a die, choose: add it, or take it away.")
                if options.minus
                else None,
                tr("When the dice you kept make the target, grab the big die!")
                if options.minus
                else tr("When the dice you kept add up to the target, grab the big die!"),
                steps=True,
                scene=example,
            ),
            section(
                tr("Careful!"),
                tr("Once you keep a die, you can't roll it again."),
                ours(tr("You can use one, two, three or four dice. Only kept dice count.")),
                *map(ours, _going_out(options)),
                ours(tr("If everyone is out, the round does not count. Roll a new target.")),
                scene=_warning(options),
            ),
            section(
                tr("Who wins"),
                *_round_winner(options),
                *_ending(options),
                tr("Whoever won the most rounds wins the game."),
                ours(tr("If it is a tie, you share the win.")),
            ),
        ),
    )


def _goal(options: RollingFrenzyOptions) -> str:
    if options.minus:
        goal = tr("Add dice and take them away to make the target.")
    else:
        goal = tr("Roll dice that add up to the target.")
    pace = tr("Be first!") if options.is_race else tr("Take your time.")
    return f"{goal} {pace}"


def _example(options: RollingFrenzyOptions) -> Scene:
    is_small = options.highest < TARGET_SIDES
    if options.minus:
        target, first, second = (9, 6, 5) if is_small or options.sides == 6 else (13, 9, 8)
        caption = Phrase(
            "The target is {target}. You have kept {first} and {second}, which is {last} too many. "
            "Roll until you get a {last}, take it away, and grab!"
        )
    else:
        usual = (13, 6, 4) if options.sides == 6 else (18, 8, 7)
        target, first, second = (9, 4, 2) if is_small else usual
        caption = Phrase(
            "The target is {target}. You have kept {first} and {second}. "
            "Roll until you get a {last}, keep it, and grab!"
        )
    last = abs(target - first - second)
    begun = f"target:{target} = {first} + {second} {'−' if options.minus else '+'}"
    return Scene(
        caption.format(target=target, first=first, second=second, last=last),
        (row("die", f"{begun} _"), row("die", f"{begun} {last}*")),
    )


def _going_out(options: RollingFrenzyOptions) -> tuple[str, ...]:
    if options.minus:
        return (
            tr("You may go over the target, but you can't take away more than you have."),
            tr("You are out for the round if you grab with the wrong total."),
            tr("You are also out if your other dice can't get you there, or if you give up."),
        )
    return (
        tr("You are out for the round if you grab too soon or go over the target."),
        tr("You are also out if even sixes can't get you there, or if you give up.")
        if options.sides == 6
        else tr("You are also out if even nines can't get you there, or if you give up."),
    )


def _warning(options: RollingFrenzyOptions) -> Scene:
    if options.minus:
        return Scene(
            tr("You have 3, so you can't take away the 5. Add it to make 8, or roll it again."),
            (row("die", "3 + 5* =8"),),
        )
    return Scene(
        tr("The target is 8. Keeping the 5 would make 11, so roll it again."),
        (row("die", "target:8 = 6 + _"), row("die", "6 + 5* =11")),
    )


def _round_winner(options: RollingFrenzyOptions) -> tuple[str, ...]:
    no_race = tr("There is no race. Wait until everyone has grabbed or is out.")
    holder = tr("One of the winners holds the big die next.")
    if options.all_score:
        return no_race, tr("Everyone who made the target wins the round."), holder
    if options.calm:
        return no_race, tr("Whoever made the target in the fewest rolls wins the round."), holder
    return (tr("The first right grab wins the round. That player holds the big die next."),)


def _ending(options: RollingFrenzyOptions) -> tuple[Rule | str, ...]:
    if not options.seconds:
        return (trn("Play {count} round.", "Play {count} rounds.", options.rounds),)
    minutes, seconds = divmod(options.seconds, 60)
    return (
        trn("Play for {count} second.", "Play for {count} seconds.", options.seconds)
        if seconds
        else trn("Play for {count} minute.", "Play for {count} minutes.", minutes),
        ours(
            tr("On a screen, the big die rolls itself if its holder waits five seconds."),
            on_screen=True,
        ),
        ours(tr("When time is up, finish the round that you are in.")),
    )


_SAM, _PIP = range(2)


def tutorial(options: RollingFrenzyOptions) -> Tutorial:
    """Both make 9. Then Pip grabs too soon, and Sam makes 7, with a minus if the game has one."""
    roll = Cue(_SAM, "roll", tr("Roll a die."))
    pip_grabs = [Cue(_PIP, move) for move in ("roll", "keep", "roll", "keep", "grab")]
    if options.minus:
        last_dice = "4 2"
        finish = [
            Cue(_SAM, "keep", tr("You may go over. Add it!")),
            roll,
            Cue(_SAM, "subtract", tr("Add it, or take it away?"), puzzle=True),
        ]
    else:
        last_dice, finish = "2", [Cue(_SAM, "keep", tr("Keep it, or roll again?"), puzzle=True)]
    return Tutorial(
        players=(tr("Sam"), tr("Pip")),
        learner=_SAM,
        options={"rounds": 2, "all_score": True, "sides": options.sides, "minus": options.minus},
        draws={"target": "9 7", "die": f"5 6 4 6 3 3 3 5 {last_dice}"},
        steps=(
            Cue(_SAM, "start", tr("You are Sam. Roll the big die!")),
            Cue(_SAM, "roll", tr("Make 9. Roll!")),
            Cue(_SAM, "keep", tr("Keep it.")),
            roll,
            Cue(_SAM, "roll", tr("5 + 6 = 11. Too many! Roll again.")),
            Cue(_SAM, "keep", tr("Keep it.")),
            Cue(_SAM, "grab", tr("5 + 4 = 9. Grab!")),
            *pip_grabs,
            Cue(_SAM, "start", tr("Roll the big die!")),
            *pip_grabs,
            Cue(_SAM, "roll", tr("Pip grabbed too soon. You roll!")),
            Cue(_SAM, "keep", tr("Keep it.")),
            roll,
            *finish,
            Cue(_SAM, "grab", tr("What now?"), puzzle=True),
        ),
        farewell=tr("In a race, the first right grab wins!"),
    )
