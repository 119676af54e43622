"""What Dice Battle X gives practice in."""

from addends.engine.skills import Offer, Skill, Skills
from addends.games.shared.offers import NINE_SIDED_DICE

SKILLS = Skills(
    offers=(
        NINE_SIDED_DICE,
        Offer((Skill.LONG_SUMS,), "Players add up lines of small dice on every turn."),
    )
)
