"""What Dice Battle X and Ten in the Middle say alike: rules, prompts, hints and tutorial cues."""

from addends.games.shared.making import spelt
from addends.language import tr, trn
from addends.learning.tutoring.rule_text import Rule, Section, ours, section
from addends.learning.tutoring.tutorial import Cue


def getting_ready(dice: int, sides: int, *more: Rule | str | None) -> Section:
    return section(
        tr("Get ready"),
        trn("Everyone gets a pile of {count} die.", "Everyone gets a pile of {count} dice.", dice),
        trn("Use dice with {count} side.", "Use dice with {count} sides.", sides)
        if sides != 6
        else None,
        *more,
        tr("Everyone rolls one die. The lowest goes first."),
        ours(tr("Players who tie for lowest roll again.")),
    )


def taking(make: int, sides: int) -> list[Rule]:
    lone = [ours(tr("One die that shows {target} is enough by itself.", target=make))]
    on_screen = tr(
        "On a screen, your die rolls by itself. Taking ends your turn, unless you go straight on "
        "to take more. If you can't take, tap “No {target}”.",
        target=spelt(make),
    )
    return [
        *(lone if make <= sides else []),
        ours(tr("The dice you take go in your pile, and you can roll them again.")),
        ours(on_screen, on_screen=True),
    ]


def is_a_sum(dice: int, make: int, sides: int) -> bool:
    """Whether so many dice are something to add up. If not, the turn ends by itself."""
    return dice > (1 if sides < make else 0)


def looking_prompt(make: int, *, took: bool) -> str:
    return tr("Any more?") if took else tr("Make {target}!", target=make)


def none_here(make: int) -> str:
    return tr("No {target} here.", target=spelt(make))


def passing(seat: int, make: int, dice: int = 2) -> Cue:
    """A tutorial's turn with no take. Its dice have six sides."""
    return Cue(seat, "done", none_here(make) if is_a_sum(dice, make, 6) else "")
