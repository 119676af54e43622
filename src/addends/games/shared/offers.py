"""Practice that more than one game offers."""

from typing import Final

from addends.learning.skills import Offer, Skill

NINE_SIDED_DICE: Final = Offer(
    (Skill.PAIRS_TO_TEN,),
    "Six-sided dice never show 1 + 9, 2 + 8 or 3 + 7. Nine-sided dice do.",
    facts=tuple((a, 10 - a) for a in range(1, 6)),
    options={"sides": 9},
)
