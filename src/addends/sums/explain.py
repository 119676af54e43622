"""Ways to think about a sum, each with a picture, chosen to fit its numbers.

An explanation has `steps`, which lead up to the answer, and a `result`, which states it. So the
same one can help with an open question, or show why a claim was wrong.
"""

from collections.abc import Sequence
from itertools import accumulate
from itertools import combinations as choose
from typing import Final

import msgspec

from addends.language import Phrase, listed, tr, trn
from addends.sums.problems import Problem, added, equation

_COUNT_ON: Final = Phrase("Count on")
_DOUBLES: Final = Phrase("Doubles")
_NEAR_DOUBLES: Final = Phrase("Near doubles")
_PAIRS_TO_TEN: Final = Phrase("Pairs to ten")
_MAKE_TEN: Final = Phrase("Make ten")
_TENS_AND_ONES: Final = Phrase("Tens and ones")
_ONE_AT_A_TIME: Final = Phrase("One at a time")
_HOW_MUCH_MORE: Final = Phrase("How much more?")
_COUNT_UP: Final = Phrase("Count up")
_TAKE_AWAY: Final = Phrase("Take away")

FRAME_LIMIT: Final = 20
"""Two ten-frames can be taken in at a glance. Larger numbers go on a number line."""


class Frames(msgspec.Struct, frozen=True, tag="frames"):
    """Ten-frames, filled with one run of counters for each part, then `missing` empty rings."""

    parts: tuple[int, ...]
    missing: int = 0
    apart: bool = False
    """Each part has its own row of a frame, or its own frame, so that they can be compared."""


class Line(msgspec.Struct, frozen=True, tag="line"):
    """A number line, with hops from `start`. A negative hop goes back."""

    start: int
    hops: tuple[int, ...]
    end_given: bool = False
    """The question is how far it is to the end, and not where the end is."""


class Explanation(msgspec.Struct, frozen=True):
    title: str
    """The name of the strategy."""
    steps: tuple[str, ...]
    result: str
    picture: Frames | Line


_Way = tuple[Phrase, list[str], Frames | Line]


def explain(problem: Problem) -> Explanation:
    if problem.kind == "missing":
        return explain_missing(problem.addends, problem.total)
    if problem.addends[-1] < 0:
        return explain_difference(sum(problem.addends[:-1]), -problem.addends[-1])
    return explain_sum(problem.addends)


def explain_sum(addends: Sequence[int]) -> Explanation:
    """How to add up some positive numbers."""
    if len(addends) < 2:
        counting: _Way = (_COUNT_ON, [tr("Count the dots.")], _picture(addends))
        return _explained(counting, str(sum(addends)))
    is_fact = len(addends) == 2 and max(addends) <= 10
    way = _pair(max(addends), min(addends)) if is_fact else _several(addends)
    return _explained(way, equation(addends))


def explain_missing(have: Sequence[int], target: int) -> Explanation:
    """How much more `have` needs to make `target`, which is at least its sum."""
    start = sum(have)
    strategy, steps, picture = _gap(tuple(have), target)
    if len(have) > 1:
        steps.insert(0, tr("{sum} is {total}.", sum=added(have), total=start))
    return _explained((strategy, steps, picture), equation((start, target - start)))


def explain_difference(whole: int, part: int) -> Explanation:
    """How to take `part` from `whole`. The answer may be below zero."""
    result = f"{whole} − {part} = {whole - part}".replace("-", "−")
    return _explained(_difference(whole, part), result)


def _explained(way: _Way, result: str) -> Explanation:
    strategy, steps, picture = way
    return Explanation(str(strategy), tuple(steps), result, picture)


def _difference(whole: int, part: int) -> _Way:
    slots = {"whole": whole, "part": part}
    if part > whole:
        steps = [tr("{part} is more than {whole}, so you will end below 0.", **slots)]
        if whole:
            steps.append(
                tr("Hop back {whole} to 0, then hop back the rest of the {part}.", **slots)
            )
        return _TAKE_AWAY, steps, Line(whole, _nonzero(-whole, whole - part))
    if not part:
        return _TAKE_AWAY, [tr("There is nothing to take away.")], Line(whole, ())
    if 0 < whole - part < min(part, 11):
        advice = tr(
            "These are close. Hop from {part} up to {whole}, and add up your hops.", **slots
        )
        return _COUNT_UP, [advice], Line(part, _hops_up(part, whole), end_given=True)
    tens, ones = part // 10 * 10, part % 10
    if tens and ones:
        advice = tr(
            "Start at {whole}. Hop back {tens}, then {ones}.", **slots, tens=tens, ones=ones
        )
    else:
        advice = tr("Start at {whole}. Hop back {part}.", **slots)
    return _TAKE_AWAY, [advice], Line(whole, _nonzero(-tens, -ones))


