"""Rolling Frenzy's rules for children, and its tutorial."""

from typing import Final

from addends.games.rolling_frenzy.terms import RollingFrenzyOptions
from addends.language import Phrase, tr, trn
from addends.learning.rule_text import Rule, RuleText, Scene, ours, row, section
from addends.learning.tutorial import Cue, Tutorial

TIPS: Final = (Phrase("Work out how much more you need before you roll."),)


def rule_text(options: RollingFrenzyOptions) -> RuleText:
    example = Scene(
        tr("The target is 13. You have kept 6 and 4. Roll until you get a 3, keep it, and grab!"),
        (row("die", "target:13 = 6 + 4 + _"), row("die", "target:13 = 6 + 4 + 3*")),
    )
    return RuleText(
        goal=tr("Roll dice that add up to the target. Be first!")
        if options.is_race
        else tr("Roll dice that add up to the target. Take your time."),
        example=example,
        sections=(
            section(
                tr("Get ready"),
                tr("Everyone gets four dice."),
                tr("Everyone rolls one. The highest holds the big twenty-sided die."),
                ours(tr("Players who tie for highest roll again.")),
            ),
            section(
                tr("A round"),
                tr("The holder rolls the big die. That number is the target."),
                ours(tr("Everyone plays at the same time.")),
                tr("Roll one die as often as you like. Keep it, then go on to your next die."),
                tr("When the dice you kept add up to the target, grab the big die!"),
                steps=True,
                scene=example,
            ),
            section(
                tr("Careful!"),
                tr("Once you keep a die, you can't roll it again."),
                ours(tr("You can use one, two, three or four dice. Only kept dice count.")),
                ours(tr("You are out for the round if you grab too soon or go over the target.")),
                ours(tr("You are also out if even sixes can't get you there, or if you give up.")),
                ours(tr("If everyone is out, the round does not count. Roll a new target.")),
                scene=Scene(
                    tr("The target is 8. Keeping the 5 would make 11, so roll it again."),
                    (row("die", "target:8 = 6 + _"), row("die", "6 + 5* =11")),
                ),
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


def tutorial() -> Tutorial:
    return Tutorial(
        players=(tr("Sam"), tr("Pip")),
        learner=_SAM,
        options={"rounds": 2, "all_score": True},
        draws={"target": "9 12", "die": "5 6 4 6 3 6 5 4 4 1 4"},
        steps=(
            Cue(_SAM, "start", tr("You are Sam. Roll the big die to get a target.")),
            Cue(_SAM, "roll", tr("The target is 9. Make 9 with your own dice. Roll one!")),
            Cue(_SAM, "keep", tr("A 5 is a good start. Keep it.")),
            Cue(_SAM, "roll", tr("You have 5. You need 4 more. Roll your next die.")),
            Cue(_SAM, "roll", tr("5 + 6 is 11. Too many! Don't keep it. Roll again.")),
            Cue(_SAM, "keep", tr("A 4! Keep it.")),
            Cue(_SAM, "grab", tr("5 + 4 = 9. That is the target. Grab the big die!")),
            Cue(_PIP, "roll"),
            Cue(_PIP, "keep"),
            Cue(_PIP, "roll"),
            Cue(_PIP, "keep"),
            Cue(_PIP, "grab"),
            Cue(_SAM, "start", tr("You both made 9. Roll a new target.")),
            Cue(_PIP, "roll"),
            Cue(_PIP, "keep"),
            Cue(_PIP, "roll"),
            Cue(_PIP, "keep"),
            Cue(_PIP, "grab"),
            Cue(
                _SAM,
                "roll",
                tr("Pip grabbed with 6 + 5. That is not 12, so Pip is out. Now you roll."),
            ),
            Cue(_SAM, "keep", tr("Keep the 4.")),
            Cue(_SAM, "roll", tr("Roll your next die.")),
            Cue(_SAM, "keep", tr("Keep this 4 too.")),
            Cue(_SAM, "roll", tr("Double 4 is 8. Roll your next die.")),
            Cue(_SAM, "roll", tr("You need 4 more. Roll again to try for a 4.")),
            Cue(_SAM, "keep", tr("Does this one make 12? Keep it, or roll again?"), puzzle=True),
            Cue(_SAM, "grab", tr("You made 12. What now?"), puzzle=True),
        ),
        farewell=tr("Most rounds wins. In a race, only the first right grab counts, so be quick!"),
    )
