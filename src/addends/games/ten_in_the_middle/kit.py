"""Ten in the Middle on paper: its printed kit, and scoring with real pieces."""

from pathlib import Path
from typing import Final

from addends.games.shared.making import spelt
from addends.games.ten_in_the_middle.how_to_play import in_the_middle
from addends.games.ten_in_the_middle.terms import TenInTheMiddleOptions
from addends.language import Phrase, tr
from addends.paper.kit import Directions, Kit, Part, dice


def take_home(options: TenInTheMiddleOptions) -> Directions:
    target = spelt(options.make)
    return Directions(
        goal=tr(
            "Roll dice into the middle, and take the ones that add up to {target}.", target=target
        ),
        needs=tr(
            "2 or more players, 5 ordinary dice each, and a plate to be the middle. "
            "Borrow the dice from other games."
        ),
        steps=(
            tr("Everyone rolls one die. The lowest goes first."),
            tr("On your turn, roll one of your dice into the middle."),
            tr(
                "Take any dice from the middle that add up to exactly {target}, before you roll "
                "or after. They are yours to roll again.",
                target=options.make,
            ),
            tr(
                "Check each other’s sums. If the dice don’t make {target}, just put them back.",
                target=target,
            ),
            tr("If you have no dice at the end of your turn, you are out."),
        ),
        ending=tr(
            "The last player with dice wins. Or stop after 10 turns each, and whoever has the "
            "most dice wins."
        ),
        example=in_the_middle(options.make, 6),
        question=tr(
            "“Which number do you hope to roll? How would it make {target}?”", target=target
        ),
        total=options.make,
    )


def _circle(options: TenInTheMiddleOptions, players: int) -> dict[str, object]:
    return {
        "players": players,
        "dice": options.dice,
        "make": options.make,
        "spelt": spelt(options.make),
    }


KIT: Final = Kit[TenInTheMiddleOptions](
    parts=[
        Part(
            "circle", Phrase("Circle"), Path(__file__).with_name("printed") / "circle.typ", _circle
        )
    ],
    gather=lambda options, players: [dice(options.dice * players, options.sides)],
    colour="teal",
)
