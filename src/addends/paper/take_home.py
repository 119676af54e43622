"""A game to play at home with ordinary cards or dice, and a slip to bring back.

Only a game that needs nothing else has one.
"""

from typing import Any, Final

from addends.engine.options import Options
from addends.language import Phrase, languages, reading, tr
from addends.paper.kit import Part, Printable, TakeHome
from addends.paper.typesetter import TEMPLATES

_LANGUAGES: Final = ("en", "es")


def take_home_part(game: Printable, take_home: TakeHome) -> Part[Any]:
    def pages(options: Options, _players: int) -> dict[str, object]:
        return {"pages": [_page(game, take_home, options, code) for code in _LANGUAGES]}

    return Part(
        "take-home",
        Phrase("Take-home sheet, in English and Spanish"),
        TEMPLATES / "take-home.typ",
        pages,
        each="player",
        optional=True,
    )


def _page(game: Printable, take_home: TakeHome, options: Options, code: str) -> dict[str, object]:
    with reading(languages()[code]()):
        words = game_words(game.title) | _slip_words()
        return {"language": code, "words": words, "directions": take_home(options)}


def game_words(title: str) -> dict[str, str]:
    """Worded here and not in a template, since one PDF may be in several languages."""
    return {
        "needs": tr("You need"),
        "steps": tr("How to play"),
        "ending": tr("Who wins"),
        "question": tr("Ask your child"),
        "played": tr("We played {game}", game=title),
    }


def _slip_words() -> dict[str, str]:
    return {
        "subtitle": tr("Play at home"),
        "letter": tr(
            "Dear family, here is an adding game to play together. Let your child do the "
            "adding, aloud. Fingers are welcome, and there is no hurry."
        ),
        "slip": tr("Cut off this slip and bring it back to school"),
        "name": tr("Child’s name"),
        "partner": tr("Played with"),
        "date": tr("Date"),
        "signature": tr("Grown-up’s signature"),
        "sum": tr("A sum that I made"),
        "teacher": tr("For the teacher"),
    }
