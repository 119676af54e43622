"""One name: tidying it, and telling it from the other things that lists contain."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Final

COMMA: Final = re.compile("[,，،、]")
SUFFIX: Final = re.compile(r"(?:jr|sr|jnr|snr)\.?|ii|iii|iv", re.IGNORECASE)

_INVISIBLE: Final = re.compile(
    # Joiners (200C, 200D) stay: Persian and Indic names are spelt with them.
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)
_MARKER: Final = re.compile(
    r"""(?: [-–—*+>] \s | [-–—*](?=[^\W\d]) | [•◦▪▫■□●○‣⁃·☐☑☒✓✔➢➤→\uf0a7\uf0b7①-⑳]
          | \[[ xX]?\] | \d\ufe0f?\u20e3
          | (?:\#|[Nn][oº°]\.?\s?)? \(? \d{1,3} (?: \s?[-–—.):\]、．）º°]{1,2} | \s ) (?!\d)
          | \(?[A-Za-z]\) | (?:[a-z]|[ivx]{2,5})\.\s(?![a-z]) | o\s(?=[A-Z])
        )\s*""",
    re.VERBOSE,
)
_ADDRESS: Final = re.compile(r"(?<!\S)[<(]?[^\s@]+@[^\s@]+\.[^\s@]+")
_NOTE: Final = re.compile(r"(?<=\S)(?: \((?:[MF]|\d\w{0,2})\))?(?: ?[*†]{1,3})?$")
"""A register's `(F)`, `(3B)` or footnote star after a name."""
_TITLE: Final = re.compile(
    r"""^(?:\#|//|```) | :$ | ['’]s?\s(?:\w+\s){0,2}(?:class|room|homeroom|group|students|pupils)\b
      | \b(?:class|student|pupil|name)s?\s(?:list|register|roster|names)\b | ^roster\b
      | \b(?:lista|listado|relaci[oó]n)\sde | ^(?:my|our|mi)\s(?:class|clase)$
      | ^(?:class|room|grade|year|period|group|section|table|term|page|total|count|clase|aula
           |grupo|curso|grado|p[aá]gina)\s?(?:[:\#]|\d|[a-z]$(?<=\s.))
      | ^(?:teacher|school|date|tutora?|profesora?|maestr[oa]|docente|fecha)\s?:
      | ^(?:exported|generated|printed|created|downloaded)\b.*\d
      | \b(?:\d\w{0,2}|first|second|third|fourth|fifth|sixth)\s(?:grade|grado|primaria)\b
      | ^\d+\s(?:students|pupils|children|rows|records|alumnos|estudiantes)\b
      | \b(?:class)?room\s\d | ^\d{1,2}[º°ª]?\s?[a-z]$
      | ^(?:boys|girls|total|niños|niñas)$
      | \b(?:19|20)\d\d\b""",
    re.VERBOSE | re.IGNORECASE,
)
_GROUP: Final = re.compile(
    r"""^(?:the|los|las)\s\w+s$ | \b(?:class|classroom|homeroom|group|team|club|table|maths?|school
      |academy|primary|elementary|kindergarten|reception|juniors|infants|pupils|students|children
      |list|register|attendance|clase|grupo|equipo|matem[aá]ticas|colegio|escuela|alumnos)\b""",
    re.VERBOSE | re.IGNORECASE,
)
_PARTICLES: Final = frozenset(
    {"al", "bin", "bint", "da", "das", "de", "del", "della", "den", "der", "di", "dos", "du"}
    | {"el", "la", "las", "le", "los", "st.", "ten", "ter", "van", "von"}
)


def clean_name(text: str) -> str:
    """Composed accents, single spaces and nothing invisible. Spelling and case are kept."""
    text = " ".join(_INVISIBLE.sub("", text if text.isascii() else _mended(text)).split())
    # Composing takes quadratic time, and so long a text is refused as a name anyway.
    return text if len(text) > 300 else unicodedata.normalize("NFC", text)


def _mended(text: str) -> str:
    """`ZoÃ«` is what Excel makes of a UTF-8 `Zoë`, and then saves."""
    if not re.search("[Â-Åâ]|[ÐÑ].[ÐÑ]|^ï»¿", text):
        return text
    try:
        return text.encode("cp1252").decode("utf-8")
    except UnicodeError:
        return text


def split_name(text: str) -> tuple[str, str]:
    """The given and family parts of `Zoë Marsh` or `Marsh, Zoë`."""
    parts = [part.strip() for part in COMMA.split(clean_name(text)) if part.strip()]
    suffixes = [part for part in parts[1:] if SUFFIX.fullmatch(part)]
    parts = parts[:1] + [part for part in parts[1:] if part not in suffixes]
    if len(parts) > 1:
        return " ".join(parts[1:]), " ".join([parts[0], *suffixes])
    words = [*"".join(parts).split(), *suffixes]
    start = len(words) - 1
    if start > 1 and SUFFIX.fullmatch(words[start]):
        start -= 1
    while start > 1 and words[start - 1].lower() in _PARTICLES:
        start -= 1
    start = max(start, 1)
    return " ".join(words[:start]), " ".join(words[start:])


def end_of_surnames(words: Sequence[str], surnames: int) -> int:
    """How many leading words hold this many surnames, `de la Cruz` being one."""
    ends = [n for n, word in enumerate(words[:-1], 1) if word.lower() not in _PARTICLES]
    return ends[:surnames][-1] if ends else 1


def without_clutter(text: str) -> str:
    """Drops list markers in front, and an e-mail address, age or class beside the name."""
    for _ in range(2):  # "- [ ] Zoë" has two.
        if marker := _MARKER.match(text):
            text = text[marker.end() :]
    text = _NOTE.sub("", text)
    if "@" in text:
        text = " ".join(_ADDRESS.sub("", text).split())
    # "Marsh, Zoë, 3B, F" is a row of a table, typed with spaces.
    pieces = [piece.strip() for piece in text.split(",")]
    named = [piece for piece in pieces if not piece[:1].isdigit()] or pieces
    return ", ".join(named[:2] + [p for p in named[2:] if len(p) > 1 or not p.isascii()]).strip(
        " ,;"
    )


def has_marker(text: str) -> bool:
    return bool(_MARKER.match(text))


def is_adult(text: str) -> bool:
    return bool(re.match(r"(?:Mrs?|Ms|Mx|Miss|Dr|Sra?|Srta|Prof)\.? ", text))


def is_title(text: str) -> bool:
    return bool(_TITLE.search(text[:200]))


def names_a_group(text: str) -> bool:
    return bool(_GROUP.search(text[:200]))


def stands_out(line: str, others: Sequence[str]) -> bool:
    """Whether the other lines all share a shape that this one lacks."""

    def shape(text: str) -> tuple[bool, ...]:
        has_digit = any(map(str.isdigit, text))
        return " " in text, bool(COMMA.search(text)), text.isupper(), has_digit

    shapes = [shape(text[:200]) for text in (line, *others)]
    return any(own not in rest for own, *rest in zip(*shapes, strict=True))


def could_be_name(text: str) -> bool:
    """Judges the shape alone. No word is ever held against a name."""
    letters = sum(character.isalpha() for character in text)
    digits = sum(character.isdigit() for character in text)
    is_code = digits >= 3 and (" " not in text or digits > letters)
    return letters > 0 and not is_code and not _ADDRESS.fullmatch(text)
