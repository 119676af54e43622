"""What KardKuro has to offer."""

from typing import Final

from addends.games.offers import Offer
from addends.language import Phrase
from addends.learning.evidence import family_skill
from addends.learning.skills import Skill
from addends.sums.facts import FACTS


def _pairs(highest: int, ranges: tuple[int, ...]) -> Offer:
    pairs = tuple((a, b) for a, b in FACTS if a < b < 10 and a + b <= highest)
    return Offer(
        ranges,
        (*dict.fromkeys(filter(None, map(family_skill, pairs))), Skill.MISSING_ADDENDS),
        Phrase("Every Number, up to {highest}, is made from two different digits."),
        {"highest": highest, "longest": 2},
        pairs,
        chance_of_each=3.4 / len(pairs),
    )


def _longer(highest: int, longest: int, within: int) -> Offer:
    return Offer(
        (within,),
        (Skill.LONG_SUMS, Skill.MISSING_ADDENDS, *[Skill.ADD_TWO_DIGIT] * (highest > 20)),
        Phrase("A Number takes several digits, and each player works out what it still needs."),
        {"highest": highest, "longest": longest},
    )


OFFERS: Final = (
    _pairs(10, (10,)),
    _longer(10, 3, 10),
    _pairs(13, (20,)),
    _pairs(17, (20,)),
    _longer(15, 3, 20),
    _longer(20, 3, 20),
    _longer(24, 3, 100),
    _longer(30, 4, 100),
    _longer(42, 7, 100),
)
