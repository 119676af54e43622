"""Ten in the Middle on paper: its printed kit, and scoring with real pieces."""

from pathlib import Path
from typing import Final

from addends.games.shared.making import spelt
from addends.games.ten_in_the_middle.terms import TenInTheMiddleOptions
from addends.language import Phrase, tr
from addends.learning.rule_text import Scene, row
from addends.paper.kit import Directions, Kit, Part, dice


def take_home() -> Directions:
    return Directions(
        goal=tr("Roll dice into the middle, and take the ones that add up to ten."),
        needs=tr(
            "2 or more players, 5 ordinary dice each, and a plate to be the middle. "
            "Borrow the dice from other games."
        ),
        steps=(
            tr("Everyone rolls one die. The lowest goes first."),
            tr("On your turn, roll one of your dice into the middle."),
            tr(
                "Take any dice from the middle that add up to exactly 10, before you roll or "
                "after. They are yours to roll again."
            ),
            tr("Check each other’s sums. If the dice don’t make ten, just put them back."),
            tr("If you have no dice at the end of your turn, you are out."),
        ),
        ending=tr(
            "The last player with dice wins. Or stop after 10 turns each, and whoever has the "
            "most dice wins."
        ),
        example=Scene(
            tr("There is a ten in the middle: 6 + 4. Take those two dice."),
            (row("die", "6* 1 4* 2"), row("die", "6 + 4 =10")),
        ),
        question=tr("“Which number do you hope to roll? How would it make ten?”"),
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
