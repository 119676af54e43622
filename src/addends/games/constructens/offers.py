"""What Constructens has to offer."""

from typing import Final

from addends.games.offers import Offer
from addends.games.shared.offers import making
from addends.language import Phrase
from addends.learning.skills import Skill

OFFERS: Final = (
    making(10, 9, (10, 20)),
    making(10, 9, (10,), faces_are_tens=True),
    *(making(make, 9, (20,)) for make in (11, 12, 13, 14)),
    *(making(make, 9, (20, 100)) for make in (15, 16, 17)),
    *(making(make, 9, (100,), faces_are_tens=True) for make in (18, 19, 20)),
    *(
        Offer(
            (100,),
            (Skill.SUBTRACT_TWO_DIGIT, Skill.ADD_TWO_DIGIT, Skill.LONG_SUMS),
            Phrase("Any multiple of {make} counts, and each round ends with banked minus held."),
            {"make": make, "multiples": True},
            household=True,
        )
        for make in (10, 12, 15)
    ),
)
