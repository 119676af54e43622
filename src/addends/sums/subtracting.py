"""Ways to subtract, each chosen to fit its numbers."""

from typing import Final

from addends.language import Phrase, tr
from addends.sums.problems import equation
from addends.sums.ways import (
    BLOCK_LIMIT,
    TENS_AND_ONES,
    Bar,
    Blocks,
    Frames,
    Line,
    TensAndOnes,
    Way,
    hops_up,
    nonzero,
)

_COUNT_BACK: Final = Phrase("Count back")
_COUNT_UP: Final = Phrase("Count up")
_FACT_FAMILY: Final = Phrase("Fact family")
_BACK_THROUGH_TEN: Final = Phrase("Back through ten")
_TAKE_AWAY: Final = Phrase("Take away")

_FEW: Final = 2
"""As many as a child can count without losing track."""


def way_to_subtract(whole: int, part: int) -> Way:
    """The answer may be below zero."""
    left, slots = whole - part, {"whole": whole, "part": part}
    if not part:
        return Way(_TAKE_AWAY, [tr("There is nothing to take away.")], Line(whole, ()))
    if left < 0:
        return _below_zero(whole, part)
    if part <= _FEW:
        advice = tr("Start at {whole}. Count back {part}.", **slots)
        return Way(_COUNT_BACK, [advice], Line(whole, (-1,) * part))
    if not left:
        return Way(_TAKE_AWAY, [tr("Take them all away.")], Line(whole, (-part,)))
    if left <= _FEW:
        advice = tr("These are close. Count up from {part} to {whole}. How many hops?", **slots)
        return Way(_COUNT_UP, [advice], Line(part, (1,) * left, end_given=True))
    if whole <= 10 or left == part < 10:
        return _fact_family(whole, part)
    if part < 10 and left < 10:
        return _back_through_ten(whole, part)
    if left <= 10 < part:
        advice = tr(
            "These are close. Hop from {part} up to {whole}, and add up your hops.", **slots
        )
        return Way(_COUNT_UP, [advice], Line(part, hops_up(part, whole), end_given=True))
    return _tens_and_ones(whole, part) if whole <= BLOCK_LIMIT else _hopping_back(whole, part)


def way_to_come_down(start: int, target: int) -> Way:
    """How much must be taken from `start` to leave `target`."""
    gap, slots = start - target, {"start": start, "target": target}
    if gap <= _FEW:
        advice = tr("Count back from {start} to {target}. How many hops?", **slots)
        return Way(_COUNT_BACK, [advice], Line(start, (-1,) * gap, end_given=True))
    advice = tr("Hop from {start} back to {target}. Add up your hops.", **slots)
    hops = tuple(-hop for hop in reversed(hops_up(target, start)))
    return Way(_TAKE_AWAY, [advice], Line(start, hops, end_given=True))


def _fact_family(whole: int, part: int) -> Way:
    steps = [
        tr("Think of a double.") if whole == 2 * part else tr("Think of adding."),
        tr("{start} and how many more make {target}?", start=part, target=whole),
    ]
    return Way(_FACT_FAMILY, steps, Bar(whole, part))


def _back_through_ten(whole: int, part: int) -> Way:
    ones = whole - 10
    steps = [
        tr("Go back to 10 first: {sum}.", sum=equation((whole, -ones))),
        tr("That leaves {rest} more to take away.", rest=part - ones),
    ]
    return Way(_BACK_THROUGH_TEN, steps, Frames((10, ones), taken=part))


def _tens_and_ones(whole: int, part: int) -> Way:
    pile, taken = TensAndOnes(*divmod(whole, 10)), TensAndOnes(*divmod(part, 10))
    steps = []
    if taken.ones > pile.ones:
        pile = TensAndOnes(pile.tens - 1, pile.ones + 10)
        steps.append(tr("Break up a ten: {sum}.", sum=equation((10 * pile.tens, pile.ones))))
    # Where only tens or only ones are left, that step would give the answer away.
    if taken.tens and pile.ones > taken.ones:
        tens = equation((10 * pile.tens, -10 * taken.tens))
        steps.append(tr("Take away the tens: {sum}.", sum=tens))
    if taken.ones and pile.tens > taken.tens:
        steps.append(tr("Take away the ones: {sum}.", sum=equation((pile.ones, -taken.ones))))
    steps.append(tr("Count the tens and ones that are left."))
    return Way(TENS_AND_ONES, steps, Blocks((pile,), taken))


def _hopping_back(whole: int, part: int) -> Way:
    tens, ones = part // 10 * 10, part % 10
    if tens and ones:
        advice = tr(
            "Start at {whole}. Hop back {tens}, then {ones}.", whole=whole, tens=tens, ones=ones
        )
    else:
        advice = tr("Start at {whole}. Hop back {part}.", whole=whole, part=part)
    return Way(_TAKE_AWAY, [advice], Line(whole, nonzero(-tens, -ones)))


def _below_zero(whole: int, part: int) -> Way:
    slots = {"whole": whole, "part": part}
    steps = [tr("{part} is more than {whole}, so you will end below 0.", **slots)]
    if whole:
        steps.append(tr("Hop back {whole} to 0, then hop back the rest of the {part}.", **slots))
    return Way(_TAKE_AWAY, steps, Line(whole, nonzero(-whole, whole - part)))
