"""What Dice Battle X gives practice in."""

from addends.games.shared.offers import NINE_SIDED_DICE
from addends.learning.skills import Offer, Skill, Skills

SKILLS = Skills(
    offers=(
        NINE_SIDED_DICE,
        Offer((Skill.LONG_SUMS,), "Players add up lines of small dice on every turn."),
    )
)
