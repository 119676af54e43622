"""A way to think about a sum: its name, its steps and its picture."""

from typing import Final, NamedTuple

import msgspec

from addends.language import Phrase

FRAME_LIMIT: Final = 20
"""Two ten-frames can be taken in at a glance. Larger numbers go on a number line."""
BLOCK_LIMIT: Final = 100

TENS_AND_ONES: Final = Phrase("Tens and ones")


class Frames(msgspec.Struct, frozen=True, tag="frames"):
    """Ten-frames, filled with one run of counters for each part, then `missing` empty rings."""

    parts: tuple[int, ...]
    missing: int = 0
    apart: bool = False
    """Each part has its own row of a frame, or its own frame, so that they can be compared."""
    taken: int = 0
    """How many of the last counters are crossed out."""


class Line(msgspec.Struct, frozen=True, tag="line"):
    """A number line, with hops from `start`. A negative hop goes back."""

    start: int
    hops: tuple[int, ...]
    end_given: bool = False
    """The question is how far it is to the end, and not where the end is."""


class Bar(msgspec.Struct, frozen=True, tag="bar"):
    """A whole, above its two parts. The second part is the one to find."""

    whole: int
    part: int


class TensAndOnes(msgspec.Struct, frozen=True):
    tens: int
    ones: int
    """More than nine, once a ten has been broken up."""


class Blocks(msgspec.Struct, frozen=True, tag="blocks"):
    """Rods of ten and single cubes, a pile for each number. Some may be crossed out."""

    piles: tuple[TensAndOnes, ...]
    taken: TensAndOnes = TensAndOnes(0, 0)


SumPicture = Frames | Line | Bar | Blocks


class Way(NamedTuple):
    title: Phrase
    steps: list[str]
    picture: SumPicture


def hops_up(start: int, end: int) -> tuple[int, ...]:
    """To the next ten, on in tens, then the rest."""
    to_ten = min(-start % 10, end - start)
    left = end - start - to_ten
    return nonzero(to_ten, left // 10 * 10, left % 10)


def nonzero(*hops: int) -> tuple[int, ...]:
    return tuple(hop for hop in hops if hop)
