"""A game to play at home with ordinary cards or dice, and a slip to bring back.

Only a game that needs nothing else has one.
"""

from collections.abc import Sequence
from typing import Any, Final

from addends.engine.errors import AddendsError
from addends.engine.options import Options
from addends.language import Phrase, languages, reading, tr
from addends.paper.document import Sheet
from addends.paper.kit import Part, Printable
from addends.paper.rule_sheet import game_facts
from addends.paper.typesetter import TEMPLATES

BOTH_LANGUAGES: Final = ("en", "es")
_TEMPLATE: Final = TEMPLATES / "take-home.typ"


def take_home_sheet(game: Printable, codes: Sequence[str], copies: int) -> Sheet:
    """A page for each language."""
    pages = _pages(game, game.rules.options(), codes)
    return Sheet(_TEMPLATE, pages | {"game": game_facts(game)}, copies=copies)


def take_home_part(game: Printable) -> Part[Any]:
    return Part(
        "take-home",
        Phrase("Take-home sheet, in English and Spanish"),
        _TEMPLATE,
        lambda options, _players: _pages(game, options, BOTH_LANGUAGES),
        each="player",
        optional=True,
    )


def _pages(game: Printable, options: Options, codes: Sequence[str]) -> dict[str, object]:
    """Worded here and not in the template, since one sheet may be in two languages."""
    if game.take_home is None:
        raise AddendsError(tr("{game} has no take-home sheet", game=game.title))
    pages = []
    for code in codes:
        with reading(languages()[code]()):
            words, directions = _words(game.title), game.take_home(options)
        pages.append({"language": code, "words": words, "directions": directions})
    return {"pages": pages}


def _words(game_title: str) -> dict[str, str]:
    return {
        "subtitle": tr("Play at home"),
        "letter": tr(
            "Dear family, here is an adding game to play together. Let your child do the "
            "adding, aloud. Fingers are welcome, and there is no hurry."
        ),
        "needs": tr("You need"),
        "steps": tr("How to play"),
        "ending": tr("Who wins"),
        "question": tr("Ask your child"),
        "slip": tr("Cut off this slip and bring it back to school"),
        "played": tr("We played {game}", game=game_title),
        "name": tr("Child’s name"),
        "partner": tr("Played with"),
        "date": tr("Date"),
        "signature": tr("Grown-up’s signature"),
        "sum": tr("A sum that I made"),
        "teacher": tr("For the teacher"),
    }
