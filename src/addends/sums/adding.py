"""Ways to add, each chosen to fit its numbers."""

from collections.abc import Sequence
from itertools import accumulate
from itertools import combinations as choose
from typing import Final

from addends.language import Phrase, listed, tr, trn
from addends.sums.problems import added, equation
from addends.sums.ways import (
    BLOCK_LIMIT,
    FRAME_LIMIT,
    TENS_AND_ONES,
    Blocks,
    Frames,
    Line,
    SumPicture,
    TensAndOnes,
    Way,
    hops_up,
)

_COUNT_ON: Final = Phrase("Count on")
_DOUBLES: Final = Phrase("Doubles")
_NEAR_DOUBLES: Final = Phrase("Near doubles")
_PAIRS_TO_TEN: Final = Phrase("Pairs to ten")
_MAKE_TEN: Final = Phrase("Make ten")
_FILL_THE_FRAME: Final = Phrase("Fill the frame")
_ONE_AT_A_TIME: Final = Phrase("One at a time")
_HOW_MUCH_MORE: Final = Phrase("How much more?")


def way_to_add(addends: Sequence[int]) -> Way:
    if len(addends) < 2:
        return Way(_COUNT_ON, [tr("Count the dots.")], _picture(addends))
    if len(addends) > 2 or sum(addends) > BLOCK_LIMIT:
        return _several(addends)
    return _pair(max(addends), min(addends)) if max(addends) <= 10 else _tens_and_ones(*addends)


def way_to_add_without_tens(addends: Sequence[int]) -> Way:
    way = way_to_add(addends)
    if way.title not in (_PAIRS_TO_TEN, _MAKE_TEN, TENS_AND_ONES) or max(addends) > 10:
        return way
    if len(addends) == 2 and max(addends) < 10 < sum(addends):
        return Way(_FILL_THE_FRAME, [_filling(max(addends), sum(addends))], way.picture)
    return _one_at_a_time(addends)


def _filling(start: int, end: int) -> str:
    return tr(
        "Add {fill} to {start} to fill the first frame. Then add {rest} more.",
        start=start,
        fill=10 - start,
        rest=end - 10,
    )


def _pair(large: int, small: int) -> Way:
    """The strategy of the pair's fact family."""
    slots = {"large": large, "small": small}
    frames, side_by_side = Frames((large, small)), Frames((large, small), apart=True)
    if large == 10:
        advice = tr("One full frame is 10. Put {small} more beside it.", small=small)
        return Way(TENS_AND_ONES, [advice], frames)
    if large + small == 10:
        return Way(
            _PAIRS_TO_TEN, [tr("{large} and {small} fill the whole frame.", **slots)], frames
        )
    if large == small:
        advice = tr("Both are the same. What is double {small}?", small=small)
        return Way(_DOUBLES, [advice], side_by_side)
    if small > 2 and large - small == 1:
        advice = tr("Double {half} is {double}. Add 1 more.", half=small, double=2 * small)
        return Way(_NEAR_DOUBLES, [advice], side_by_side)
    if small > 2 and large + small > 10:
        steps = [
            tr("{large} needs {fill} to make 10.", large=large, fill=10 - large),
            tr("That leaves {rest} more to add.", rest=large + small - 10),
        ]
        return Way(_MAKE_TEN, steps, frames)
    advice = tr("Start at {large}. Count on {small}.", **slots)
    return Way(_COUNT_ON, [advice], Line(large, (1,) * small))


