"""What Ten in the Middle gives practice in."""

from addends.engine.skills import Offer, Skill, Skills

SKILLS = Skills(
    offers=(
        Offer(
            (Skill.PAIRS_TO_TEN,),
            "Six-sided dice never show 1 + 9, 2 + 8 or 3 + 7. Nine-sided dice do.",
            facts=tuple((a, 10 - a) for a in range(1, 6)),
            options={"sides": 9},
        ),
        Offer((Skill.LONG_SUMS,), "With six-sided dice, about half the tens take three or more."),
    )
)
