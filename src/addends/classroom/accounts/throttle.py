"""Slows the guessing of one person's password, and nobody else's."""

import math
from typing import Final

from addends.engine.errors import AddendsError
from addends.language import trn

FREE_GUESSES: Final = 3
FIRST_WAIT: Final = 5
LONGEST_WAIT: Final = 15 * 60


class TooSoon(AddendsError):
    @classmethod
    def by(cls, seconds: float) -> "TooSoon":
        if seconds < 120:
            return cls(
                trn(
                    "Too many wrong tries. Try again in {count} second.",
                    "Too many wrong tries. Try again in {count} seconds.",
                    max(1, math.ceil(seconds)),
                )
            )
        return cls(
            trn(
                "Too many wrong tries. Try again in {count} minute.",
                "Too many wrong tries. Try again in {count} minutes.",
                math.ceil(seconds / 60),
            )
        )


def wait_after(wrong_guesses: int) -> int:
    """Seconds until the next guess. It doubles each time."""
    if wrong_guesses < FREE_GUESSES:
        return 0
    return min(FIRST_WAIT << min(wrong_guesses - FREE_GUESSES, 20), LONGEST_WAIT)


def wait_left(wrong_guesses: int, next_guess: float, now: float) -> float:
    """A wait longer than was ever imposed was set under a wrong date, and is void."""
    left = next_guess - now
    return left if 0 < left <= wait_after(wrong_guesses) + 1 else 0
