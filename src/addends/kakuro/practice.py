"""Combination practice: what to ask next, and whether the cards laid down answer it."""

from collections.abc import Mapping, Sequence
from functools import cache
from random import Random
from typing import Annotated, Final, Literal

import msgspec

from addends.engine.errors import AddendsError
from addends.games.shared.words import added, compare_total, counted
from addends.kakuro.hints import COUNTS
from addends.learning.attempts import Attempt
from addends.sums.combinations import Combination, combinations
from addends.sums.explain import Explanation, explain_missing

Kind = Literal["make", "missing", "every"]
Card = Annotated[int, msgspec.Meta(ge=1, le=9)]
Cards = Annotated[tuple[Card, ...], msgspec.Meta(max_length=9)]

Memory = Mapping[str, int]
"""For each sum met, such as "16 in 2": how often running it was right first time, or MISSED."""

MISSED: Final = -1
LENGTHS: Final = range(2, 6)
QUESTIONS: Final = 6
HELP_STEPS: Final = 3
_MOST_WAYS: Final = 5
_MOST_BROUGHT_BACK: Final = 4


class Question(msgspec.Struct, frozen=True):
    kind: Kind
    total: int
    length: int
    ways: int
    """How many different answers finish it."""
    given: Cards = ()
    prompt: str = ""

    @property
    def key(self) -> str:
        return _key(self.total, self.length)

    def answers(self) -> list[Combination]:
        ways = combinations(self.total, self.length)
        return [way for way in ways if set(self.given) <= set(way)]


class Turn(msgspec.Struct, frozen=True):
    """How far a player has got with a question."""

    question: Question
    found: Annotated[tuple[Cards, ...], msgspec.Meta(max_length=_MOST_WAYS)] = ()
    wrong_tries: int = 0
    hints: Annotated[int, msgspec.Meta(ge=0)] = 0

    def unfound(self) -> list[Combination]:
        question = self.question
        ways = [way for way in question.answers() if way not in self.found]
        is_asked = (question.total, question.length) in syllabus(LENGTHS[-1])
        given = question.length - 1 if question.kind == "missing" else 0
        if not (ways and is_asked and len(set(question.given)) == len(question.given) == given):
            raise AddendsError("that is not a question that is being asked")
        return ways


class Ruling(msgspec.Struct, frozen=True):
    right: bool
    done: bool
    message: str


class Help(msgspec.Struct, frozen=True):
    text: str
    cards: Cards
    """To lay down for the player."""
    explanation: Explanation | None = None


@cache
def syllabus(longest: int) -> tuple[tuple[int, int], ...]:
    """Totals and lengths in the order they are met: those with only one combination first."""
    ways = {
        (total, length): count
        for length in range(2, longest + 1)
        for total in range(46)
        if 1 <= (count := len(combinations(total, length))) <= _MOST_WAYS
    }
    return tuple(sorted(ways, key=lambda each: (ways[each] > 1, each[1], ways[each], each[0])))


def new_round(memory: Memory, longest: int, kind: Kind | None, random: Random) -> list[Question]:
    """Missed sums come back first, then new ones, then the least practised. No `kind` is a mix."""
    sums = [each for each in syllabus(longest) if kind != "every" or _has_several(each)]
    met = [each for each in sums if _key(*each) in memory]
    random.shuffle(met)
    met.sort(key=lambda each: memory[_key(*each)])
    missed = [each for each in met if memory[_key(*each)] == MISSED][:_MOST_BROUGHT_BACK]
    new = [each for each in sums if _key(*each) not in memory]
    if not met and not kind:
        # A first round of a mix has nothing but sums with one combination, however few they are.
        new = [each for each in new if not _has_several(each)]
    chosen = [*missed, *new, *(each for each in met if each not in missed)][:QUESTIONS]
    kinds = [kind or _mixed_kind(each, place) for place, each in enumerate(chosen)]
    asked = list(zip(chosen, kinds, strict=True))
    asked += [(each, "missing" if was == "make" else "make") for each, was in asked]
    return [_question(*each, how, random) for each, how in asked[:QUESTIONS]]


