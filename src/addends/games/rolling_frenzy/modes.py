"""The race, and the calm ways to play that are always offered beside it."""

from typing import Final

from addends.engine.modes import Mode

MODES: Final = (
    Mode("Race", "First to grab wins", "bolt", {"calm": False, "all_score": False}),
    Mode("Calm", "No hurry: fewest rolls wins", "leaf", {"calm": True, "all_score": False}),
    Mode("All score", "No hurry: all right sums win", "heart", {"calm": False, "all_score": True}),
)
