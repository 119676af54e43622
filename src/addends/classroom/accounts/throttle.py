"""Slows the guessing of one person's password, and nobody else's."""

import math
from typing import Final

from addends.engine.errors import AddendsError

FREE_GUESSES: Final = 3
FIRST_WAIT: Final = 5
LONGEST_WAIT: Final = 15 * 60


class TooSoon(AddendsError):
    def __init__(self, seconds: float) -> None:
        self.seconds = max(1, math.ceil(seconds))
        minutes = math.ceil(self.seconds / 60)
        wait = f"{self.seconds} seconds" if self.seconds < 120 else f"{minutes} minutes"
        super().__init__(f"Too many wrong tries. Try again in {wait}.")


def wait_after(wrong_guesses: int) -> int:
    """Seconds until the next guess. It doubles each time."""
    if wrong_guesses < FREE_GUESSES:
        return 0
    return min(FIRST_WAIT << min(wrong_guesses - FREE_GUESSES, 20), LONGEST_WAIT)
