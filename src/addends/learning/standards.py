"""The Common Core standards that reports speak of, each split into what it asks for."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum
from typing import Final

from addends.language import Phrase


class Strand(Enum):
    """A part of a standard. Each is judged alone, so that good adding can't hide subtracting."""

    TENS_ON_DICE = Phrase("4 + 6 and 5 + 5")
    OTHER_TENS = Phrase("1 + 9, 2 + 8 and 3 + 7")
    THREE_NUMBERS = Phrase("Adding three numbers")
    WORD_PROBLEMS = Phrase("Word problems")
    REGROUPING = Phrase("Choosing an order")
    ADD_WITHIN_20 = Phrase("Adding two numbers")
    SUBTRACT_WITHIN_20 = Phrase("Subtracting from 20 or less")
    UNKNOWN_IN_SUM = Phrase("Equations such as 8 + ? = 11")
    UNKNOWN_IN_DIFFERENCE = Phrase("Equations such as 11 − 3 = ?")
    ADD_WITHIN_100 = Phrase("Adding past 20")
    SUBTRACT_WITHIN_100 = Phrase("Subtracting from more than 20")

    @property
    def label(self) -> str:
        return str(self.value)

    @property
    def assessed(self) -> bool:
        return self not in (Strand.WORD_PROBLEMS, Strand.REGROUPING)


@dataclass(frozen=True)
class Standard:
    code: str
    about: Phrase
    strands: tuple[Strand, ...]
    limit: Phrase | None = None
    """What a teacher should know that play does not show."""

    @property
    def assessed(self) -> bool:
        return any(strand.assessed for strand in self.strands)


_ACCURACY_ONLY: Final = Phrase("Accuracy only. Speed and method are not judged.")
_WITHIN_20: Final = (Strand.ADD_WITHIN_20, Strand.SUBTRACT_WITHIN_20)

STANDARDS: Final = (
    Standard(
        "K.OA.A.4",
        Phrase("For any number from 1 to 9, find the number that makes 10"),
        (Strand.TENS_ON_DICE, Strand.OTHER_TENS),
    ),
    Standard(
        "1.OA.A.2",
        Phrase("Solve word problems that add three numbers within 20"),
        (Strand.THREE_NUMBERS, Strand.WORD_PROBLEMS),
    ),
    Standard(
        "1.OA.B.3",
        Phrase("Reorder and regroup to add and subtract"),
        (Strand.REGROUPING,),
        Phrase("A right sum does not show how it was worked out."),
    ),
    Standard("1.OA.C.6", Phrase("Add and subtract within 20"), _WITHIN_20, _ACCURACY_ONLY),
    Standard(
        "1.OA.D.8",
        Phrase("Find the unknown in an equation of three numbers"),
        (Strand.UNKNOWN_IN_SUM, Strand.UNKNOWN_IN_DIFFERENCE),
    ),
    Standard("2.OA.B.2", Phrase("Add and subtract within 20 fluently"), _WITHIN_20, _ACCURACY_ONLY),
    Standard(
        "2.NBT.B.5",
        Phrase("Add and subtract within 100 fluently"),
        (Strand.ADD_WITHIN_100, Strand.SUBTRACT_WITHIN_100),
        _ACCURACY_ONLY,
    ),
)


def standards_with(strands: Collection[Strand]) -> dict[Standard, list[Strand]]:
    """The standards that these are parts of, each with its share of them."""
    shares = {standard: [s for s in standard.strands if s in strands] for standard in STANDARDS}
    return {standard: share for standard, share in shares.items() if share}
