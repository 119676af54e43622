"""How much support one player gets. It is set for each seat, and no other seat sees it."""

from typing import Final, Literal

import msgspec

HelpLevel = Literal["none", "request", "guided"]

HELP_LEVELS: Final[dict[HelpLevel, str]] = {
    "none": "No hints",
    "request": "Hints when asked",
    "guided": "Guided",
}


class Support(msgspec.Struct, frozen=True):
    help: HelpLevel = "request"
    """`guided` also shows running totals and the pieces that fit."""
    read_aloud: bool = False
    score_yourself: bool = True
    how_much_more: bool = False


IN_LESSONS: Final = Support(how_much_more=True)
