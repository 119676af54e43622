"""A name in a list: clearing what surrounds it, and finding its given and family parts."""

import re
from collections.abc import Iterable, Sequence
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
ASIDE: Final = re.compile(r"(?<=\S)\s\(.*?\)|\s[-–]\s[a-z]{4}[a-z ]*$")
_CLUTTER: Final = re.compile(
    rf"^(?:{MARKER.pattern})+ | (?<!\S)[^\s@]+@\S+ | \s?[*†]+$ | ^[-–]$",
    re.VERBOSE,
)


def tidied(text: str) -> str:
    """Without a list marker in front, or an e-mail address, `(F)` or `- new` behind."""
    return " ".join(ASIDE.sub("", _CLUTTER.sub("", text)).split()).strip(' ,;"')


def could_be_name(text: str) -> bool:
    """Judges the shape alone."""
    return any(map(str.isalpha, text)) and sum(map(str.isdigit, text)) < 3


def most(findings: Iterable[object]) -> bool:
    found = list(map(bool, findings))
    return 2 * sum(found) > len(found)


def is_whole(cells: Sequence[str]) -> bool:
    return most(re.search("[ ,]", tidied(cell)) for cell in cells)


def holds_names(cells: Sequence[str]) -> bool:
    """Whether a column is mostly words that differ, unlike one of classes, marks or dates."""
    words = {cell for cell in map(tidied, cells) if could_be_name(cell) and not cell[0].isdigit()}
    return 2 * sum(len(word) > 1 or not word.isascii() for word in words) > len(cells)


def split_name(text: str, *, family_first: bool = False, surnames: int = 1) -> tuple[str, str]:
    """The given and family parts of `Zoë Marsh` or `Marsh, Zoë`, or else of `MARSH Zoë`."""
    first, *others = [part.strip() for part in COMMA.split(text) if part.strip()] or [""]
    suffixes = [part for part in others if means(part, "suffix")]
    if others := [part for part in others if part not in suffixes]:
        given = " ".join(others).split()
        # "Vries, Sanne de"
        cut = len(given) - len(
            list(takewhile(lambda word: word.islower() and _is_particle(word), given[:0:-1]))
        )
        return " ".join(given[:cut]), " ".join([*given[cut:], first, *suffixes])
    words = first.split()
    if len(words) > 2 and means(words[-1], "suffix"):
        suffixes.append(words.pop())
    if family_first:
        ends = [n for n, word in enumerate(words[:-1], 1) if not _is_particle(word)]
        cut = capitals(words) or (ends[:surnames] or [len(words) > 1])[-1]
        return " ".join(words[cut:]), " ".join(words[:cut] + suffixes)
    starts = [n for n in range(1, len(words)) if n == 1 or not _is_particle(words[n - 1])]
    cut = -capitals(words[::-1]) or (starts[-surnames:] or [1])[0]
    return " ".join(words[:cut]), " ".join(words[cut:] + suffixes)


def capitals(words: Sequence[str]) -> int:
    """How many leading words are set off in capitals, as French lists do with a family name."""
    count = len(list(takewhile(lambda word: word.isupper() and "." not in word, words)))
    return count if count < len(words) and len("".join(words[:count])) > 1 else 0


def _is_particle(word: str) -> bool:
    return means(word, "particle")
