"""What the games of tens have to offer: one total to make after another."""

from typing import Final

from addends.engine.options import OptionValues
from addends.games.offers import Offer
from addends.games.shared.making import TEN
from addends.language import Phrase
from addends.learning.evidence import family_skill
from addends.learning.skills import Skill
from addends.sums.facts import FACTS

_PAIRS: Final = Phrase("Players look for the pairs that make {make}.")
_LONG: Final = Phrase("Making {make} often takes three or more.")
_ALL_TENS: Final = Phrase("Every pair that makes ten comes up, from 1 + 9 to 5 + 5.")
_FEW_PAIRS: Final = 2


def making(make: int, highest: int, ranges: tuple[int, ...], **options: int) -> Offer:
    """With pieces that go up to `highest`."""
    pairs = tuple(pair for pair in FACTS if sum(pair) == make and pair[1] <= highest)
    skills = tuple(dict.fromkeys(filter(None, map(family_skill, pairs))))
    reason = _ALL_TENS if make == TEN else _PAIRS
    if make >= TEN and len(pairs) <= _FEW_PAIRS:
        skills, reason = (Skill.LONG_SUMS, *skills), _LONG
    values: OptionValues = {"make": make, **options}
    return Offer(ranges, skills, reason, values, pairs, 0.65, household=values.get("sides", 6) == 6)


DICE_OFFERS: Final = (
    *(making(make, 6, (10,)) for make in (5, 6)),
    *(making(make, 6, (10, 20)) for make in (7, 8, 9, 10)),
    making(11, 6, (20,)),
    making(12, 6, (20, 100)),
    making(13, 6, (100,)),
    *(making(make, 9, (10, 20), sides=9) for make in (9, 10)),
    *(making(make, 9, (20,), sides=9) for make in (11, 12)),
    *(making(make, 9, (20, 100), sides=9) for make in (13, 14, 15, 16)),
    *(making(make, 9, (100,), sides=9) for make in (17, 18)),
)


def lasting(turns: int, players: int) -> OptionValues:
    """With enough dice that few piles run out first."""
    return {"turns": turns, "dice": min(max(10, turns // 2), 20)}
