"""Ways to think about a sum, each with a picture, chosen to fit its numbers.

An explanation has `steps`, which lead up to the answer, and a `result`, which states it. So the
same one can help with an open question, or show why a claim was wrong.
"""

from collections.abc import Sequence
from itertools import accumulate
from itertools import combinations as choose
from typing import Final, Literal

import msgspec

Strategy = Literal[
    "count_on",
    "doubles",
    "near_doubles",
    "pairs_to_ten",
    "make_ten",
    "tens_and_ones",
    "one_at_a_time",
    "missing_addend",
    "count_up",
    "take_away",
]

TITLES: Final[dict[Strategy, str]] = {
    "count_on": "Count on",
    "doubles": "Doubles",
    "near_doubles": "Near doubles",
    "pairs_to_ten": "Pairs to ten",
    "make_ten": "Make ten",
    "tens_and_ones": "Tens and ones",
    "one_at_a_time": "One at a time",
    "missing_addend": "How much more?",
    "count_up": "Count up",
    "take_away": "Take away",
}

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
    strategy: Strategy
    title: str
    steps: tuple[str, ...]
    result: str
    picture: Frames | Line


def explain_sum(addends: Sequence[int]) -> Explanation:
    """How to add up some positive numbers."""
    result = f"{_added(addends)} = {sum(addends)}" if len(addends) > 1 else f"{sum(addends)}"
    if len(addends) == 2 and max(addends) <= 10:
        strategy, steps, picture = _pair(max(addends), min(addends))
    elif len(addends) < 2:
        strategy, steps, picture = "count_on", ["Count the dots."], _picture(addends)
    else:
        strategy, steps, picture = _several(addends)
    return Explanation(strategy, TITLES[strategy], tuple(steps), result, picture)


def explain_missing(have: Sequence[int], target: int) -> Explanation:
    """How much more `have` needs to make `target`, which is at least its sum."""
    start = sum(have)
    steps = [f"{_added(have)} is {start}."] if len(have) > 1 else []
    strategy, advice, picture = _gap(tuple(have), target)
    result = f"{start} + {target - start} = {target}"
    return Explanation(strategy, TITLES[strategy], (*steps, *advice), result, picture)


def explain_difference(whole: int, part: int) -> Explanation:
    """How to take `part` from `whole`. The answer may be below zero."""
    strategy: Strategy = "take_away"
    if part > whole:
        steps = [f"{part} is more than {whole}, so you will end below 0."]
        steps += [f"Hop back {whole} to 0, then hop back the rest of the {part}."] if whole else []
        picture = Line(whole, _nonzero(-whole, whole - part))
    elif not part:
        steps, picture = ["There is nothing to take away."], Line(whole, ())
    elif 0 < whole - part < min(part, 11):
        strategy = "count_up"
        steps = [f"These are close. Hop from {part} up to {whole}, and add up your hops."]
        picture = Line(part, _hops_up(part, whole), end_given=True)
    else:
        hops = _nonzero(part // 10 * 10, part % 10)
        steps = [f"Start at {whole}. Hop back {', then '.join(map(str, hops))}."]
        picture = Line(whole, tuple(-hop for hop in hops))
    result = f"{whole} − {part} = {whole - part}".replace("-", "−")
    return Explanation(strategy, TITLES[strategy], tuple(steps), result, picture)


_Way = tuple[Strategy, list[str], Frames | Line]


def _pair(large: int, small: int) -> _Way:
    """The strategy of the pair's fact family."""
    frames = Frames((large, small))
    if large == 10:
        return "tens_and_ones", [f"One full frame is 10. Put {small} more beside it."], frames
    if large + small == 10:
        return "pairs_to_ten", [f"{large} and {small} fill the whole frame."], frames
    side_by_side = Frames((large, small), apart=True)
    if large == small:
        return "doubles", [f"Both are the same. What is double {small}?"], side_by_side
    if small > 2 and large - small == 1:
        return "near_doubles", [f"Double {small} is {2 * small}. Add 1 more."], side_by_side
    if small > 2 and large + small > 10:
        fill = 10 - large
        steps = [f"{large} needs {fill} to make 10.", f"That leaves {small - fill} more to add."]
        return "make_ten", steps, frames
    return "count_on", [f"Start at {large}. Count on {small}."], Line(large, (1,) * small)


def _gap(have: tuple[int, ...], target: int) -> _Way:
    start = sum(have)
    gap = target - start
    question = f"{start} and how many more make {target}?"
    if 0 < gap <= 2 and target != 10:
        ones = Line(start, (1,) * gap, end_given=True)
        return "count_on", [f"Count on from {start} to {target}. How many hops?"], ones
    if target > FRAME_LIMIT:
        advice = f"Hop from {start} up to {target}. Add up your hops."
        return "missing_addend", [advice], Line(start, _hops_up(start, target), end_given=True)
    if target != 10 and start < 10 and gap <= 10 and abs(gap - start) <= 1:
        side_by_side = Frames((start,), missing=gap, apart=True)
        if gap == start:
            return "doubles", [question, "Both sides are the same."], side_by_side
        advice = f"Double {start} is {2 * start}. You need 1 {'more' if gap > start else 'less'}."
        return "near_doubles", [question, advice], side_by_side
    frames = Frames(have, missing=gap)
    if 0 < start < 10 < target:
        advice = f"Add {10 - start} to make 10. Then add {target - 10} more."
        return "make_ten", [question, advice], frames
    return "missing_addend", [question, "Count the empty rings."], frames


def _several(addends: Sequence[int]) -> _Way:
    rest = sorted(addends, reverse=True)
    tens = _pull_tens(rest)
    made = [ten for ten in tens if len(ten) > 1]
    if made and (rest or len(tens) > 1):
        steps = [f"Find tens first: {', '.join(map(_added, made))}."]
        if len(tens) > 1:
            steps.append(f"You have {len(tens)} tens. That is {10 * len(tens)}.")
        if rest:
            steps.append(f"Then add {', then '.join(map(str, rest))}.")
        if sum(addends) <= FRAME_LIMIT:
            return "make_ten", steps, Frames((*(n for ten in tens for n in ten), *rest))
        return "make_ten", steps, Line(0, (*[10] * len(tens), *rest))
    ordered = sorted(addends, reverse=True)
    *sums, _ = accumulate(ordered)
    steps = [f"Start with the biggest, {ordered[0]}."]
    steps += [f"Add {n} to get {so_far}." for n, so_far in zip(ordered[1:], sums[1:], strict=False)]
    return "one_at_a_time", [*steps, f"Then add {ordered[-1]}."], _picture(ordered)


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


def _added(addends: Sequence[int]) -> str:
    return " + ".join(map(str, addends))
