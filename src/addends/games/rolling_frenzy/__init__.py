"""Rolling Frenzy: its presets, and all its parts."""

from pathlib import Path
from typing import Final

from addends.games.game import Game, Mode, Presets
from addends.games.rolling_frenzy.bots import BOTS
from addends.games.rolling_frenzy.coach import SKILLS, RollingFrenzyCoach
from addends.games.rolling_frenzy.how_to_play import TIPS, rule_text, tutorial
from addends.games.rolling_frenzy.kit import KIT, score_keeping
from addends.games.rolling_frenzy.live import RollingFrenzyLive
from addends.games.rolling_frenzy.offers import OFFERS
from addends.games.rolling_frenzy.rules import RULES
from addends.games.rolling_frenzy.wording import WORDING
from addends.language import Phrase

# More players make a round with no race longer.
_STARTER_ROUNDS: Final = {2: 6, 3: 6, 4: 5, 5: 5, 6: 5, 7: 4, 8: 4}

PRESETS: Final = Presets(
    starter=lambda players: {"all_score": True, "highest": 10, "rounds": _STARTER_ROUNDS[players]},
    quick=lambda players: {"rounds": 7},
    forgiving=lambda options, players: {"all_score": True},
    lasting=lambda stretch, players: {"rounds": min(stretch, 50)},
    seconds_per_move=4,
)

MODES: Final = (
    Mode(Phrase("Race"), Phrase("First to grab wins"), "bolt", {"calm": False, "all_score": False}),
    Mode(
        Phrase("Calm"),
        Phrase("No hurry: fewest rolls wins"),
        "leaf",
        {"calm": True, "all_score": False},
    ),
    Mode(
        Phrase("All score"),
        Phrase("No hurry: all right sums win"),
        "heart",
        {"calm": False, "all_score": True},
    ),
)

GAME: Final = Game(
    name="rolling-frenzy",
    title="Rolling Frenzy",
    blurb=Phrase("Roll and keep dice to build the target, then grab the big die first."),
    ages=(6, 12),
    players=range(2, 9),
    folder=Path(__file__).parent,
    rules=RULES,
    wording=WORDING,
    presets=PRESETS,
    modes=MODES,
    bots=BOTS,
    live=RollingFrenzyLive,
    coach=RollingFrenzyCoach(),
    skills=SKILLS,
    offers=OFFERS,
    rule_text=rule_text,
    tips=TIPS,
    tutorial=tutorial,
    kit=KIT,
    score_keeping=score_keeping,
)
