"""What each column of a list is taken for, and how a row then gives a pupil."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Final

from addends.classroom.rosters.names import COMMA, split_name, tidied
from addends.classroom.rosters.roster import ListedPupil, Row
from addends.classroom.rosters.vocabulary import heading_kinds, means, words_of
from addends.language import Phrase

KINDS: Final = {
    "nothing": Phrase("Nothing"),
    "given": Phrase("Given name"),
    "middle": Phrase("Middle part"),
    "family": Phrase("Family name"),
    "whole": Phrase("Whole name"),
    "second": Phrase("Second list of names"),
    "preferred": Phrase("Preferred name"),
    "preferred_family": Phrase("Preferred family name"),
    "id": Phrase("ID"),
    "role": Phrase("Role"),
    "status": Phrase("Enrolled or gone"),
    "class": Phrase("Class"),
}
NAME_PARTS: Final = ("whole", "given", "middle", "family", "preferred", "preferred_family")
TAIL: Final = re.compile(r"[-–,(\s]*\s\S*\d.*")
"""A date, class or the like that follows a name in its cell."""
_SYSTEMS: Final = {"sis_id", "login", "section", "sourcedid"}

Columns = Mapping[int, str]
"""One of `KINDS` for each column that is used."""


@dataclass(frozen=True)
class Layout:
    headings: Row
    kinds: Columns
    family_first: bool = False
    has_commas: bool = False
    surnames: int = 1
    has_tails: bool = False

    def columns(self, *kinds: str) -> list[int]:
        return [column for column, kind in sorted(self.kinds.items()) if kind in kinds]

    @cached_property
    def headed(self) -> dict[int, str]:
        return heading_kinds(self.headings)

    @cached_property
    def lists(self) -> list[Columns]:
        """The columns of each list that stands side by side. Later ones are like the first."""
        first = {column: self.kinds[column] for column in self.columns(*NAME_PARTS)}
        seconds = self.columns("second")
        like = list(first.values()) if first and len(seconds) % len(first) == 0 else ["whole"]
        starts = range(0, len(seconds), len(like))
        return [first, *(dict(zip(seconds[start:], like, strict=False)) for start in starts)]

    @cached_property
    def sources(self) -> dict[int, str]:
        """Whose IDs each column has. A school's own go by their heading."""
        own = {n: " ".join(words_of(self.headings[n]))[:40] or "id" for n in self.columns("id")}
        used = (n for n in self.columns("id", "class") if self.headed.get(n) in _SYSTEMS)
        systems = {n: self.headed[n] for n in used}
        is_canvas = {"sis_id", "login"} & {*systems.values()} and "student" in map(
            str.lower, self.headings.cells
        )
        return own | systems | {n: "canvas" for n in own if is_canvas and own[n] == "id"}

    def pupil(self, row: Row, columns: Columns) -> ListedPupil:
        whole, given, middle, family, liked, liked_family = (
            " ".join(tidied(row[n]) for n in columns if columns[n] == part).strip()
            for part in NAME_PARTS
        )
        if whole:
            first, last = self._split(whole)
            given, family = given or first, family or last
        if middle and (middle.islower() or means(middle.split()[0], "particle")):
            family = f"{middle} {family}"
        else:
            given = f"{given} {middle}"
        legal_name = f"{given} {family}" if liked or liked_family else ""
        family = (liked_family or family).strip()
        given = (liked.removesuffix(f" {family}") or given).strip()
        sources = self.sources if columns is self.lists[0] else {}
        # A login is often an e-mail address, which is never kept.
        ids = {source: row[n] for n, source in sources.items() if row[n] and "@" not in row[n]}
        return ListedPupil(given or family, given and family, ids, legal_name)

    def _split(self, name: str) -> tuple[str, str]:
        name = TAIL.sub("", name) if self.has_tails else name
        if not self.has_commas:
            return split_name(name, family_first=self.family_first, surnames=self.surnames)
        given, family = split_name(name)
        return (family, given) if COMMA.search(name) and not self.family_first else (given, family)
