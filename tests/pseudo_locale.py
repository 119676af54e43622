"""A made-up translation in which every vowel has an accent, so that plain English stands out.

It passes for Russian, whose lists and dates have no Latin letters, and which has three plurals.
"""

import re
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from babel.messages import Catalog

from addends.games import GAMES
from addends.language import Language, languages
from addends.tables.avatars import BOT_NAMES
from tools.messages import as_bytes, gathered

CODE = "ru"

_ACCENTED = str.maketrans("aeiouyAEIOUY", "àéîõüýÀÉÎÕÜÝ")
_SLOT_OR_TAG = re.compile(r"(\{\w+\}|</?\w+>)")
_NAMES = ["Addends", "Kakuro", "Canvas", "Excel", "English", *BOT_NAMES.values()]
_NAMES += [game.title for game in GAMES.values()]
_NOT_FOR_TRANSLATING = re.compile(
    "|".join(
        [
            *_NAMES,
            r"\w+\.(?:OA|NBT)\S+",
            r"\S*(?:/\w|\.test|localhost|127\.0)\S*",
            r"\b[A-Z0-9]{4,6}(?:-[A-Z0-9]{4})*\b",
        ]
    )
)

messages = cache(gathered)


def accented(text):
    parts = _SLOT_OR_TAG.split(text)
    parts[::2] = [part.translate(_ACCENTED) for part in parts[::2]]
    return "".join(parts)


@cache
def pseudo_language():
    catalogue = Catalog(locale=CODE)
    for message in messages():
        if message.pluralizable:
            one, many = map(accented, message.id)
            forms = (one, many, many)
        else:
            forms = accented(message.id)
        if message.id:
            catalogue.add(message.id, forms, message.locations, context=message.context)
    with TemporaryDirectory() as folder:
        path = Path(folder, f"{CODE}.po")
        path.write_bytes(as_bytes(catalogue))
        return Language.read(path)


@contextmanager
def on_offer():
    """For servers in this process."""
    languages()[CODE] = pseudo_language
    try:
        yield
    finally:
        del languages()[CODE]


def english_in(text):
    """The words that did not come through the catalogue. Accent whatever a user would type."""
    words = re.findall(r"[^\W\d_]{2,}", _NOT_FOR_TRANSLATING.sub(" ", text))
    return [word for word in words if word.isascii() and word != word.translate(_ACCENTED)]
