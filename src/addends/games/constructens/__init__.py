"""Constructens: its presets, and all its parts."""

from pathlib import Path
from typing import Final

from addends.games.constructens.bots import BOTS
from addends.games.constructens.coach import SKILLS, ConstructensCoach
from addends.games.constructens.how_to_play import TIPS, rule_text, tutorial
from addends.games.constructens.kit import KIT, score_keeping, take_home
from addends.games.constructens.live import ConstructensLive
from addends.games.constructens.offers import OFFERS
from addends.games.constructens.rules import RULES
from addends.games.constructens.wording import WORDING
from addends.games.game import Game, Presets
from addends.language import Phrase

# More players make a round longer, so the target falls.
_STARTER_TARGET: Final = {2: 200, 3: 140, 4: 100, 5: 90, 6: 70}
_QUICK_TARGET: Final = {2: 200, 3: 150, 4: 130, 5: 110, 6: 100}

PRESETS: Final = Presets(
    starter=lambda players: {
        "target": _STARTER_TARGET[players],
        "no_negatives": True,
        "faces_are_tens": True,
    },
    quick=lambda players: {"target": _QUICK_TARGET[players]},
    forgiving=lambda options, players: {"no_negatives": True},
    # Under a hard total, rounds that score below nothing could keep the target out of reach.
    lasting=lambda stretch, players: {"target": 10 + 10 * stretch, "no_negatives": True},
    seconds_per_move=8,
)

GAME: Final = Game(
    name="constructens",
    title="Constructens",
    blurb=Phrase("Find cards that make ten and bank them, before the round runs out."),
    ages=(6, 11),
    players=range(2, 7),
    hidden_hands=True,
    folder=Path(__file__).parent,
    rules=RULES,
    wording=WORDING,
    presets=PRESETS,
    bots=BOTS,
    live=ConstructensLive,
    coach=ConstructensCoach(),
    skills=SKILLS,
    offers=OFFERS,
    rule_text=rule_text,
    tips=TIPS,
    tutorial=tutorial,
    kit=KIT,
    score_keeping=score_keeping,
    take_home=take_home,
)
