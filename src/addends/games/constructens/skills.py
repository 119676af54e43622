"""What Constructens gives practice in."""

from addends.learning.skills import Offer, Skill, Skills

SKILLS = Skills(
    offers=(
        Offer(
            (Skill.SUBTRACTION,),
            "Each round ends with players working out cards banked minus cards held.",
        ),
        Offer(
            (Skill.PAIRS_TO_TEN,),
            "Six-sided dice never show 1 + 9, 2 + 8 or 3 + 7. These cards hold every pair to ten.",
            facts=tuple((a, 10 - a) for a in range(1, 6)),
        ),
    )
)
