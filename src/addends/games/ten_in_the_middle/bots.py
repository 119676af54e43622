"""Ten in the Middle's bots."""

from functools import lru_cache
from random import Random
from typing import Final

from addends.engine.contract import Move
from addends.engine.dice import DONE, ROLL
from addends.games.bots import Bot
from addends.games.shared.making import as_long_as
from addends.games.ten_in_the_middle.terms import Challenge, Faces, Take, TenInTheMiddleView
from addends.sums.subsets import ways_to_make

_NOTICES: Final = {1: 0.95, 2: 0.75, 3: 0.45}
"""How often a beginner sees a ten of so many dice."""
_NOTICES_LONGER: Final = 0.2
_MISCOUNTS: Final = 0.12
"""How often it takes dice that are one out, when there are any."""
_CHECKS_OTHERS: Final = 0.4

_TURNS_AHEAD: Final = 4
_CHOICES: Final = 5
"""The takes that `hard` weighs in one position."""
_CROWDED: Final = 12
"""With more dice than this in the middle, only taking the most matters."""


def _challenge(view: TenInTheMiddleView) -> Move | None:
    wrong = [sum(faces) for faces in view.on_show if sum(faces) != view.options.make]
    return Challenge(wrong[0]) if wrong and "challenge" in view.can else None


def _carry_on(view: TenInTheMiddleView) -> Move:
    return ROLL if view.phase == "roll" else DONE


def easy(view: TenInTheMiddleView, random: Random) -> Move | None:
    """Overlooks some tens and now and then takes a wrong one, for a child to spot."""
    if (challenge := _challenge(view)) and random.random() < _CHECKS_OTHERS:
        return challenge
    if "take" not in view.can:
        return None
    make = view.options.make
    for way in ways_to_make(make, view.middle)[:1]:
        if random.random() < _NOTICES.get(as_long_as(len(way), make), _NOTICES_LONGER):
            return Take(way)
    if view.phase == "rolled" and not view.gentle and random.random() < _MISCOUNTS:
        for way in ways_to_make(make + random.choice((-1, 1)), view.middle)[:1]:
            return Take(way)
    return _carry_on(view)


def medium(view: TenInTheMiddleView, random: Random) -> Move | None:
    """Challenges every wrong take, and takes the ten with the most dice."""
    if (challenge := _challenge(view)) or "take" not in view.can:
        return challenge
    ways = ways_to_make(view.options.make, view.middle)
    return Take(ways[-1]) if ways else _carry_on(view)


def hard(view: TenInTheMiddleView, random: Random) -> Move | None:
    """Weighs each take against what the dice left behind would offer the next players."""
    make, sides = view.options.make, view.options.sides
    middle = tuple(sorted(face for face in view.middle if face <= make))
    if _challenge(view) or "take" not in view.can or len(middle) > _CROWDED:
        return medium(view, random)
    _, way = _best_take(middle, view.phase == "rolled", _TURNS_AHEAD, sides, make)
    # Waiting for a better ten is no use to a player whom it could leave without dice.
    if way is None and view.seat is not None and view.scores[view.seat] <= 1:
        return medium(view, random)
    return Take(way) if way else _carry_on(view)


@lru_cache(maxsize=32768)
def _best_take(
    middle: Faces, rolled: bool, turns: int, sides: int, make: int
) -> tuple[float, Faces | None]:
    """Expectimax: the dice that the mover can expect to gain on a rival, and the take to make."""
    ways = ways_to_make(make, middle)
    best: tuple[float, Faces | None] = (-1e9, None)
    for way in ways[: -_CHOICES - 1 : -1]:
        left = list(middle)
        for face in way:
            left.remove(face)
        gain = len(way) + _best_take(tuple(left), rolled, turns, sides, make)[0]
        if gain > best[0]:
            best = (gain, way)
    if not rolled:
        rolls = [tuple(sorted((*middle, face))) for face in range(1, sides + 1)]
        gain = sum(_best_take(after, True, turns, sides, make)[0] for after in rolls) / sides
    elif ways:
        return best
    else:
        gain = -_best_take(middle, False, turns - 1, sides, make)[0] if turns > 1 else 0
    return (gain, None) if gain > best[0] else best


BOTS: Final = {
    "easy": Bot(easy),
    "medium": Bot(medium),
    "hard": Bot(hard, searches=True),
}
