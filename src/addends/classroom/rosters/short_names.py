"""The names that classmates see."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import Final

from addends.store.pupils import Pupil

_LONGEST_GIVEN: Final = 17
"""Leaves room for an initial and a number within the longest name of a seat."""


def short_names(pupils: Iterable[Pupil]) -> dict[int, str]:
    """First name and initial, by id. Pass the whole class: a second `Sam B.` is `Sam B. 2`."""
    seen: Counter[str] = Counter()
    names = {}
    for pupil in sorted(pupils, key=lambda pupil: pupil.id):
        name = f"{_shortened(pupil.given)} {_initial(pupil.family)}".strip()
        seen[name.casefold()] += 1
        count = seen[name.casefold()]
        names[pupil.id] = name if count == 1 else f"{name} {count}"
    return names


def _shortened(given: str) -> str:
    return (
        given
        if len(given) <= _LONGEST_GIVEN
        else re.split(r"(?<=.)[ -]", given)[0][:_LONGEST_GIVEN]
    )


def _initial(family: str) -> str:
    for place, letter in enumerate(family):
        if letter.isalpha():
            # In many scripts a letter is not whole without the mark that follows it.
            mark = family[place + 1 : place + 2]
            is_marked = mark and unicodedata.category(mark).startswith("M")
            return f"{letter.title()}{mark if is_marked else ''}."
    return ""