def way_to_fill(have: tuple[int, ...], target: int, *, by_tens: bool = True) -> Way:
    """How much more `have` needs to make `target`."""
    start = sum(have)
    gap, slots = target - start, {"start": start, "target": target}
    if 0 < gap <= 2 and target != 10:
        advice = tr("Count on from {start} to {target}. How many hops?", **slots)
        return Way(_COUNT_ON, [advice], Line(start, (1,) * gap, end_given=True))
    if target > FRAME_LIMIT or start <= 0:
        advice = tr("Hop from {start} up to {target}. Add up your hops.", **slots)
        return Way(_HOW_MUCH_MORE, [advice], Line(start, hops_up(start, target), end_given=True))
    question = tr("{start} and how many more make {target}?", **slots)
    if target != 10 and start < 10 and gap <= 10 and abs(gap - start) <= 1:
        side_by_side = Frames((start,), missing=gap, apart=True)
        if gap == start:
            return Way(_DOUBLES, [question, tr("Both sides are the same.")], side_by_side)
        double = tr("Double {half} is {double}.", half=start, double=2 * start)
        advice = tr("You need 1 more.") if gap > start else tr("You need 1 less.")
        return Way(_NEAR_DOUBLES, [question, f"{double} {advice}"], side_by_side)
    frames = Frames(have, missing=gap)
    if start < 10 < target and not by_tens:
        return Way(_FILL_THE_FRAME, [question, _filling(start, target)], frames)
    if start < 10 < target:
        fill, rest = 10 - start, target - 10
        advice = tr("Add {fill} to make 10. Then add {rest} more.", fill=fill, rest=rest)
        return Way(_MAKE_TEN, [question, advice], frames)
    return Way(_HOW_MUCH_MORE, [question, tr("Count the empty rings.")], frames)


def _tens_and_ones(first: int, second: int) -> Way:
    piles = TensAndOnes(*divmod(first, 10)), TensAndOnes(*divmod(second, 10))
    tens, ones = [10 * pile.tens for pile in piles], [pile.ones for pile in piles]
    if not any(ones):
        return Way(TENS_AND_ONES, [tr("Count in tens.")], Blocks(piles))
    steps = []
    if all(tens):
        steps.append(tr("Add the tens: {sum}.", sum=equation(tens)))
    if all(ones):
        steps.append(tr("Add the ones: {sum}.", sum=equation(ones)))
    steps.append(tr("Put {tens} and {ones} together.", tens=sum(tens), ones=sum(ones)))
    return Way(TENS_AND_ONES, steps, Blocks(piles))


def _several(addends: Sequence[int]) -> Way:
    rest = sorted(addends, reverse=True)
    tens = _pull_tens(rest)
    made = [ten for ten in tens if len(ten) > 1]
    if made and (rest or len(tens) > 1):
        steps = [tr("Find tens first: {tens}.", tens=", ".join(map(added, made)))]
        if (count := len(tens)) > 1:
            steps.append(
                trn(
                    "You have {count} ten. That is {total}.",
                    "You have {count} tens. That is {total}.",
                    count,
                    total=10 * count,
                )
            )
        if rest:
            steps.append(tr("Then add {rest}.", rest=listed(rest)))
        if sum(addends) <= FRAME_LIMIT:
            return Way(_MAKE_TEN, steps, Frames((*(n for ten in tens for n in ten), *rest)))
        return Way(_MAKE_TEN, steps, Line(0, (*[10] * len(tens), *rest)))
    return _one_at_a_time(addends)


def _one_at_a_time(addends: Sequence[int]) -> Way:
    ordered = sorted(addends, reverse=True)
    steps = [tr("Start with the biggest, {biggest}.", biggest=ordered[0])]
    for addend, total in list(zip(ordered, accumulate(ordered), strict=True))[1:-1]:
        steps.append(tr("Add {addend} to get {total}.", addend=addend, total=total))
    steps.append(tr("Then add {rest}.", rest=ordered[-1]))
    return Way(_ONE_AT_A_TIME, steps, _picture(ordered))


def _pull_tens(values: list[int]) -> list[tuple[int, ...]]:
    """Remove the groups of up to three values that make ten, smallest groups first."""
    tens: list[tuple[int, ...]] = []
    for size in (1, 2, 3):
        while ten := next((group for group in choose(values, size) if sum(group) == 10), None):
            tens.append(ten)
            for value in ten:
                values.remove(value)
    return tens


def _picture(addends: Sequence[int]) -> SumPicture:
    if sum(addends) <= FRAME_LIMIT:
        return Frames(tuple(addends))
    return Line(addends[0], tuple(addends[1:]))
