"""Scoring Ten in the Middle with real dice."""

from typing import Final

from addends.games.shared.pile_count import pile_count

SCORE_KEEPING: Final = pile_count
