"""Tidying a name that somebody typed or listed, in any script."""

import re
import unicodedata
from typing import Final

_INVISIBLE: Final = re.compile(
    # Joiners (200C, 200D) stay: Persian and Indic names are spelt with them.
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)


def clean_name(text: str) -> str:
    """Composed accents, single spaces and nothing invisible. Spelling and case are kept."""
    text = " ".join(_INVISIBLE.sub("", text).split())
    # Composing takes quadratic time, and so long a text is refused as a name anyway.
    return text if len(text) > 300 else unicodedata.normalize("NFC", text)
