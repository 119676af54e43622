"""What Rolling Frenzy has to offer."""

from typing import Final

from addends.games.offers import Offer
from addends.language import Phrase
from addends.learning.skills import Skill
from addends.sums.facts import FACTS


def _adding(highest: int, sides: int, ranges: tuple[int, ...], *skills: Skill) -> Offer:
    return Offer(
        ranges,
        (Skill.MISSING_ADDENDS, *skills),
        Phrase("Players build a target up to {highest}, and work out what it still needs."),
        {"highest": highest, "sides": sides},
        tuple(pair for pair in FACTS if max(pair) <= sides and sum(pair) <= highest),
        chance_of_each=0.03,
    )


OFFERS: Final = (
    _adding(10, 6, (10,), Skill.COUNT_ON),
    _adding(10, 9, (10,), Skill.COUNT_ON),
    _adding(20, 6, (20,), Skill.LONG_SUMS),
    _adding(20, 9, (20, 100), Skill.LONG_SUMS),
    Offer(
        (10, 20),
        (Skill.SUBTRACT_TO_TEN,),
        Phrase("Players may pass the target and take a die away, as in 6 − 2 or 5 + 4 − 3."),
        {"highest": 10, "minus": True},
    ),
    Offer(
        (20, 100),
        (Skill.SUBTRACT_PAST_TEN,),
        Phrase("Players may pass the target and take a die away, as in 9 + 8 − 4."),
        {"sides": 9, "minus": True},
    ),
)
