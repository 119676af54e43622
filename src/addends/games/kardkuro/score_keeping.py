"""Scoring KardKuro with real cards."""

from functools import partial
from typing import Final

from addends.games.kardkuro.cards import VALUE, WILD, digit_deck, hand_value
from addends.games.kardkuro.options import KardKuroOptions
from addends.games.kardkuro.rules import ending
from addends.games.shared.words import counted
from addends.paper.score_keeping import Entry, ScoreKeeping


def _keeping(options: KardKuroOptions, players: int) -> ScoreKeeping:
    rounds = f"for {counted(options.rounds, 'round')}, or " if options.rounds else ""
    return ScoreKeeping(
        how=f"Add up the cards left in each hand. A Wild counts {VALUE[WILD]}.",
        goal=f"Play {rounds}until a total goes above {options.limit}. The lowest total wins.",
        entries=[Entry("Left in hand", hand_value(digit_deck(players)))],
        ending=partial(ending, options),
        best=min,
    )


SCORE_KEEPING: Final = _keeping
