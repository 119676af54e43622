"""Scoring Constructens with real cards."""

from functools import partial
from typing import Final

from addends.games.constructens.cards import DECK, value_of
from addends.games.constructens.options import ConstructensOptions
from addends.games.constructens.rules import ending, round_points
from addends.paper.score_keeping import Entry, ScoreKeeping


def _keeping(options: ConstructensOptions, _players: int) -> ScoreKeeping:
    floor = " You never score less than 0." if options.no_negatives else ""
    return ScoreKeeping(
        how=f"Add up your banked cards, and the cards you still hold. Score banked − held.{floor}",
        goal=f"Play until a total reaches {options.target}. The highest total wins.",
        entries=[Entry("Banked", value_of(DECK)), Entry("Held", value_of(DECK))],
        ending=partial(ending, options),
        points=partial(round_points, options),
    )


SCORE_KEEPING: Final = _keeping
