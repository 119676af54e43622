"""The one source of chance. It replays prepared outcomes first, and logs every outcome."""

from collections.abc import Mapping, Sequence
from random import Random

from addends.engine.errors import InvalidRecord, excerpt
from addends.language import tr

Draws = dict[str, list[str]]


class Chance:
    __slots__ = ("_prepared", "_sources", "log", "random")

    def __init__(
        self, random: Random | None, prepared: Mapping[str, Sequence[str]] | None = None
    ) -> None:
        self.random = random
        """Takes over when a source's prepared outcomes run out."""
        self.log: list[str | int] = []
        self._sources: list[str] = []
        """One for each outcome in the log. As pairs, they would take four times the memory."""
        self._prepared = {source: list(reversed(left)) for source, left in (prepared or {}).items()}

    def draw(self, source: str, bag: list[str]) -> str:
        """Take a card out of `bag`. A bag has no order, so there is no shuffle to leak."""
        if self._prepared and (prepared := self._prepared.get(source)):
            card = prepared.pop()
            index = self._find(source, card, bag)
        else:
            index = int((self.random or self._run_out(source)).random() * len(bag))
        card = bag[index]
        bag[index] = bag[-1]
        bag.pop()
        self.log.append(card)
        self._sources.append(source)
        return card

    def deal(
        self, source: str, bag: list[str], players: int, size: int, *, first: int
    ) -> list[list[str]]:
        """Every seat's hand. They are drawn a whole hand at a time, starting with seat `first`."""
        if self._prepared or not self.random:
            cards = [self.draw(source, bag) for _ in range(players * size)]
        else:  # As `draw` would, without a call for each card.
            cards, uniform = [], self.random.random
            for left in range(len(bag), len(bag) - players * size, -1):
                index = int(uniform() * left)
                cards.append(bag[index])
                bag[index] = bag[-1]
                bag.pop()
            self.log += cards
            self._sources += [source] * len(cards)
        starts = [(seat - first) % players * size for seat in range(players)]
        return [cards[start : start + size] for start in starts]

    def roll(self, source: str, sides: int) -> int:
        if self._prepared and (prepared := self._prepared.get(source)):
            text = prepared.pop().strip()
            if text not in [str(face) for face in range(1, sides + 1)]:
                raise InvalidRecord(
                    tr(
                        "draws.{source}: a {sides}-sided die has no {face}",
                        source=source,
                        sides=sides,
                        face=excerpt(text),
                    )
                )
            face = int(text)
        else:
            face = 1 + int((self.random or self._run_out(source)).random() * sides)
        self.log.append(face)
        self._sources.append(source)
        return face

    def draws(self, since: int = 0) -> Draws:
        """The outcomes from position `since` of the log, as a record lists them."""
        draws: Draws = {}
        for source, outcome in zip(self._sources[since:], self.log[since:], strict=True):
            draws.setdefault(source, []).append(str(outcome))
        return draws

    @staticmethod
    def _find(source: str, card: str, bag: list[str]) -> int:
        for spelling in (card, card.strip().upper(), card.strip().lower()):
            if spelling in bag:
                return bag.index(spelling)
        raise InvalidRecord(
            tr(
                "draws.{source}: {card} is not in the pile at that moment",
                source=source,
                card=excerpt(card),
            )
        )

    @staticmethod
    def _run_out(source: str) -> Random:
        raise InvalidRecord(
            tr("draws.{source} has run out, and the record has no seed", source=source)
        )
