"""Reads a class list, pasted or uploaded, into pupils."""

from addends.classroom.rosters.names import clean_name, split_name
from addends.classroom.rosters.preview import (
    MAX_BYTES,
    MAX_NAME,
    Answers,
    ListedPupil,
    Question,
    Roster,
    RosterError,
    Skipped,
)
from addends.classroom.rosters.reader import read_roster

__all__ = [
    "MAX_BYTES",
    "MAX_NAME",
    "Answers",
    "ListedPupil",
    "Question",
    "Roster",
    "RosterError",
    "Skipped",
    "clean_name",
    "read_roster",
    "split_name",
]