def judge(turn: Turn, cards: Sequence[int]) -> Ruling:
    """`cards` are the player's, without those that were given."""
    question, unfound = turn.question, turn.unfound()
    laid = (*question.given, *cards)
    if len(laid) != question.length:
        raise AddendsError(f"this question needs {counted(question.length, 'card')} in all")
    way = tuple(sorted(laid))
    if len(set(laid)) < len(laid):
        return Ruling(False, False, "The cards must all be different.")
    if way in turn.found:
        return Ruling(False, False, f"You have {added(way)} already. Find a different way.")
    if way not in unfound:
        return Ruling(False, False, compare_total(laid, question.total))
    said = f"Yes! {added(laid)} = {question.total}."
    if question.kind == "every" and len(unfound) > 1:
        return Ruling(True, False, f"{said} Find {counted(len(unfound) - 1, 'more way')}.")
    if question.kind == "every":
        return Ruling(True, True, f"{said} You found every way!")
    if not _has_several((question.total, question.length)):
        said += f" That is the only way with {COUNTS[question.length]} cards."
    return Ruling(True, True, said)


def evidence(turn: Turn, cards: Sequence[int], ruling: Ruling, millis: int | None) -> Attempt:
    question = turn.question
    attempt = Attempt(
        "claim",
        (*question.given, *cards),
        question.total,
        ruling.right,
        first_try=not turn.wrong_tries,
        hinted=turn.hints > 0,
        millis=millis,
    )
    if not ruling.right and sum(attempt.addends) == question.total:
        return msgspec.structs.replace(attempt, kind="fit")
    if question.kind == "missing":
        return msgspec.structs.replace(
            attempt, kind="missing", addends=question.given, answer=cards[0]
        )
    return attempt


def remembered(memory: Memory, turn: Turn, ruling: Ruling | None) -> dict[str, int]:
    """The memory after an answer, or after a hint if there is no `ruling`."""
    key = turn.question.key
    if ruling is None or not ruling.right or turn.wrong_tries or turn.hints:
        return {**memory, key: MISSED}
    return {**memory, key: max(memory.get(key, 0), 0) + 1} if ruling.done else dict(memory)


def next_help(turn: Turn) -> Help:
    """A nudge, then a picture of what is missing, then the cards."""
    question, way = turn.question, turn.unfound()[0]
    total, given = question.total, question.given
    start = given or way[:0:-1]
    (last,) = set(way) - set(start)
    mine = () if given else start
    step = turn.hints % HELP_STEPS
    if step == 0 and given:
        return Help(f"You have {added(given)}. How much more makes {total}?", ())
    if step == 0:
        return Help(f"Start with {start[0]}. What else do you need to make {total}?", start[:1])
    if step == 1:
        return Help(
            f"Start with {added(start)}. One more card makes {total}.",
            mine,
            explain_missing(start, total),
        )
    return Help(f"{added((*start, last))} = {total}.", (*mine, last))


def _key(total: int, length: int) -> str:
    return f"{total} in {length}"


def _has_several(total_and_length: tuple[int, int]) -> bool:
    return len(combinations(*total_and_length)) > 1


def _mixed_kind(total_and_length: tuple[int, int], place: int) -> Kind:
    if place % 3 == 2:
        return "missing"
    return "every" if place % 3 == 1 and _has_several(total_and_length) else "make"


def _question(total: int, length: int, kind: Kind, random: Random) -> Question:
    ways = combinations(total, length)
    goal = f"{total} with {COUNTS[length]} cards"
    if kind == "make":
        return Question(kind, total, length, 1, prompt=f"Make {goal}.")
    if kind == "every":
        return Question(kind, total, length, len(ways), prompt=f"Find every way to make {goal}.")
    given = tuple(sorted(random.sample(random.choice(ways), length - 1)))
    return Question(kind, total, length, 1, given, "Which card is missing?")
