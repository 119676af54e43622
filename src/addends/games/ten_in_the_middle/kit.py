"""Ten in the Middle on paper: its printed kit, and scoring with real pieces."""

from pathlib import Path
from typing import Final

from addends.games.ten_in_the_middle.terms import TenInTheMiddleOptions
from addends.learning.rule_text import Scene, row
from addends.paper.kit import Directions, Kit, Language, Part, dice

_DICE: Final = 5
_TURNS: Final = 10
_MIDDLE: Final = (row("die", "6* 1 4* 2"), row("die", "6 + 4 =10"))

TAKE_HOME: Final = {
    Language.ENGLISH: Directions(
        goal="Roll dice into the middle, and take the ones that add up to ten.",
        needs=f"2 or more players, {_DICE} ordinary dice each, and a plate to be the middle. "
        "Borrow the dice from other games.",
        steps=(
            "Everyone rolls one die. The lowest goes first.",
            "On your turn, roll one of your dice into the middle.",
            "Take any dice from the middle that add up to exactly 10, before you roll or after. "
            "They are yours to roll again.",
            "Check each other’s sums. If the dice don’t make ten, just put them back.",
            "If you have no dice at the end of your turn, you are out.",
        ),
        ending=f"The last player with dice wins. Or stop after {_TURNS} turns each, and whoever "
        "has the most dice wins.",
        example=Scene("There is a ten in the middle: 6 + 4. Take those two dice.", _MIDDLE),
        question="“Which number do you hope to roll? How would it make ten?”",
    ),
    Language.SPANISH: Directions(
        goal="Lanza dados al centro y llévate los que sumen diez.",
        needs=f"2 o más jugadores, {_DICE} dados comunes para cada uno y un plato que sirva de "
        "centro. Pueden tomar los dados de otros juegos.",
        steps=(
            "Cada uno lanza un dado. Empieza quien saque el número más bajo.",
            "En tu turno, lanza uno de tus dados al centro.",
            "Llévate los dados del centro que sumen exactamente 10, antes o después de lanzar. "
            "Ahora son tuyos y puedes volver a lanzarlos.",
            "Revisen las sumas entre todos. Si los dados no suman diez, vuelven al centro.",
            "Si al final de tu turno no tienes dados, quedas fuera.",
        ),
        ending=f"Gana el último jugador que tenga dados. O paren después de {_TURNS} turnos cada "
        "uno, y gana quien tenga más dados.",
        example=Scene("Hay un diez en el centro: 6 + 4. Llévate esos dos dados.", _MIDDLE),
        question="«¿Qué número esperas sacar? ¿Cómo formarías un diez con él?»",
    ),
}


def _circle(options: TenInTheMiddleOptions, players: int) -> dict[str, object]:
    return {"players": players, "dice": options.dice}


KIT: Final = Kit[TenInTheMiddleOptions](
    parts=[Part("circle", "Circle", Path(__file__).with_name("printed") / "circle.typ", _circle)],
    gather=lambda options, players: [dice(options.dice * players, options.sides)],
    colour="teal",
)
