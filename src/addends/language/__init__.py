"""Everything that a person reads, in that person's language. See docs/languages.md."""

from addends.language.catalogue import (
    ENGLISH,
    Language,
    languages,
    most_wanted,
    own_name,
    preferred,
)
from addends.language.formats import date_text, listed, number_text, time_text
from addends.language.messages import Phrase, current, reading, tr, trc, trn

__all__ = [
    "ENGLISH",
    "Language",
    "Phrase",
    "current",
    "date_text",
    "languages",
    "listed",
    "most_wanted",
    "number_text",
    "own_name",
    "preferred",
    "reading",
    "time_text",
    "tr",
    "trc",
    "trn",
]
