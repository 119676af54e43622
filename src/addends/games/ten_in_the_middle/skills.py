"""What Ten in the Middle gives practice in."""

from addends.games.shared.offers import NINE_SIDED_DICE
from addends.learning.skills import Offer, Skill, Skills

SKILLS = Skills(
    offers=(
        NINE_SIDED_DICE,
        Offer((Skill.LONG_SUMS,), "With six-sided dice, about half the tens take three or more."),
    )
)
