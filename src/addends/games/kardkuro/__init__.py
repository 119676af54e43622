"""KardKuro: its presets, and all its parts."""

from pathlib import Path
from typing import Final

from addends.engine.options import OptionValues
from addends.games.game import Game, Presets
from addends.games.kardkuro.bots import BOTS
from addends.games.kardkuro.coach import SKILLS, KardKuroCoach
from addends.games.kardkuro.how_to_play import TIPS, rule_text, tutorial
from addends.games.kardkuro.kit import KIT, score_keeping
from addends.games.kardkuro.live import KardKuroLive
from addends.games.kardkuro.offers import OFFERS
from addends.games.kardkuro.rules import RULES
from addends.games.kardkuro.wording import WORDING
from addends.language import Phrase

# A small hand empties in time more often, but three players would then be done too soon.
_STARTER_HAND: Final = {2: 8, 3: 10, 4: 8, 5: 8, 6: 8, 7: 7, 8: 7, 9: 7, 10: 6, 11: 6, 12: 6}


def _turns_each(players: int) -> int:
    """At any hand size a few rounds would run for hours, so every short game has a limit."""
    return max(4, 30 // players)


def _starter(players: int) -> OptionValues:
    hand = _STARTER_HAND[players]
    # With a lower top Number, 8s and 9s so seldom fit that more rounds run out of turns.
    return {"rounds": 1, "hand": hand, "highest": 20, "longest": 3, "turns": _turns_each(players)}


def _quick(players: int) -> OptionValues:
    if players == 2:
        return {"rounds": 2, "hand": 8, "highest": 25, "turns": 11}
    return {"rounds": 2, "hand": 8 if players < 10 else 7, "turns": _turns_each(players)}


def _lasting(stretch: int, players: int) -> OptionValues:
    """Short rounds keep a game near its usual length. In a crowd, small hands end one too soon."""
    rounds = min(-(-stretch // max(5, 22 // players)), 20)
    return {
        "rounds": rounds,
        "turns": stretch // rounds,
        "hand": min(4 + players, 12),
        "limit": 999,
    }


PRESETS: Final = Presets(
    starter=_starter,
    quick=_quick,
    forgiving=lambda options, players: {"turns": options["turns"] or max(6, 36 // players)},
    lasting=_lasting,
    seconds_per_move=12,
)

GAME: Final = Game(
    name="kardkuro",
    title="KardKuro",
    blurb=Phrase(
        "Play different digits that add up to the Number, and be first to empty your hand."
    ),
    ages=(7, 12),
    players=range(2, 13),
    hidden_hands=True,
    folder=Path(__file__).parent,
    rules=RULES,
    wording=WORDING,
    presets=PRESETS,
    bots=BOTS,
    live=KardKuroLive,
    coach=KardKuroCoach(),
    skills=SKILLS,
    offers=OFFERS,
    rule_text=rule_text,
    tips=TIPS,
    tutorial=tutorial,
    kit=KIT,
    score_keeping=score_keeping,
)
