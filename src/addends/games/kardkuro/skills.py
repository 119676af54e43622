"""What KardKuro gives practice in."""

from addends.learning.skills import Offer, Skill, Skills
from addends.sums.facts import FACTS

SKILLS = Skills(
    offers=(
        Offer(
            (Skill.MAKING_TEN, Skill.NEAR_DOUBLES, Skill.COUNT_ON),
            "Every Number is then made from two different digits, up to 8 + 9.",
            facts=tuple((a, b) for a, b in FACTS if a < b < 10),
            options={"longest": 2},
        ),
        Offer(
            (Skill.LONG_SUMS, Skill.MISSING_ADDENDS),
            "A Number takes several digits, and each player works out what it still needs.",
        ),
    ),
    combinations=True,
)
