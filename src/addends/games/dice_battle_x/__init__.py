"""Dice Battle X: its presets, and all its parts."""

from pathlib import Path
from typing import Final

from addends.games.dice_battle_x.bots import BOTS
from addends.games.dice_battle_x.coach import SKILLS, DiceBattleCoach
from addends.games.dice_battle_x.how_to_play import TIPS, rule_text, tutorial
from addends.games.dice_battle_x.kit import KIT
from addends.games.dice_battle_x.rules import RULES
from addends.games.dice_battle_x.wording import WORDING
from addends.games.game import Game, Presets
from addends.games.shared.offers import DICE_OFFERS, lasting
from addends.games.shared.pile_count import pile_count
from addends.language import Phrase

# Each preset shares a number of turns among the players.
PRESETS: Final = Presets(
    starter=lambda players: {"size": 4, "turns": 32 // players},
    quick=lambda players: {"turns": 46 // players},
    forgiving=lambda options, players: {"turns": options["turns"] or 84 // players},
    lasting=lasting,
    seconds_per_move=4,
)

GAME: Final = Game(
    name="dice-battle-x",
    title="Dice Battle X",
    blurb=Phrase("Place dice on the grid and capture the lines that add up to ten."),
    ages=(6, 10),
    players=range(2, 5),
    folder=Path(__file__).parent,
    rules=RULES,
    wording=WORDING,
    presets=PRESETS,
    bots=BOTS,
    coach=DiceBattleCoach(),
    skills=SKILLS,
    offers=DICE_OFFERS,
    rule_text=rule_text,
    tips=TIPS,
    tutorial=tutorial,
    kit=KIT,
    score_keeping=pile_count,
)
