"""One sum to make with cards: asking it, judging the cards laid down, and helping."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Final, Literal

import msgspec
from pydantic import Field

from addends.engine.errors import AddendsError
from addends.games.shared.words import compare_total
from addends.kakuro.hints import IN_WORDS
from addends.language import Phrase, tr, trn
from addends.learning.attempts import Attempt
from addends.sums.combinations import Combination, combinations
from addends.sums.explain import Explanation, explain_missing
from addends.sums.problems import added

LENGTHS: Final = range(2, 6)
MOST_WAYS: Final = 5
_HINT_STEPS: Final = 3

ExerciseKind = Literal["make", "missing", "every"]
Length = Annotated[int, Field(ge=LENGTHS[0], le=LENGTHS[-1])]
Cards = Annotated[tuple[Annotated[int, Field(ge=1, le=9)], ...], Field(max_length=9)]
Count = Annotated[int, Field(ge=0, le=10**6)]

_PROMPTS: Final = {
    "make": Phrase("Make {total} with {length} cards."),
    "missing": Phrase("Which card is missing?"),
    "every": Phrase("Find every way to make {total} with {length} cards."),
}


class Marking(msgspec.Struct, frozen=True):
    right: bool
    message: str


class CardHint(msgspec.Struct, frozen=True):
    text: str
    cards: tuple[int, ...]
    """To lay down for the player."""
    explanation: Explanation | None = None


@dataclass
class Exercise:
    kind: ExerciseKind
    total: Annotated[int, Field(ge=3, le=45)]
    length: Length
    ways: Annotated[int, Field(ge=1, le=MOST_WAYS)]
    """How many different answers finish it."""
    given: Cards = ()
    found: Annotated[list[Cards], Field(max_length=MOST_WAYS)] = field(default_factory=list)
    wrong_tries: Count = 0
    hints: Count = 0

    @property
    def done(self) -> bool:
        return len(self.found) >= self.ways

    @property
    def unaided(self) -> bool:
        return not (self.wrong_tries or self.hints)

    def prompt(self) -> str:
        return _PROMPTS[self.kind].format(total=self.total, length=IN_WORDS[self.length])

    def unfound(self) -> list[Combination]:
        """A guest's exercises come from their browser, so they may be anything."""
        ways = combinations(self.total, self.length)
        ways = tuple(way for way in ways if set(self.given) <= set(way) and way not in self.found)
        given = self.length - 1 if self.kind == "missing" else 0
        if not (ways and len(set(self.given)) == len(self.given) == given):
            raise AddendsError(tr("That is not a question that is being asked."))
        return list(ways)

    def answer(self, cards: Sequence[int], millis: int | None = None) -> tuple[Marking, Attempt]:
        """`cards` are the player's, without those that were given."""
        laid = (*self.given, *cards)
        marking = self._mark(laid)
        attempt = Attempt(
            "claim",
            laid,
            self.total,
            marking.right,
            first_try=not self.wrong_tries,
            hinted=self.hints > 0,
            millis=millis,
        )
        if not marking.right and sum(laid) == self.total:
            attempt = msgspec.structs.replace(attempt, kind="fit")
        elif self.kind == "missing":
            attempt = msgspec.structs.replace(
                attempt, kind="missing", addends=self.given, answer=cards[0]
            )
        if marking.right:
            self.found.append(tuple(sorted(laid)))
        else:
            self.wrong_tries += 1
        return marking, attempt

    def hint(self) -> tuple[CardHint, Attempt]:
        """A nudge, then a picture of what is missing, then the cards."""
        total, way = self.total, self.unfound()[0]
        start = self.given or way[:0:-1]
        (last,) = set(way) - set(start)
        mine = () if self.given else start
        step = self.hints % _HINT_STEPS + 1
        self.hints += 1
        if step == 1 and self.given:
            text = tr("You have {sum}. How much more makes {total}?", sum=added(start), total=total)
            hint = CardHint(text, ())
        elif step == 1:
            nudge = Phrase("Start with {card}. What else do you need to make {total}?")
            hint = CardHint(nudge.format(card=start[0], total=total), start[:1])
        elif step == 2:
            text = tr(
                "Start with {sum}. One more card makes {total}.", sum=added(start), total=total
            )
            hint = CardHint(text, mine, explain_missing(start, total))
        else:
            hint = CardHint(f"{added((*start, last))} = {total}.", (*mine, last))
        return hint, Attempt("hint", way, total, False, answer=step)

    def _mark(self, laid: tuple[int, ...]) -> Marking:
        unfound, way, length = self.unfound(), tuple(sorted(laid)), IN_WORDS[self.length]
        if len(laid) != self.length:
            raise AddendsError(tr("This question needs {length} cards in all.", length=length))
        if len(set(laid)) < len(laid):
            return Marking(False, tr("The cards must all be different."))
        if way in self.found:
            return Marking(
                False, tr("You have {sum} already. Find a different way.", sum=added(way))
            )
        if way not in unfound:
            return Marking(False, compare_total(laid, self.total))
        said = [tr("Yes! {sum} = {total}.", sum=added(laid), total=self.total)]
        if self.kind == "every" and len(unfound) > 1:
            said.append(trn("Find {count} more way.", "Find {count} more ways.", len(unfound) - 1))
        elif self.kind == "every":
            said.append(tr("You found every way!"))
        elif len(combinations(self.total, self.length)) == 1:
            said.append(tr("That is the only way with {length} cards.", length=length))
        return Marking(True, " ".join(said))
