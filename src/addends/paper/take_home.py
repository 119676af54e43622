"""A game to play at home with ordinary cards or dice, and a slip to bring back.

Only a game that needs nothing else has one.
"""

from collections.abc import Sequence
from typing import Any, Final

from addends.paper.document import Sheet
from addends.paper.kit import Language, Part, Printable
from addends.paper.rule_sheet import game_facts
from addends.paper.typesetter import TEMPLATES

_TEMPLATE: Final = TEMPLATES / "take-home.typ"
_WORDS: Final = {
    Language.ENGLISH: {
        "subtitle": "Play at home",
        "letter": "Dear family, here is an adding game to play together. Let your child do the "
        "adding, aloud. Fingers are welcome, and there is no hurry.",
        "needs": "You need",
        "steps": "How to play",
        "ending": "Who wins",
        "question": "Ask your child",
        "slip": "Cut off this slip and bring it back to school",
        "played": "We played",
        "name": "Child’s name",
        "partner": "Played with",
        "date": "Date",
        "signature": "Grown-up’s signature",
        "sum": "A ten that I made",
        "teacher": "For the teacher",
    },
    Language.SPANISH: {
        "subtitle": "Para jugar en casa",
        "letter": "Querida familia: este es un juego de sumas para jugar juntos. Dejen que su "
        "hijo o hija haga las sumas en voz alta. Puede usar los dedos, y no hay prisa.",
        "needs": "Necesitan",
        "steps": "Cómo se juega",
        "ending": "Quién gana",
        "question": "Pregunten",
        "slip": "Recorten este talón y devuélvanlo a la escuela",
        "played": "Jugamos a",
        "name": "Nombre del niño o de la niña",
        "partner": "Jugó con",
        "date": "Fecha",
        "signature": "Firma de un adulto",
        "sum": "Un diez que formé",
        "teacher": "Para el docente",
    },
}


def take_home_sheet(game: Printable, languages: Sequence[Language], copies: int) -> Sheet:
    """A page for each language."""
    return Sheet(_TEMPLATE, _data(game, languages) | {"game": game_facts(game)}, copies=copies)


def take_home_part(game: Printable) -> Part[Any] | None:
    if not game.take_home:
        return None
    return Part(
        "take-home",
        "Take-home sheet, in English and Spanish",
        _TEMPLATE,
        lambda *_: _data(game, list(Language)),
        each="player",
        optional=True,
    )


def _data(game: Printable, languages: Sequence[Language]) -> dict[str, object]:
    directions = game.take_home or {}
    pages = [
        {"language": language, "words": _WORDS[language], "directions": directions[language]}
        for language in languages
    ]
    return {"pages": pages}
