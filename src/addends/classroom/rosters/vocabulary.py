"""What headings and other words of a class list mean, by the table in `vocabulary.toml`."""

import re
import tomllib
import unicodedata
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Final

from addends.classroom.rosters.roster import Row

NAME_HEADINGS: Final = ("whole", "family_first", "name", "given", "preferred", "family")


def words_of(text: str) -> list[str]:
    """`Prénom*`, `PRENOM` and `prenom` alike."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return re.findall(r"[^\x00-/:-`{-\xbf\u2000-\u206f]+", plain)


@cache
def _phrases(section: str) -> dict[str, set[str]]:
    table = tomllib.loads(files(__package__).joinpath("vocabulary.toml").read_text("utf-8"))
    return {
        meaning: {"".join(words_of(each)) for each in ",".join(languages.values()).split(",")}
        for meaning, languages in table[section].items()
    }


def means(text: str, meaning: str) -> bool:
    return "".join(words_of(text)) in _phrases("words")[meaning]


def mentions(text: str, meaning: str) -> bool:
    return means(text, meaning) or not _phrases("words")[meaning].isdisjoint(words_of(text))


def heading_kinds(row: Row) -> dict[int, str]:
    return {column: kind for column, cell in enumerate(row.cells) if (kind := _heading_kind(cell))}


def _heading_kind(heading: str) -> str | None:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", heading[:80]))
    bare = re.sub(r"\(.*?\)|\[.*?\]", "", spaced)
    for words in (words_of(spaced), words_of(bare)):
        # "txtStudentSurname" and "Nom de l'élève" say no more than "Surname" and "Nom".
        telling = [place for place, word in enumerate(words) if not means(word, "filler")] or [0]
        starts, ends = range(telling[0] + 1), range(len(words), telling[-1], -1)
        for phrase in ("".join(words[start:end]) for start in starts for end in ends):
            for kind, phrases in _phrases("headings").items():
                if phrase in phrases:
                    return kind
    squeezed = "".join(words_of(bare))
    for kind in ("middle_name", "preferred", "preferred_family", "given", "family"):
        for phrase in _phrases("headings")[kind]:
            if len(phrase) > 5 and squeezed.endswith(phrase):
                prefix = f"{bare} {squeezed.removesuffix(phrase)}"
                return None if mentions(prefix, "adult") or mentions(prefix, "contact") else kind
    return None


def find_headings(rows: Sequence[Row]) -> Row | None:
    """The row that is most like headings, among the first thirty."""

    def strength(row: Row) -> tuple[bool, int]:
        kinds = list(heading_kinds(row).values())
        names = any(kind in NAME_HEADINGS for kind in kinds)
        if len(kinds) == 1 and len(row.filled) > 1:
            # "Child, Julia" is a pupil, and "Name: | Mrs Vale" is no heading either.
            names &= not any(means(cell, "surname") or ":" in cell for cell in row.filled)
        has_data = any(cell[0].isdigit() for cell in row.filled) or 2 * len(kinds) < len(row.filled)
        is_enough = len(kinds) > 1 or (kinds == ["account"] and row.number == rows[0].number)
        return (names, len(kinds)) if names or (is_enough and not has_data) else (False, 0)

    best = max(rows[:30], key=strength, default=None)
    return best if best and strength(best)[1] else None
