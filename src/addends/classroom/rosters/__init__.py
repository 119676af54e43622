"""Reads a class list, pasted or uploaded, and brings a class into line with it."""

from addends.classroom.rosters.reader import read_roster
from addends.classroom.rosters.roster import MAX_BYTES, MAX_FULL_NAME, RosterError

__all__ = ["MAX_BYTES", "MAX_FULL_NAME", "RosterError", "read_roster"]
