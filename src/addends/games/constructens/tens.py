"""What makes ten, and which tens bank the most from some cards."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Final

from addends.engine.errors import Refusal
from addends.games.constructens.terms import JACK, KING, QUEEN, RANK, ConstructensOptions
from addends.games.shared.making import TEN
from addends.sums.subsets import Catalogue, Way, inventory, partitions


class Tens:
    """The tens of one set of house rules."""

    def __init__(self, multiples: bool, faces_are_tens: bool, make: int) -> None:
        self._make = make
        self._multiples = multiples
        self.worth: Final = {
            card: 10 if faces_are_tens and rank in (JACK, QUEEN) else rank
            for card, rank in RANK.items()
        }
        """What each card adds to a ten. A King, or a face that can't be used, keeps its rank."""
        self.catalogue: Final = Catalogue(self._ways())
        self._using = {card: self.catalogue.using([worth]) for card, worth in self.worth.items()}
        # Without the cards that no ten can use, inventories repeat more, and so cache better.
        self._inventory = {
            card: inventory([self.worth[card]]) if self._using[card] else 0 for card in RANK
        }
        self.judge = lru_cache(maxsize=8192)(self._judge)

    def _judge(self, cards: tuple[str, ...]) -> tuple[tuple[int, ...], int, int]:
        """The addends, the total and the number of Kings in a ten. Refuses anything else."""
        worths = list(map(self.worth.__getitem__, cards))
        if JACK in worths or QUEEN in worths:
            raise Refusal("face_card")
        kings = worths.count(KING)
        addends = tuple([worth for worth in worths if worth != KING] if kings else worths)
        if kings == len(cards) == 1:
            raise Refusal("lone_king")
        if kings > 1 and self._multiples:
            raise Refusal("one_king")
        added, make = sum(addends), self._make
        total = -(-added // make) * make if self._multiples else make
        if not kings <= total - added <= 9 * kings:
            nearest = max(1, (added + make // 2) // make) * make if self._multiples else make
            raise Refusal(
                "not_ten", addends=addends, kings=kings, multiples=self._multiples, target=nearest
            )
        return addends, total, kings

    def among(self, cards: Sequence[str]) -> int:
        """The catalogue's ways that `cards` can supply."""
        return self.catalogue.within(sum(map(self._inventory.__getitem__, cards)))

    def using(self, cards: Sequence[str]) -> int:
        """The catalogue's ways that would use one of `cards`."""
        ways = 0
        for card in cards:
            ways |= self._using[card]
        return ways

    def find(
        self, hand: Sequence[str], taken: Sequence[str] = (), limit: int | None = None
    ) -> list[tuple[str, ...]]:
        """Different tens, shortest first. If any cards are `taken`, each ten has one of them."""
        # Written out in full, because most of random play's time is spent here.
        inventory_of, pieces, needed = self._inventory, 0, 0
        for card in taken:
            pieces += inventory_of[card]
            needed |= self._using[card]
        if taken and not needed:
            return []
        for card in hand:
            pieces += inventory_of[card]
        ways = self.catalogue.within(pieces)
        if taken:
            ways &= needed
        return self._cards_for(self.catalogue.listed(ways, limit), [*taken, *hand]) if ways else []

    def pick(self, ways: int, cards: Sequence[str], limit: int | None) -> list[tuple[str, ...]]:
        """Cards for each of some ways."""
        return self._cards_for(self.catalogue.listed(ways, limit), cards)

    def cards_for(self, way: Way, cards: Sequence[str]) -> tuple[str, ...]:
        return self._cards_for([way], cards)[0]

    def _cards_for(self, ways: Sequence[Way], cards: Sequence[str]) -> list[tuple[str, ...]]:
        """Of equal cards the earlier are chosen, so that cards listed first are sure to be used."""
        worths, groups = [*map(self.worth.__getitem__, cards)], []
        for way in ways:
            group, previous, position = [], 0, 0
            for worth in way:
                position = worths.index(worth, position + 1 if worth == previous else 0)
                group.append(cards[position])
                previous = worth
            groups.append(tuple(group))
        return groups

    def _ways(self) -> Iterator[Way]:
        make = self._make
        # Longer multiples are accepted, but there are too many to list.
        longest_multiple = 4 if make == TEN else 5
        for total in (make, 2 * make, 3 * make) if self._multiples else (make,):
            for kings in range(2 if self._multiples else 5):
                for added in range(max(0, total - 9 * kings), total - kings + 1):
                    longest = make if total == make else longest_multiple - kings
                    for way in partitions(added, longest=longest):
                        if all(way.count(worth) <= 4 for worth in way):
                            yield (KING,) * kings + way


def tens_under(options: ConstructensOptions) -> Tens:
    return _tens(options.multiples, options.faces_are_tens, options.make)


_tens = cache(Tens)


Cards = tuple[str, ...]

_EXACT_UP_TO: Final = 9
"""Cards. Beyond that the plan takes the richest ten first, and does not look back."""
_CHOICES: Final = 12


def best_tens(judge: Tens, cards: Sequence[str], using: Sequence[str] = ()) -> list[Cards]:
    """Separate tens that together bank the most. The first has one of `using`, if any are given.

    `using` must be the first of `cards`.
    """
    worths = tuple(sorted([judge.worth[card] for card in cards]))
    _, ways = _plan(judge, worths, judge.using(using) if using else -1)
    left = list(cards)
    tens = []
    for way in ways:
        tens.append(judge.cards_for(way, left))
        for card in tens[-1]:
            left.remove(card)
    return tens


def _points(way: Way) -> int:
    return sum(way) + (20 - KING) * way.count(KING)


@lru_cache(maxsize=16384)
def _plan(judge: Tens, worths: Way, first_among: int) -> tuple[int, tuple[Way, ...]]:
    ways = judge.catalogue.listed(judge.catalogue.within(inventory(worths)) & first_among, None)
    # Of two tens worth the same, the one with fewer Kings and fewer cards leaves more to work with.
    ranked = sorted(ways, key=lambda way: -_points(way) / max(1, way.count(KING)))
    best: tuple[int, tuple[Way, ...]] = (0, ())
    for way in ranked[: _CHOICES if len(worths) <= _EXACT_UP_TO else 1]:
        left = list(worths)
        for worth in way:
            left.remove(worth)
        points, rest = _plan(judge, tuple(left), -1)
        if points + _points(way) > best[0]:
            best = (points + _points(way), (way, *rest))
    return best
