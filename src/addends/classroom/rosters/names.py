"""One name: tidying it, and finding its given and family parts."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import takewhile
from typing import Final

from addends.classroom.rosters.vocabulary import means

COMMA: Final = re.compile("[,，،、]")
MARKER: Final = re.compile(
    r"""(?: [-–—*+>] (?:\s|(?=[^\W\d])) | [•◦▪▫■□●○‣⁃·☐☑☒✓✔➢➤→\uf0a7\uf0b7①-⑳] | \[[ xX]?\]
          | \#? \(? \d{1,10} (?: \s?[-–—.,):\]、．）º°]{1,2} | \s ) (?!\d)
          | \(?[A-Za-z]\) | (?:[a-z]|[ivx]{2,5})\.\s(?![a-z]) | o\s(?=[A-Z]) | and\s
        )\s*""",
    re.VERBOSE,
)
_CLUTTER: Final = re.compile(
    rf"^(?:{MARKER.pattern})+ | (?<!\S)[^\s@]+@\S+ | \s\((?:[MF]|\d\w?\w?)\) | \s?[*†]+$",
    re.VERBOSE,
)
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


def tidied(text: str) -> str:
    """Without a list marker in front, or an e-mail address or a register's `(F)` behind."""
    return " ".join(_CLUTTER.sub("", text).split()).strip(' ,;"')


def could_be_name(text: str) -> bool:
    """Judges the shape alone."""
    return any(map(str.isalpha, text)) and sum(map(str.isdigit, text)) < 3


def holds_names(cells: Sequence[str]) -> bool:
    """Whether a column is mostly words that differ, unlike one of classes, marks or dates."""
    words = {cell for cell in map(tidied, cells) if could_be_name(cell) and not cell[0].isdigit()}
    return 2 * sum(len(word) > 1 or not word.isascii() for word in words) > len(cells)


def split_name(text: str, *, family_first: bool = False, surnames: int = 1) -> tuple[str, str]:
    """The given and family parts of `Zoë Marsh` or `Marsh, Zoë`, or else of `MARSH Zoë`."""
    first, *others = [part.strip() for part in COMMA.split(text) if part.strip()] or [""]
    suffixes = [part for part in others if means(part, "suffix")]
    if others := [part for part in others if part not in suffixes]:
        return " ".join(others), " ".join([first, *suffixes])
    words = first.split()
    if len(words) > 2 and means(words[-1], "suffix"):
        suffixes.append(words.pop())
    if family_first:
        ends = [n for n, word in enumerate(words[:-1], 1) if not means(word, "particle")]
        cut = capitals(words) or (ends[:surnames] or [len(words) > 1])[-1]
        return " ".join(words[cut:]), " ".join(words[:cut] + suffixes)
    starts = [n for n in range(1, len(words)) if n == 1 or not means(words[n - 1], "particle")]
    cut = -capitals(words[::-1]) or (starts[-surnames:] or [1])[0]
    return " ".join(words[:cut]), " ".join(words[cut:] + suffixes)


def capitals(words: Sequence[str]) -> int:
    """How many leading words are set off in capitals, as French lists do with a family name."""
    count = len(list(takewhile(lambda word: word.isupper() and "." not in word, words)))
    return count if count < len(words) and len("".join(words[:count])) > 1 else 0
