"""How much support one player gets. It is set for each seat, and no other seat sees it."""

from typing import Final, Literal

import msgspec

from addends.language import Phrase

HelpLevel = Literal["none", "request", "guided"]

HELP_LEVELS: Final[dict[HelpLevel, Phrase]] = {
    "none": Phrase("No hints"),
    "request": Phrase("Hints when asked"),
    "guided": Phrase("Guided"),
}

ReadAloud = Literal["automatic", "on", "off"]

READ_ALOUD: Final[dict[ReadAloud, bool | None]] = {"automatic": None, "on": True, "off": False}


class Support(msgspec.Struct, frozen=True):
    help: HelpLevel = "request"
    """`guided` also shows running totals and the pieces that fit."""
    read_aloud: bool | None = None
    """An adult's choice. With none, a child who works within 10 is read to."""
    score_yourself: bool = True
    how_much_more: bool = False


IN_LESSONS: Final = Support(how_much_more=True)
