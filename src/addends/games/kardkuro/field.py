"""The Playing Field: an open Number, the cards on it, and which cards fit.

A set of digits is held as an integer with one bit for each digit.
"""

from collections.abc import Sequence
from functools import cache, lru_cache, reduce
from itertools import combinations as choose
from operator import or_
from typing import Final

from addends.engine.errors import Refusal
from addends.games.kardkuro.terms import WILD, KardKuroView, Play
from addends.sums.combinations import DIGITS, combinations

_BIT: Final = {str(digit): 1 << digit for digit in DIGITS} | {WILD: 0}


class Field:
    __slots__ = ("_digits", "_fitting", "_wanted", "cards", "length", "number", "room", "wild_room")

    def __init__(self, number: int, length: int, one_wild: bool) -> None:
        self.number = number
        self.length = length
        self.cards: tuple[str, ...] = ()
        self.room = length
        """Empty slots."""
        self.wild_room = 1 if one_wild else length
        """How many more Wilds the house rules allow."""
        self._digits = 0
        self._fitting, self._wanted = _fitting(number, length, 0)

    def plays(self, hand: Sequence[str]) -> Sequence[Play]:
        """Every different play that fits. There are a few hundred at most, whatever the hand."""
        held = 0
        for card in hand:
            held |= _BIT[card]
        if not held & self._wanted and WILD not in hand:
            return ()
        wilds = min(hand.count(WILD), self.wild_room) if WILD in hand else 0
        plays: list[Play] = []
        for digits in self._fitting & _subsets(held & self._wanted):
            plays += _plays(digits, wilds, self.room)
        return plays

    def takes_any(self, cards: Sequence[str]) -> bool:
        """Whether any one of `cards` fits."""
        for card in cards:
            if self.wild_room if card == WILD else _BIT[card] in self._fitting:
                return True
        return False

    def add(self, cards: tuple[str, ...]) -> None:
        """Lay cards on the field, or refuse them all."""
        if len(cards) > self.room:
            raise self._refusal("too_many", cards)
        digits = wilds = 0
        for card in cards:
            bit = _BIT[card]
            if not bit:
                wilds += 1
            elif bit & (digits | self._digits):
                raise self._refusal("repeated_digit", cards, digit=int(card))
            digits |= bit
        if wilds > self.wild_room:
            raise self._refusal("one_wild", cards)
        if digits not in self._fitting:
            raise self._refusal("no_combination", cards)
        self.cards += cards
        self.room -= len(cards)
        self.wild_room -= wilds
        if digits and self.room:
            self._digits |= digits
            self._fitting, self._wanted = _fitting(self.number, self.length, self._digits)

    def _refusal(self, code: str, cards: tuple[str, ...], **more: int) -> Refusal:
        return Refusal(
            code, number=self.number, length=self.length, field=self.cards, cards=cards, **more
        )


def field_in(view: KardKuroView) -> Field:
    """A copy of the field that a view shows. A Number must be up."""
    assert view.number is not None
    field = Field(view.number, view.length, view.options.one_wild)
    field.add(view.field)
    return field


@lru_cache(maxsize=8192)
def _fitting(number: int, length: int, on_field: int) -> tuple[frozenset[int], int]:
    """The sets of further digits that lie in one combination with the field's, and their union."""
    ways = [sum(1 << digit for digit in way) for way in combinations(number, length)]
    return _parts_of(*[way ^ on_field for way in ways if way & on_field == on_field])


@lru_cache(maxsize=8192)
def _parts_of(*rests: int) -> tuple[frozenset[int], int]:
    """Many fields leave the same rests, and so share one answer."""
    return reduce(or_, map(_subsets, rests)), reduce(or_, rests)


@cache
def _subsets(digits: int) -> frozenset[int]:
    bits = [1 << digit for digit in DIGITS if digits >> digit & 1]
    return frozenset(sum(part) for size in range(len(bits) + 1) for part in choose(bits, size))


@lru_cache(maxsize=8192)
def _plays(digits: int, wilds: int, room: int) -> tuple[Play, ...]:
    """The plays of exactly these digits, with any of the Wilds that there is room for."""
    cards = tuple(str(digit) for digit in DIGITS if digits >> digit & 1)
    counts = range(0 if cards else 1, min(wilds, room - len(cards)) + 1)
    return tuple(Play(cards + (WILD,) * count) for count in counts)
