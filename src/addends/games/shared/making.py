"""What the games of tens share. With the option `make`, a "ten" is any chosen total."""

from collections.abc import Iterable
from typing import Annotated, Final

from addends.engine.options import About
from addends.language import Phrase, tr

TEN: Final = 10
MAKE: Final = Phrase("Total to make")

DiceMake = Annotated[int, About(MAKE, Phrase("The sum of the dice that you take."), range(5, 21))]


def spelt(make: int) -> str:
    """For the middle of a sentence. The published games say "ten"."""
    # Translators: the number, as in "Do any cards make ten?"
    return tr("ten") if make == TEN else str(make)


def with_reminder(make: int, text: str) -> str:
    """For a score sheet, which otherwise would not show that the game is not the published one."""
    if make == TEN:
        return text
    return " ".join([tr("In this game, the total to make is {make}.", make=make), text])


def fewest_dice(make: int, sides: int) -> int:
    return -(-make // sides)


def group(pieces: Iterable[object], total: int) -> str:
    """A sum as the words of a picture's row: `6 + 4 =10`."""
    return f"{' + '.join(map(str, pieces))} ={total}"


def as_long_as(pieces: int, make: int) -> int:
    """The length of a ten that is as easy to see. With a large total, every sum is long."""
    return min(pieces, round(pieces * TEN / make))


def evenly(total: int, count: int) -> tuple[int, ...]:
    """Largest first."""
    return tuple((total + more) // count for more in reversed(range(count)))


def example(total: int, highest: int, *, count: int = 0) -> tuple[int, ...]:
    """A sum to show, largest first: 6 + 4, or 5 + 3 + 2. It is short unless `count` is given."""
    first, *between, last = even = evenly(total, count or max(2, fewest_dice(total, highest)))
    return (first + 1, *between, last - 1) if first < highest and last > 1 else even
