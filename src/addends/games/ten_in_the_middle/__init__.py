"""Ten in the Middle: its presets, and all its parts."""

from pathlib import Path
from typing import Final

from addends.games.game import Game, Presets
from addends.games.shared.offers import DICE_OFFERS, lasting
from addends.games.shared.pile_count import pile_count
from addends.games.ten_in_the_middle.bots import BOTS
from addends.games.ten_in_the_middle.coach import SKILLS, TenInTheMiddleCoach
from addends.games.ten_in_the_middle.how_to_play import TIPS, rule_text, tutorial
from addends.games.ten_in_the_middle.kit import KIT, take_home
from addends.games.ten_in_the_middle.live import TenInTheMiddleLive
from addends.games.ten_in_the_middle.rules import RULES
from addends.games.ten_in_the_middle.wording import WORDING
from addends.language import Phrase

# Each preset shares a number of turns among the players.
PRESETS: Final = Presets(
    starter=lambda players: {"gentle": True, "turns": 44 // players},
    quick=lambda players: {"turns": 66 // players},
    forgiving=lambda options, players: {
        "gentle": True,
        "turns": options["turns"] or 120 // players,
    },
    lasting=lasting,
    seconds_per_move=4,
)

GAME: Final = Game(
    name="ten-in-the-middle",
    title="Ten in the Middle",
    blurb=Phrase("Roll dice into the circle and take the ones that make ten."),
    ages=(6, 9),
    players=range(2, 9),
    folder=Path(__file__).parent,
    rules=RULES,
    wording=WORDING,
    presets=PRESETS,
    bots=BOTS,
    live=TenInTheMiddleLive,
    coach=TenInTheMiddleCoach(),
    skills=SKILLS,
    offers=DICE_OFFERS,
    rule_text=rule_text,
    tips=TIPS,
    tutorial=tutorial,
    kit=KIT,
    score_keeping=pile_count,
    take_home=take_home,
)