def _pair(large: int, small: int) -> _Way:
    """The strategy of the pair's fact family."""
    slots = {"large": large, "small": small}
    frames, side_by_side = Frames((large, small)), Frames((large, small), apart=True)
    if large == 10:
        advice = tr("One full frame is 10. Put {small} more beside it.", small=small)
        return _TENS_AND_ONES, [advice], frames
    if large + small == 10:
        return _PAIRS_TO_TEN, [tr("{large} and {small} fill the whole frame.", **slots)], frames
    if large == small:
        advice = tr("Both are the same. What is double {small}?", small=small)
        return _DOUBLES, [advice], side_by_side
    if small > 2 and large - small == 1:
        advice = tr("Double {half} is {double}. Add 1 more.", half=small, double=2 * small)
        return _NEAR_DOUBLES, [advice], side_by_side
    if small > 2 and large + small > 10:
        steps = [
            tr("{large} needs {fill} to make 10.", large=large, fill=10 - large),
            tr("That leaves {rest} more to add.", rest=large + small - 10),
        ]
        return _MAKE_TEN, steps, frames
    advice = tr("Start at {large}. Count on {small}.", **slots)
    return _COUNT_ON, [advice], Line(large, (1,) * small)


def _gap(have: tuple[int, ...], target: int) -> _Way:
    start = sum(have)
    gap, slots = target - start, {"start": start, "target": target}
    if 0 < gap <= 2 and target != 10:
        advice = tr("Count on from {start} to {target}. How many hops?", **slots)
        return _COUNT_ON, [advice], Line(start, (1,) * gap, end_given=True)
    if target > FRAME_LIMIT:
        advice = tr("Hop from {start} up to {target}. Add up your hops.", **slots)
        return _HOW_MUCH_MORE, [advice], Line(start, _hops_up(start, target), end_given=True)
    question = tr("{start} and how many more make {target}?", **slots)
    if target != 10 and start < 10 and gap <= 10 and abs(gap - start) <= 1:
        side_by_side = Frames((start,), missing=gap, apart=True)
        if gap == start:
            return _DOUBLES, [question, tr("Both sides are the same.")], side_by_side
        double = tr("Double {half} is {double}.", half=start, double=2 * start)
        advice = tr("You need 1 more.") if gap > start else tr("You need 1 less.")
        return _NEAR_DOUBLES, [question, f"{double} {advice}"], side_by_side
    frames = Frames(have, missing=gap)
    if 0 < start < 10 < target:
        fill, rest = 10 - start, target - 10
        advice = tr("Add {fill} to make 10. Then add {rest} more.", fill=fill, rest=rest)
        return _MAKE_TEN, [question, advice], frames
    return _HOW_MUCH_MORE, [question, tr("Count the empty rings.")], frames


def _several(addends: Sequence[int]) -> _Way:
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
            return _MAKE_TEN, steps, Frames((*(n for ten in tens for n in ten), *rest))
        return _MAKE_TEN, steps, Line(0, (*[10] * len(tens), *rest))
    ordered = sorted(addends, reverse=True)
    steps = [tr("Start with the biggest, {biggest}.", biggest=ordered[0])]
    for addend, total in list(zip(ordered, accumulate(ordered), strict=True))[1:-1]:
        steps.append(tr("Add {addend} to get {total}.", addend=addend, total=total))
    steps.append(tr("Then add {rest}.", rest=ordered[-1]))
    return _ONE_AT_A_TIME, steps, _picture(ordered)


def _pull_tens(values: list[int]) -> list[tuple[int, ...]]:
    """Remove the groups of up to three values that make ten, smallest groups first."""
    tens: list[tuple[int, ...]] = []
    for size in (1, 2, 3):
        while ten := next((group for group in choose(values, size) if sum(group) == 10), None):
            tens.append(ten)
            for value in ten:
                values.remove(value)
    return tens


def _picture(addends: Sequence[int]) -> Frames | Line:
    if sum(addends) <= FRAME_LIMIT:
        return Frames(tuple(addends))
    return Line(addends[0], tuple(addends[1:]))


def _hops_up(start: int, end: int) -> tuple[int, ...]:
    """To the next ten, on in tens, then the rest."""
    to_ten = min(-start % 10, end - start)
    left = end - start - to_ten
    return _nonzero(to_ten, left // 10 * 10, left % 10)


def _nonzero(*hops: int) -> tuple[int, ...]:
    return tuple(hop for hop in hops if hop)
