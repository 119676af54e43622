"""What Rolling Frenzy gives practice in."""

from addends.learning.skills import Offer, Skill, Skills
from addends.sums.facts import FACTS

SKILLS = Skills(
    offers=(
        Offer(
            (Skill.COUNT_ON, Skill.MISSING_ADDENDS),
            "Players build a target one die at a time, with any pair up to 6 + 6 and no race.",
            facts=tuple(pair for pair in FACTS if max(pair) <= 6),
            options={"calm": True},
        ),
        Offer(
            (Skill.DOUBLES,),
            "Doubles up to 6 + 6 come up now and then, so practise them off the screen too.",
            facts=tuple((a, a) for a in range(1, 7)),
            options={"calm": True},
        ),
    )
)
