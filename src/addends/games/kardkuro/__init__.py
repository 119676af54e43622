"""KardKuro: its presets, and all its parts."""

from pathlib import Path
from typing import Final

from addends.engine.options import OptionValues
from addends.games.game import Game, Presets
from addends.games.kardkuro.bots import BOTS
from addends.games.kardkuro.coach import SKILLS, KardKuroCoach
from addends.games.kardkuro.how_to_play import TUTORIAL, rule_text
from addends.games.kardkuro.kit import KIT, score_keeping
from addends.games.kardkuro.live import KardKuroLive
from addends.games.kardkuro.rules import RULES
from addends.games.kardkuro.wording import WORDING

_STARTER_HAND: Final = {2: 12, 3: 12, 4: 10, 5: 10, 6: 9, 7: 8, 8: 7, 9: 7, 10: 6, 11: 6, 12: 6}
_QUICK_HAND: Final = {3: 10, 4: 12, 5: 11, 6: 10, 7: 9, 8: 8, 9: 8, 10: 7, 11: 7, 12: 7}


def _starter(players: int) -> OptionValues:
    # With a lower top Number, 8s and 9s so seldom fit that some rounds hardly end.
    return {"rounds": 1, "hand": _STARTER_HAND[players], "highest": 20, "longest": 3}


def _quick(players: int) -> OptionValues:
    if players == 2:
        # One standard round is too short for two, and two rounds of any size are too long.
        return {"rounds": 1, "highest": 25}
    return {"rounds": 2, "hand": _QUICK_HAND[players]}


PRESETS: Final = Presets(
    _starter, _quick, forgiving=lambda options, players: {}, seconds_per_move=12
)

GAME: Final = Game(
    name="kardkuro",
    title="KardKuro",
    blurb="Play different digits that add up to the Number, and be first to empty your hand.",
    ages=(7, 12),
    players=range(2, 13),
    standards=("1.OA.A.2", "1.OA.B.3", "1.OA.D.8", "2.OA.B.2", "2.NBT.B.5"),
    hidden_hands=True,
    folder=Path(__file__).parent,
    rules=RULES,
    wording=WORDING,
    presets=PRESETS,
    bots=BOTS,
    live=KardKuroLive,
    coach=KardKuroCoach(),
    skills=SKILLS,
    rule_text=rule_text,
    tutorial=TUTORIAL,
    kit=KIT,
    score_keeping=score_keeping,
)
